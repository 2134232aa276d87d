// The operations that gfx/span.h describes, for 64-bit ARM, where compilers make about twice as
// many instructions of the plain ones.
#pragma once

#include <arm_neon.h>

// Sums wrap round on the way, and come out right.
static inline span_pixels_t span_blend(span_pixels_t a, span_pixels_t b, span_pixels_t weights) {
    uint16x8_t pairs = vtrn1q_u16((uint16x8_t)weights, (uint16x8_t)weights);
    uint8x16_t from = (uint8x16_t)a, to = (uint8x16_t)b;
    uint16x8_t low =
        vmlaq_u16(vshll_n_u8(vget_low_u8(from), 8), vsubl_u8(vget_low_u8(to), vget_low_u8(from)),
                  vzip1q_u16(pairs, pairs));
    uint16x8_t high =
        vmlaq_u16(vshll_high_n_u8(from, 8), vsubl_high_u8(to, from), vzip2q_u16(pairs, pairs));
    return (span_pixels_t)vuzp2q_u8((uint8x16_t)low, (uint8x16_t)high);
}

static inline span_pixels_t span_mix(span_pixels_t a, span_pixels_t b, uint32_t weight) {
    uint8x16_t from = (uint8x16_t)a, rest = vdupq_n_u8((uint8_t)(256 - weight));
    uint8x16_t to = (uint8x16_t)b, share = vdupq_n_u8((uint8_t)weight);
    uint8x8_t low = vaddhn_u16(vmull_u8(vget_low_u8(from), vget_low_u8(rest)),
                               vmull_u8(vget_low_u8(to), vget_low_u8(share)));
    return (span_pixels_t)vaddhn_high_u16(low, vmull_high_u8(from, rest), vmull_high_u8(to, share));
}

static inline span_pixels_t span_between(span_pixels_t a, span_pixels_t b, span_pixels_t places) {
    const uint8x16_t seconds = {1, 1, 1, 1, 5, 5, 5, 5, 9, 9, 9, 9, 13, 13, 13, 13};
    uint8x16_t from = (uint8x16_t)a, to = (uint8x16_t)b;
    uint8x16_t weights = vqtbl1q_u8((uint8x16_t)places, seconds);
    uint16x8_t low = vshll_n_u8(vget_low_u8(from), 8), high = vshll_high_n_u8(from, 8);
    low = vmlal_u8(low, vget_low_u8(to), vget_low_u8(weights));
    high = vmlal_high_u8(high, to, weights);
    low = vmlsl_u8(low, vget_low_u8(from), vget_low_u8(weights));
    high = vmlsl_high_u8(high, from, weights);
    return (span_pixels_t)vuzp2q_u8((uint8x16_t)low, (uint8x16_t)high);
}

static inline bool span_is_clear(span_pixels_t a) {
    return !vgetq_lane_u64((uint64x2_t)vpmaxq_u32((uint32x4_t)a, (uint32x4_t)a), 0);
}

static inline span_pixels_t span_over(span_pixels_t a, span_pixels_t b) {
    const uint8x16_t tops = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    uint8x16_t under = (uint8x16_t)a, alphas = vqtbl1q_u8((uint8x16_t)b, tops);
    uint16x8_t low =
        vmlsl_u8(vshll_n_u8(vget_low_u8(under), 8), vget_low_u8(under), vget_low_u8(alphas));
    uint16x8_t high = vmlsl_high_u8(vshll_high_n_u8(under, 8), under, alphas);
    return b + (span_pixels_t)vuzp2q_u8((uint8x16_t)low, (uint8x16_t)high);
}

static inline span_pixels_t span_scale(span_pixels_t a, span_pixels_t weights) {
    uint16x8_t pairs = vtrn1q_u16((uint16x8_t)weights, (uint16x8_t)weights);
    uint16x8_t low = vmovl_u8(vget_low_u8((uint8x16_t)a)) * vzip1q_u16(pairs, pairs);
    uint16x8_t high = vmovl_high_u8((uint8x16_t)a) * vzip2q_u16(pairs, pairs);
    return (span_pixels_t)vuzp2q_u8((uint8x16_t)low, (uint8x16_t)high);
}

static inline span_pixels_t span_add(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline span_pixels_t span_brighter(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline span_pixels_t span_evens(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t)vuzp1q_u32((uint32x4_t)a, (uint32x4_t)b);
}

static inline span_pixels_t span_odds(span_pixels_t a, span_pixels_t b) {
    return (span_pixels_t)vuzp2q_u32((uint32x4_t)a, (uint32x4_t)b);
}

static inline span_amounts_t span_lesser(span_amounts_t a, span_amounts_t b) {
    return (span_amounts_t)vminnmq_f32((float32x4_t)a, (float32x4_t)b);
}

static inline span_pixels_t span_weights(span_amounts_t amounts) {
    return (span_pixels_t)vminq_u32(vcvtq_u32_f32((float32x4_t)amounts), vdupq_n_u32(256));
}
