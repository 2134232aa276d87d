// One way of getting frames onto a screen. Each back end embeds an output_t as its first member.
#pragma once

#include "platform/display/display.h"

#include <stddef.h>

typedef struct output output_t;

typedef enum {
    OUTPUT_WORKING,
    OUTPUT_LOST,     // set it up again
    OUTPUT_BAD_MODE, // it failed before showing one frame, so try another mode
} output_health_t;

typedef struct {
    // False if no buffer is free.
    bool (*acquire)(output_t *output, surface_t *surface);
    void (*submit)(output_t *output, int64_t now);
    void (*close)(output_t *output);

    // The rest are optional. `collect` takes in what `events` has to say, without waiting.
    void (*collect)(output_t *output, int64_t now);
    bool (*scale)(output_t *output, const display_scaling_t *scaling);
    void (*blank)(output_t *output); // until it is closed
    bool (*next_key)(output_t *output, display_key_t *key);
    char (*key_letter)(int code);
} output_table_t;

struct output {
    const output_table_t *table;
    display_status_t status;
    bool changed; // the picture must be laid out again
    display_flip_t flip;
    output_health_t health;
    int events; // a descriptor that becomes readable when a pending flip is done
    bool quit_asked;
};

// For outputs that know nothing of refreshes or connectors: their status, and their `submit`.
static inline display_status_t output_plain_status(display_kind_t kind, int width, int height) {
    return (display_status_t){
        .showing = true, .kind = kind, .mode = {width, height, 60000}, .hdmi_port = -1};
}

static inline void output_count_frame(output_t *output, int64_t now) {
    output->flip.time = now;
    output->flip.count++;
}

// A size of 0 by 0 leaves the choice to them.
output_t *memory_open(int width, int height, fault_t *fault);
output_t *window_open(int width, int height, fault_t *fault);
