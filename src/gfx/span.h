// Runs of pixels: the inner loops of filling, four pixels at a time in whatever vector registers
// every processor of the target has. span_neon.h and span_plain.h give the same results.
#pragma once

#include "gfx/colour.h"

#include <stdbool.h>
#include <string.h>

typedef uint32_t span_pixels_t __attribute__((vector_size(16)));
typedef int32_t span_numbers_t __attribute__((vector_size(16)));
typedef float span_amounts_t __attribute__((vector_size(16)));
typedef uint8_t span_bytes_t __attribute__((vector_size(16)));
typedef uint16_t span_channels_t __attribute__((vector_size(16)));

static inline span_pixels_t span_four(uint32_t value) {
    return (span_pixels_t){value, value, value, value};
}

// Not memcpy, of which gcc would not pair two into one instruction on arm64.
typedef uint32_t span_unaligned_t __attribute__((vector_size(16), aligned(4), may_alias));

static inline span_pixels_t span_load(const uint32_t *pixels) {
    return *(const span_unaligned_t *)pixels;
}

static inline void span_store(uint32_t *pixels, span_pixels_t four) {
    *(span_unaligned_t *)pixels = four;
}

static inline void span_store_eight(uint32_t *pixels, span_pixels_t four) {
    span_store(pixels, four);
    span_store(pixels + 4, four);
}

// The last stores may overlap those before them.
static inline void span_set(uint32_t *pixels, int count, colour_t colour) {
    const span_pixels_t four = span_four(colour);
    if (count >= 16) {
        uint32_t *last = pixels + count - 16;
        for (; pixels < last; pixels += 16) {
            span_store_eight(pixels, four);
            span_store_eight(pixels + 8, four);
        }
        span_store_eight(last, four);
        span_store_eight(last + 8, four);
    } else if (count >= 8) {
        span_store_eight(pixels, four);
        span_store_eight(pixels + count - 8, four);
    } else if (count >= 4) {
        span_store(pixels, four);
        span_store(pixels + count - 4, four);
    } else if (count > 0) {
        pixels[0] = pixels[count / 2] = pixels[count - 1] = colour;
    }
}

// Each of these defines:
//   span_blend(a, b, weights)   colour_blend on four pixels, each with its own weight
//   span_mix(a, b, weight)      the same with one weight for all, from 1 to 255
//   span_between(a, b, places)  the same by the fractions of 16.16 fixed-point numbers
//   span_over(a, b)             premultiplied `b` laid over `a`
//   span_scale(a, weights)      span_blend from black
//   span_is_clear(a)            whether every bit is 0
//   span_add(a, b)              adds each channel, stopping at 255
//   span_brighter(a, b)         the greater of each channel
//   span_evens(a, b), span_odds(a, b)    every second pixel of the eight
//   span_lesser(a, b)           of each pair of amounts
//   span_weights(amounts)       cut to between 0 and 256
#ifdef __aarch64__
#include "gfx/span_neon.h"
#else
#include "gfx/span_plain.h"
#endif

static inline span_amounts_t span_min(span_amounts_t amounts, float most) {
    return span_lesser(amounts, (span_amounts_t){most, most, most, most});
}

static inline span_amounts_t span_max(span_amounts_t amounts, float least) {
    return -span_min(-amounts, -least);
}

// Compilers make this one instruction.
static inline span_amounts_t span_sqrt(span_amounts_t a) {
    return (span_amounts_t){float_sqrt(a[0]), float_sqrt(a[1]), float_sqrt(a[2]), float_sqrt(a[3])};
}

static inline span_amounts_t span_abs(span_amounts_t a) {
    return (span_amounts_t)((span_pixels_t)a & 0x7fffffffU);
}

// Toward zero.
static inline span_numbers_t span_whole(span_amounts_t a) {
    return __builtin_convertvector(a, span_numbers_t);
}

static inline span_amounts_t span_amounts(span_numbers_t a) {
    return __builtin_convertvector(a, span_amounts_t);
}

// The same random bits for the same number.
static inline span_pixels_t span_dice(span_numbers_t numbers) {
    span_pixels_t bits = (span_pixels_t)(numbers + 1) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return bits ^ bits >> 15;
}

// Of angles in whole turns, to about a thousandth: enough for decoration.
static inline span_amounts_t span_sin(span_amounts_t turns) {
    const float rounder = 3 << 22; // adding it pushes the fraction out of a float
    turns -= turns + rounder - rounder;
    span_amounts_t parabola = turns * (8 - 16 * span_abs(turns));
    return parabola * (0.775f + 0.225f * span_abs(parabola));
}

// Blends by the colour's alpha.
static inline void span_fill(uint32_t *pixels, int count, colour_t colour) {
    uint32_t weight = colour_weight(colour);
    if (weight == 256) {
        span_set(pixels, count, colour);
        return;
    }
    count = weight ? count : 0;
    for (; count >= 16; count -= 16, pixels += 16) {
        span_pixels_t fours[4];
#pragma GCC unroll 4
        for (int part = 0; part < 4; part++) {
            fours[part] = span_mix(span_load(pixels + 4 * part), span_four(colour), weight);
        }
#pragma GCC unroll 4
        for (int part = 0; part < 4; part++) {
            span_store(pixels + 4 * part, fours[part]);
        }
    }
    for (; count >= 4; count -= 4, pixels += 4) {
        span_store(pixels, span_mix(span_load(pixels), span_four(colour), weight));
    }
    for (; count > 0; count--, pixels++) {
        *pixels = colour_blend(*pixels, colour, weight);
    }
}

// `weight` is below 256.
static inline void span_mix_rows(uint32_t *to, const uint32_t *a, const uint32_t *b, int count,
                                 uint32_t weight) {
    if (!weight) {
        memcpy(to, a, (size_t)count * sizeof *to);
        return;
    }
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        span_store(to + i, span_mix(span_load(a + i), span_load(b + i), weight));
    }
    for (; i < count; i++) {
        to[i] = colour_blend(a[i], b[i], weight);
    }
}
