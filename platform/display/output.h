// One way of getting frames onto a screen. Each back end embeds an output_t as its first member.
#pragma once

#include "platform/display/display.h"

typedef struct output output_t;

typedef enum {
    OUTPUT_WORKING,
    OUTPUT_LOST,    // set it up again
    OUTPUT_STALLED, // a flip never completed: this mode may be to blame
} output_health_t;

typedef struct {
    // False if no buffer is free.
    bool (*acquire)(output_t *output, surface_t *surface);
    void (*submit)(output_t *output, int64_t now);
    void (*close)(output_t *output);

    // The rest are optional. `collect` takes in what `events` has to say, without waiting.
    void (*collect)(output_t *output, int64_t now);
    bool (*scale)(output_t *output, const display_scaling_t *scaling);
    void (*blank)(output_t *output, bool blank);
    bool (*next_key)(output_t *output, display_key_t *key);
} output_table_t;

struct output {
    const output_table_t *table;
    display_status_t status; // the back end raises `generation` if it changes this
    display_flip_t flip;
    output_health_t health;
    int events; // a descriptor that becomes readable when a pending flip is done
    bool quit_asked;
};

output_t *memory_open(int width, int height, fault_t *fault);
output_t *window_open(int width, int height, fault_t *fault);

// Whether this build has a window, and a desktop to put it on.
bool window_possible(void);
