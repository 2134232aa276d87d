// The operations that gfx/span.h describes, in the compilers' own vector types.
#pragma once

static inline span_pixels_t span_blend(span_pixels_t a, span_pixels_t b, span_pixels_t weights) {
    span_channels_t weight = (span_channels_t)(weights | weights << 16), rest = 256 - weight;
    span_channels_t from = (span_channels_t)a, to = (span_channels_t)b;
    return (span_pixels_t)(((from & 0xff) * rest + (to & 0xff) * weight) >> 8 |
                           (((from >> 8) * rest + (to >> 8) * weight) & 0xff00));
}

static inline span_pixels_t span_add(span_pixels_t a, span_pixels_t b) {
    span_bytes_t sum = (span_bytes_t)a + (span_bytes_t)b;
    return (span_pixels_t)(sum | (span_bytes_t)(sum < (span_bytes_t)a));
}

static inline span_amounts_t span_lesser(span_amounts_t a, span_amounts_t b) {
    span_numbers_t from_a = a < b;
    return (span_amounts_t)(((span_numbers_t)a & from_a) | ((span_numbers_t)b & ~from_a));
}

static inline span_pixels_t span_weights(span_amounts_t amounts) {
    span_numbers_t whole = __builtin_convertvector(amounts, span_numbers_t);
    span_numbers_t over = whole > 256;
    return (span_pixels_t)((whole & (whole > 0) & ~over) | (256 & over));
}

static inline span_pixels_t span_brighter(span_pixels_t a, span_pixels_t b) {
    span_pixels_t from_b = (span_pixels_t)((span_bytes_t)b > (span_bytes_t)a);
    return (b & from_b) | (a & ~from_b);
}

static inline span_pixels_t span_evens(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t){a[0], a[2], b[0], b[2]};
}

static inline span_pixels_t span_odds(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t){a[1], a[3], b[1], b[3]};
}

static inline span_pixels_t span_scale(span_pixels_t a, span_pixels_t weights) {
    return span_blend((span_pixels_t){0}, a, weights);
}

static inline span_pixels_t span_mix(span_pixels_t a, span_pixels_t b, uint32_t weight) {
    return span_blend(a, b, span_four(weight));
}

// Never more than is left, or a channel would spill into the next.
static inline span_pixels_t span_over(span_pixels_t a, span_pixels_t b) {
    return b + span_scale(a, 256 - (b >> 24));
}

static inline span_pixels_t span_between(span_pixels_t a, span_pixels_t b, span_pixels_t places) {
    return span_blend(a, b, places >> 8 & 255);
}

static inline bool span_is_clear(span_pixels_t a) {
    uint64_t halves[2];
    memcpy(halves, &a, sizeof halves);
    return !(halves[0] | halves[1]);
}
