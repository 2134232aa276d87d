#include "platform/display/display.h"

#include "base/assert.h"
#include "platform/display/fbdev.h"
#include "platform/display/finder.h"
#include "platform/system/clock.h"
#include "platform/system/device_watch.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

struct display {
    display_shared_t shared;
    finder_t finder;
    device_watch_t *watch; // NULL for a window or memory, whose output never changes
    fault_t no_window;     // why the desktop gave none, which matters most if the search fails too
};

static bool has_desktop(void) {
    const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
    return OMNIBUS_WINDOW && ((x11 && *x11) || (wayland && *wayland));
}

#if !OMNIBUS_WINDOW
output_t *window_open(int width, int height, fault_t *fault) {
    (void)width;
    (void)height;
    fault_set(fault, "This build has no window. Use --display drm from a console, or build it "
                     "again with WINDOW=1.");
    return NULL;
}
#endif

static bool open_output(display_t *display, const display_options_t *options, fault_t *fault) {
    display_kind_t kind = options->kind;
    output_t *output = NULL;
    if (kind == DISPLAY_MEMORY) {
        output = memory_open(options->wish.width, options->wish.height, fault);
    } else if (kind == DISPLAY_WINDOW || (kind == DISPLAY_AUTO && has_desktop())) {
        output = window_open(options->wish.width, options->wish.height, fault);
        if (!output) {
            display->no_window = *fault;
        }
    }
    if (output) {
        display->shared.output = output;
        finder_publish(&display->shared, &output->status);
    } else if (kind != DISPLAY_MEMORY && kind != DISPLAY_WINDOW) {
        finder_start(&display->finder, &display->shared, kind);
        display->watch = device_watch_start("drm", finder_step, &display->finder);
        if (!display->watch) {
            fault_set(fault, "The screen cannot be watched: %s. Close other programs.",
                      strerror(errno));
            finder_stop(&display->finder);
        }
    }
    return output || display->watch;
}

display_t *display_open(const display_options_t *options, fault_t *fault) {
    display_t *display = calloc(1, sizeof *display);
    if (!display) {
        fault_set(fault, "There is no memory for the screen. Close other programs.");
        return NULL;
    }
    pthread_mutex_init(&display->shared.lock, NULL);
    display->shared.wish = options->wish;
    if (!open_output(display, options, fault)) {
        display_close(display);
        return NULL;
    }
    return display;
}

void display_close(display_t *display) {
    if (display->watch) {
        device_watch_stop(display->watch);
        finder_stop(&display->finder);
    } else if (display->shared.output) {
        display->shared.output->table->close(display->shared.output);
    }
    pthread_mutex_destroy(&display->shared.lock);
    free(display);
}

// Takes the lock, and returns the output if there is one that works.
static output_t *enter(display_t *display) {
    display_shared_t *shared = &display->shared;
    pthread_mutex_lock(&shared->lock);
    output_t *output = shared->output;
    if (output && output->changed) {
        output->changed = false;
        finder_publish(shared, &output->status);
    }
    return output && output->health == OUTPUT_WORKING ? output : NULL;
}

static void leave(display_t *display, bool call_finder) {
    pthread_mutex_unlock(&display->shared.lock);
    if (call_finder && display->watch) {
        device_watch_wake(display->watch);
    }
}

bool display_status(display_t *display, display_status_t *status) {
    enter(display);
    bool changed = status->generation != display->shared.status.generation;
    if (changed) {
        *status = display->shared.status;
        if (status->trouble != DISPLAY_FINE && *display->no_window.text) {
            status->fault = display->no_window;
        }
    }
    leave(display, false);
    return changed;
}

void display_wish(display_t *display, const display_wish_t *wish) {
    enter(display);
    bool changed = !choice_same_wish(&display->shared.wish, wish);
    display->shared.wish = *wish;
    leave(display, changed);
}

void display_blank(display_t *display, bool blank) {
    enter(display);
    bool changed = display->shared.blank != blank;
    display->shared.blank = blank;
    leave(display, changed);
}

bool display_scale(display_t *display, const display_scaling_t *scaling) {
    output_t *output = enter(display);
    bool accepted = output && output->table->scale && output->table->scale(output, scaling);
    leave(display, false);
    return accepted;
}

static void await_flip(output_t *output, int64_t limit) {
    output->table->collect(output, clock_now());
    int64_t left;
    while (output->flip.pending && output->health == OUTPUT_WORKING &&
           (left = limit - clock_now()) > 0) {
        poll(&(struct pollfd){output->events, POLLIN}, 1, (int)(left / CLOCK_MILLISECOND) + 1);
        output->table->collect(output, clock_now());
    }
}

display_flip_t display_await_flip(display_t *display, int64_t limit) {
    output_t *output = enter(display);
    if (output && output->flip.pending) {
        await_flip(output, limit);
    }
    display_flip_t flip = output ? output->flip : (display_flip_t){0};
    leave(display, output && output->health != OUTPUT_WORKING);
    return flip;
}

// The lock is kept until display_submit, so that the finder cannot unmap the surface.
bool display_acquire(display_t *display, int generation, surface_t *surface) {
    output_t *output = enter(display);
    if (output && generation == display->shared.status.generation &&
        output->table->acquire(output, surface)) {
        return true;
    }
    leave(display, false);
    return false;
}

void display_submit(display_t *display) {
    output_t *output = display->shared.output;
    ASSERT(output); // display_acquire came first
    output->table->submit(output, clock_now());
    leave(display, output->health != OUTPUT_WORKING);
}

bool display_acquire_second(display_t *display, surface_t *surface, bool *blank) {
    enter(display);
    output_t *second = display->shared.second;
    if (second && second->table->acquire(second, surface)) {
        *blank = second->flip.count == 0;
        return true;
    }
    leave(display, false);
    return false;
}

void display_submit_second(display_t *display, bool drawn) {
    ASSERT(display->shared.second); // display_acquire_second came first
    display->shared.second->flip.count += drawn;
    display->shared.second_drawn |= drawn;
    leave(display, drawn);
}

char display_key_letter(const display_t *display, int code) {
    const output_t *output = display->watch ? NULL : display->shared.output;
    return output && output->table->key_letter ? output->table->key_letter(code) : (char)0;
}

bool display_next_key(display_t *display, display_key_t *key) {
    output_t *output = display->watch ? NULL : display->shared.output;
    return output && output->table->next_key && output->table->next_key(output, key);
}

bool display_quit_asked(const display_t *display) {
    return !display->watch && display->shared.output->quit_asked;
}

void display_survey(const display_wish_t *wish, display_report_t *report) {
    card_survey(&CARD_NONE, &CARD_NONE, CARD_PROBE_ALL, report);
    choice_make(report, wish, NULL);
    report->desktop = has_desktop();
    report->framebuffer[0] = '\0';
    fault_t fault = {""};
    display_trouble_t trouble =
        fbdev_survey(report->trouble == DISPLAY_NO_SCREEN, report->framebuffer,
                     sizeof report->framebuffer, &fault);
    if ((report->trouble == DISPLAY_NO_CARD || report->trouble == DISPLAY_NO_SCREEN) &&
        trouble != DISPLAY_NO_CARD) {
        report->trouble = trouble;
        report->fault = fault;
    }
}
