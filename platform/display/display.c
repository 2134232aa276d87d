#include "platform/display/display.h"

#include "platform/clock.h"
#include "platform/display/output.h"

#include <stdlib.h>

const char *const display_kind_names[DISPLAY_KINDS] = {"auto", "drm", "fbdev", "window", "memory"};

struct display {
    output_t *output;
};

display_t *display_open(const display_options_t *options, fault_t *fault) {
    output_t *output = memory_open(options->wish.width, options->wish.height, fault);
    display_t *display = output ? calloc(1, sizeof *display) : NULL;
    if (display) {
        display->output = output;
    }
    return display;
}

void display_close(display_t *display) {
    display->output->table->close(display->output);
    free(display);
}

bool display_status(display_t *display, display_status_t *status) {
    bool changed = !status->showing;
    *status = display->output->status;
    return changed;
}

bool display_scale(display_t *display, const display_scaling_t *scaling) {
    return display->output->table->scale && display->output->table->scale(display->output, scaling);
}

display_flip_t display_await_flip(display_t *display, int64_t limit) {
    (void)limit;
    return display->output->flip;
}

bool display_acquire(display_t *display, int generation, surface_t *surface) {
    return generation == display->output->status.generation &&
           display->output->table->acquire(display->output, surface);
}

void display_submit(display_t *display) {
    display->output->table->submit(display->output, clock_now());
}
