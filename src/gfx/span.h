// Runs of pixels: the inner loops of filling, four pixels at a time in whatever vector registers
// every processor of the target has. span_neon.h and span_plain.h give the same results.
#pragma once

#include "gfx/colour.h"

#include <string.h>

typedef uint32_t span_pixels_t __attribute__((vector_size(16)));
typedef int32_t span_numbers_t __attribute__((vector_size(16)));
typedef float span_amounts_t __attribute__((vector_size(16)));
typedef uint8_t span_bytes_t __attribute__((vector_size(16)));
typedef uint16_t span_channels_t __attribute__((vector_size(16)));

static inline span_pixels_t span_four(uint32_t value) {
    return (span_pixels_t){value, value, value, value};
}

static inline span_pixels_t span_load(const uint32_t *pixels) {
    span_pixels_t four;
    memcpy(&four, pixels, sizeof four);
    return four;
}

static inline void span_store(uint32_t *pixels, span_pixels_t four) {
    memcpy(pixels, &four, sizeof four);
}

static inline void span_set(uint32_t *pixels, int count, colour_t colour) {
    if (count < 4) {
        for (int i = 0; i < count; i++) {
            pixels[i] = colour;
        }
        return;
    }
    const span_pixels_t four = span_four(colour);
    for (int i = 0; i + 4 < count; i += 4) {
        memcpy(pixels + i, &four, sizeof four);
    }
    memcpy(pixels + count - 4, &four, sizeof four);
}

// Each of these defines:
//   span_blend(a, b, weights)   colour_blend on four pixels, each with its own weight
//   span_scale(a, weights)      the same from black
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

// Blends by the colour's alpha.
static inline void span_fill(uint32_t *pixels, int count, colour_t colour) {
    uint32_t weight = colour_weight(colour);
    if (weight == 256) {
        span_set(pixels, count, colour);
        return;
    }
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        span_store(pixels + i,
                   span_blend(span_load(pixels + i), span_four(colour), span_four(weight)));
    }
    for (; i < count; i++) {
        pixels[i] = colour_blend(pixels[i], colour, weight);
    }
}
