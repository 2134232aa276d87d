// Points and directions. y points down, so angles grow clockwise from +x.
#pragma once

#include "math/scalar.h"

typedef struct {
    float x, y;
} vec2_t;

static inline vec2_t vec2(float x, float y) {
    return (vec2_t){x, y};
}

static inline vec2_t vec2_add(vec2_t a, vec2_t b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline vec2_t vec2_sub(vec2_t a, vec2_t b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline vec2_t vec2_scale(vec2_t v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

// from + step * count
static inline vec2_t vec2_step(vec2_t from, vec2_t step, float count) {
    return vec2_add(from, vec2_scale(step, count));
}

static inline vec2_t vec2_lerp(vec2_t from, vec2_t to, float t) {
    return vec2_step(from, vec2_sub(to, from), t);
}

static inline float vec2_dot(vec2_t a, vec2_t b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b lies clockwise of a.
static inline float vec2_cross(vec2_t a, vec2_t b) {
    return a.x * b.y - a.y * b.x;
}

// A quarter turn clockwise: the right hand of something facing along v.
static inline vec2_t vec2_right(vec2_t v) {
    return vec2(-v.y, v.x);
}

// Turns v by the angle of the unit vector `turn`.
static inline vec2_t vec2_rotate(vec2_t v, vec2_t turn) {
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline float vec2_length(vec2_t v) {
    return float_sqrt(vec2_dot(v, v));
}

static inline float vec2_distance(vec2_t a, vec2_t b) {
    return vec2_length(vec2_sub(a, b));
}

// Zero stays zero.
static inline vec2_t vec2_normalise(vec2_t v) {
    float length = vec2_length(v);
    return length > 1e-15f ? vec2(v.x / length, v.y / length) : vec2(0, 0);
}

// Cuts v to at most `limit` long, keeping its direction.
static inline vec2_t vec2_limit(vec2_t v, float limit) {
    float length = vec2_length(v);
    return length > limit ? vec2_scale(v, limit / length) : v;
}

// The point of the segment from a to b that is nearest to `point`.
static inline vec2_t vec2_nearest_on_segment(vec2_t point, vec2_t a, vec2_t b) {
    vec2_t span = vec2_sub(b, a);
    float t = vec2_dot(vec2_sub(point, a), span) / float_max(vec2_dot(span, span), 1e-12f);
    return vec2_step(a, span, float_clamp(t, 0, 1));
}
