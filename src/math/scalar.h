// Small tools on single numbers. Like everything in math/ and physics/, they use only
// + - * / and sqrt, which give the same bits on every machine.
#pragma once

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

// Into 0 to count - 1, for negative values too.
static inline int int_wrap(int value, int count) {
    int rest = value % count;
    return rest < 0 ? rest + count : rest;
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

// A NaN becomes `low`.
static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

static inline float float_abs(float value) {
    return __builtin_fabsf(value);
}

static inline float float_sqrt(float value) {
    return __builtin_sqrtf(value);
}

// Clamped first, because converting a huge float differs between machines.
static inline int float_floor(float value) {
    value = float_clamp(value, -1e9f, 1e9f);
    int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline int float_round(float value) {
    return float_floor(value + 0.5f);
}

static inline float float_lerp(float from, float to, float t) {
    return from + (to - from) * t;
}

// Moves toward `to` by at most `step`.
static inline float float_approach(float from, float to, float step) {
    return from + float_clamp(to - from, -step, step);
}
