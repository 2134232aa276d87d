// Several numbers at once, for files named *_wide.c (see math/kernel.h). Each type has a scalar
// twin one lane wide, and every operation gives the same bits in all of them.
//
// wide_t (floats) and wide_int_t take C's own + - * operators, and wide_t takes / too.
// wide_bytes_t is WIDE_BYTES unsigned bytes. Loads and stores need no alignment.
//
// Machines disagree about NaNs, about which zero is the smaller, and about converting a float that
// no int can hold: keep those away from wide_min, wide_max and wide_truncate.
//
// ARMv7's NEON takes denormal floats for zero. No pixel depends on one, but a game's state could,
// so there only src/gfx uses it: the other files' NEON kernel is built with WIDE_ONE_LANE.
#pragma once

#include "math/kernel.h"

#include <stdint.h>
#include <string.h>

#if defined(WIDE_AVX2) || defined(WIDE_SSE2)
#include "math/wide_x86.h"
#elif defined(WIDE_NEON) && !defined(WIDE_ONE_LANE)
#include "math/wide_neon.h"
#else
#include "math/wide_scalar.h"
#endif

// Each of those headers defines:
//   WIDE_LANES, WIDE_BYTES
//   wide_of(value), wide_int_of(value), wide_bytes_of(value)    the same in every lane
//   wide_min(a, b), wide_max(a, b), wide_abs(a)
//   wide_flip_sign(a, by)          a, negated where the sign bit of `by` is set
//   wide_less(a, b)                a wide_mask_t; masks combine with & and |
//   wide_select(mask, yes, no), wide_keep(mask, a)    the second gives 0 where the mask is false
//   wide_mask_bits(mask)           bit n is lane n
//   wide_truncate(a), wide_from_int(a)
//   wide_bytes_add(a, b)           stops at 255
//   wide_bytes_mean(a, b)          rounds up
//   wide_bytes_scale(a, share)     a * share / 256, rounded down; `share` is 0 to 255
//   wide_bytes_any(a)              whether any is not 0

#define WIDE_INLINE static inline __attribute__((always_inline))

// Hot loops work on this many vectors side by side. One alone is a single chain of dependent
// operations, and an in-order core such as the Cortex-A53 would idle between its links.
enum { WIDE_WAYS = 2, WIDE_STRIDE = WIDE_WAYS * WIDE_LANES };
#define WIDE_EACH(way) _Pragma("GCC unroll 2") for (int way = 0; way < WIDE_WAYS; way++) // NOLINT

_Static_assert((int)WIDE_STRIDE <= KERNEL_MAX_STRIDE, "arrays are padded for it");

WIDE_INLINE wide_t wide_load(const float *from) {
    wide_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

WIDE_INLINE void wide_store(float *to, wide_t value) {
    memcpy(to, &value, sizeof value);
}

WIDE_INLINE void wide_int_store(void *to, wide_int_t value) {
    memcpy(to, &value, sizeof value);
}

WIDE_INLINE wide_bytes_t wide_bytes_load(const void *from) {
    wide_bytes_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

WIDE_INLINE void wide_bytes_store(void *to, wide_bytes_t value) {
    memcpy(to, &value, sizeof value);
}

// Asks for the floats KERNEL_AHEAD further on. One lane at a time is too slow to gain from it.
WIDE_INLINE void wide_prefetch(const float *from) {
    if (WIDE_LANES > 1) {
        __builtin_prefetch(from + KERNEL_AHEAD);
    }
}

WIDE_INLINE wide_t wide_clamp(wide_t value, wide_t low, wide_t high) {
    return wide_min(wide_max(value, low), high);
}

// Bits for the lanes that hold items, when `left` items remain.
WIDE_INLINE unsigned wide_live_bits(int left) {
    return (1U << (left < WIDE_LANES ? left : WIDE_LANES)) - 1;
}
