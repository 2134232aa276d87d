// The wide types, one lane wide. Include math/wide.h, which describes them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WIDE_LANES = 1, WIDE_BYTES = 1 };

typedef float wide_t;
typedef int32_t wide_int_t;
typedef int32_t wide_mask_t;
typedef uint8_t wide_bytes_t;

static inline wide_t wide_of(float value) {
    return value;
}

static inline wide_int_t wide_int_of(int32_t value) {
    return value;
}

static inline wide_t wide_min(wide_t a, wide_t b) {
    return a < b ? a : b;
}

static inline wide_t wide_max(wide_t a, wide_t b) {
    return a > b ? a : b;
}

static inline wide_t wide_abs(wide_t a) {
    return __builtin_fabsf(a);
}

static inline wide_t wide_flip_sign(wide_t a, wide_t by) {
    return a * __builtin_copysignf(1, by);
}

static inline wide_mask_t wide_less(wide_t a, wide_t b) {
    return a < b;
}

static inline wide_t wide_select(wide_mask_t mask, wide_t yes, wide_t no) {
    return mask ? yes : no;
}

static inline wide_t wide_keep(wide_mask_t mask, wide_t a) {
    return mask ? a : 0;
}

static inline unsigned wide_mask_bits(wide_mask_t mask) {
    return (unsigned)mask;
}

static inline wide_int_t wide_truncate(wide_t a) {
    return (int32_t)a;
}

static inline wide_t wide_from_int(wide_int_t a) {
    return (float)a;
}

static inline wide_bytes_t wide_bytes_of(uint8_t value) {
    return value;
}

static inline wide_bytes_t wide_bytes_add(wide_bytes_t a, wide_bytes_t b) {
    return (uint8_t)(a + b > 255 ? 255 : a + b);
}

static inline wide_bytes_t wide_bytes_mean(wide_bytes_t a, wide_bytes_t b) {
    return (uint8_t)((a + b + 1) >> 1);
}

static inline wide_bytes_t wide_bytes_scale(wide_bytes_t a, uint8_t share) {
    return (uint8_t)(a * share >> 8);
}

static inline bool wide_bytes_any(wide_bytes_t a) {
    return a != 0;
}
