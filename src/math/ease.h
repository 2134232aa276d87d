// Curves from 0 to 1; t is clamped.
#pragma once

#include "math/scalar.h"

static inline float ease_smoothstep(float t) {
    t = float_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

// Fast at first, gentle at the end.
static inline float ease_out(float t) {
    float left = 1 - float_clamp(t, 0, 1);
    return 1 - left * left * left;
}

// Overshoots a little and settles: for things that pop into view.
static inline float ease_pop(float t) {
    float left = 1 - float_clamp(t, 0, 1);
    return 1 + left * left * (1.7f - 2.7f * left);
}
