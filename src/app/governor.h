// Keeps frames within their time on a slow or throttling board: first it leaves out effects, then
// it shrinks the canvas, and it brings them back when there is room again. Pure.
#pragma once

#include "settings/settings.h"

#include <stdint.h>

typedef struct {
    bool plain;
    int level; // for present_style_t
} quality_t;

// Starts zeroed.
typedef struct {
    int step;        // how many things have been given up
    uint32_t strain; // a bit for each recent frame that came near its budget
    int calm_frames; // lately, with room for the step before
    int trial;       // frames left in which the last recovery can prove a mistake
    int mistakes;
} governor_t;

typedef enum {
    GOVERNOR_STEADY,
    GOVERNOR_CHANGED,
    GOVERNOR_EXHAUSTED, // frames are too dear, and there is nothing left to give up
} governor_verdict_t;

// Once a frame, with the time that it took and the time that it had.
governor_verdict_t governor_note(governor_t *governor, const settings_t *settings, int64_t work,
                                 int64_t budget);

// Whatever the owner has not left at "auto" stays as it is set.
quality_t governor_quality(const governor_t *governor, const settings_t *settings);
