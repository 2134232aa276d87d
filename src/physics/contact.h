// Whether two things touch.
#pragma once

#include "math/vec2.h"

#include <stdbool.h>

// When their distance is less than the sum of their radii.
static inline bool contact_circles(vec2_t a, float a_radius, vec2_t b, float b_radius) {
    vec2_t apart = vec2_sub(a, b);
    return vec2_dot(apart, apart) < (a_radius + b_radius) * (a_radius + b_radius);
}

// The same anywhere along a's path from `from` to `to`, so that nothing fast tunnels.
static inline bool contact_swept(vec2_t from, vec2_t to, float a_radius, vec2_t b, float b_radius) {
    return contact_circles(vec2_nearest_on_segment(b, from, to), a_radius, b, b_radius);
}

// When they overlap; each is given by its centre and half its size.
static inline bool contact_boxes(vec2_t a, vec2_t a_half, vec2_t b, vec2_t b_half) {
    return float_abs(a.x - b.x) < a_half.x + b_half.x && float_abs(a.y - b.y) < a_half.y + b_half.y;
}
