// Runs of pixels: the inner loops of filling, four pixels at a time in whatever vector registers
// every processor of the target has.
#pragma once

#include "gfx/colour.h"

#include <string.h>

typedef uint32_t span_pixels_t __attribute__((vector_size(16)));
typedef int32_t span_numbers_t __attribute__((vector_size(16)));
typedef float span_amounts_t __attribute__((vector_size(16)));
typedef uint16_t span_channels_t __attribute__((vector_size(16)));

static inline span_pixels_t span_four(uint32_t value) {
    return (span_pixels_t){value, value, value, value};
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

// colour_blend on four pixels, each with its own weight.
static inline span_pixels_t span_blend(span_pixels_t a, span_pixels_t b, span_pixels_t weights) {
    span_channels_t weight = (span_channels_t)(weights | weights << 16), rest = 256 - weight;
    span_channels_t from = (span_channels_t)a, to = (span_channels_t)b;
    return (span_pixels_t)(((from & 0xff) * rest + (to & 0xff) * weight) >> 8 |
                           (((from >> 8) * rest + (to >> 8) * weight) & 0xff00));
}

// Adds each channel, stopping at 255.
static inline span_pixels_t span_add(span_pixels_t a, span_pixels_t b) {
    typedef uint8_t bytes_t __attribute__((vector_size(16)));
    bytes_t sum = (bytes_t)a + (bytes_t)b;
    return (span_pixels_t)(sum | (bytes_t)(sum < (bytes_t)a));
}

static inline span_amounts_t span_lesser(span_amounts_t a, span_amounts_t b) {
    span_numbers_t from_a = a < b;
    return (span_amounts_t)(((span_numbers_t)a & from_a) | ((span_numbers_t)b & ~from_a));
}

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

// Four amounts cut to between 0 and 256, as weights.
static inline span_pixels_t span_weights(span_amounts_t amounts) {
    span_numbers_t whole = __builtin_convertvector(amounts, span_numbers_t);
    span_numbers_t over = whole > 256;
    return (span_pixels_t)((whole & (whole > 0) & ~over) | (256 & over));
}

// Blends by the colour's alpha.
static inline void span_fill(uint32_t *pixels, int count, colour_t colour) {
    uint32_t weight = colour_weight(colour);
    if (weight == 256) {
        span_set(pixels, count, colour);
        return;
    }
    const span_channels_t paint = (span_channels_t)span_four(colour);
    const span_channels_t low = (paint & 0xff) * (uint16_t)weight;
    const span_channels_t high = (paint >> 8) * (uint16_t)weight;
    const uint16_t rest = (uint16_t)(256 - weight);
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        span_channels_t four;
        memcpy(&four, pixels + i, sizeof four);
        four = ((four & 0xff) * rest + low) >> 8 | (((four >> 8) * rest + high) & 0xff00);
        memcpy(pixels + i, &four, sizeof four);
    }
    for (; i < count; i++) {
        pixels[i] = colour_blend(pixels[i], colour, weight);
    }
}
