// A vec2_t in each lane, for kernels that work on a flock.
#pragma once

#include "math/vec2.h"
#include "math/wide.h"

#include <stddef.h>

typedef struct {
    wide_t x, y;
} pair_t;

WIDE_INLINE pair_t pair_of(vec2_t v) {
    return (pair_t){wide_of(v.x), wide_of(v.y)};
}

WIDE_INLINE pair_t pair_load(const float *x, const float *y, ptrdiff_t index) {
    return (pair_t){wide_load(x + index), wide_load(y + index)};
}

WIDE_INLINE pair_t pair_sub(pair_t a, pair_t b) {
    return (pair_t){a.x - b.x, a.y - b.y};
}

WIDE_INLINE wide_t pair_dot(pair_t a, pair_t b) {
    return a.x * b.x + a.y * b.y;
}

WIDE_INLINE wide_t pair_cross(pair_t a, pair_t b) {
    return a.x * b.y - a.y * b.x;
}

WIDE_INLINE pair_t pair_rotate(pair_t v, pair_t turn) {
    return (pair_t){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

WIDE_INLINE pair_t pair_select(wide_mask_t mask, pair_t yes, pair_t no) {
    return (pair_t){wide_select(mask, yes.x, no.x), wide_select(mask, yes.y, no.y)};
}
