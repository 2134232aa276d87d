// The wide types for ARM. Include math/wide.h, which describes them.
#pragma once

#include <arm_neon.h>
#include <stdbool.h>

enum { WIDE_LANES = 4, WIDE_BYTES = 16 };

typedef float32x4_t wide_t;
typedef int32x4_t wide_int_t;
typedef uint32x4_t wide_mask_t;
typedef uint8x16_t wide_bytes_t;

static inline wide_t wide_of(float value) {
    return vdupq_n_f32(value);
}

static inline wide_int_t wide_int_of(int32_t value) {
    return vdupq_n_s32(value);
}

static inline wide_t wide_min(wide_t a, wide_t b) {
    return vminq_f32(a, b);
}

static inline wide_t wide_max(wide_t a, wide_t b) {
    return vmaxq_f32(a, b);
}

static inline wide_t wide_abs(wide_t a) {
    return vabsq_f32(a);
}

static inline wide_t wide_flip_sign(wide_t a, wide_t by) {
    uint32x4_t sign = vreinterpretq_u32_f32(by) & vdupq_n_u32(0x80000000U);
    return vreinterpretq_f32_u32(vreinterpretq_u32_f32(a) ^ sign);
}

static inline wide_mask_t wide_less(wide_t a, wide_t b) {
    return vcltq_f32(a, b);
}

static inline wide_t wide_select(wide_mask_t mask, wide_t yes, wide_t no) {
    return vbslq_f32(mask, yes, no);
}

static inline wide_t wide_keep(wide_mask_t mask, wide_t a) {
    return vreinterpretq_f32_u32(mask & vreinterpretq_u32_f32(a));
}

static inline unsigned wide_mask_bits(wide_mask_t mask) {
    uint32x4_t bits = mask & (uint32x4_t){1, 2, 4, 8};
#ifdef __aarch64__
    return vaddvq_u32(bits);
#else
    uint32x2_t halves = vget_low_u32(bits) | vget_high_u32(bits);
    return vget_lane_u32(vpadd_u32(halves, halves), 0);
#endif
}

static inline wide_int_t wide_truncate(wide_t a) {
    return vcvtq_s32_f32(a);
}

static inline wide_t wide_from_int(wide_int_t a) {
    return vcvtq_f32_s32(a);
}

static inline wide_bytes_t wide_bytes_of(uint8_t value) {
    return vdupq_n_u8(value);
}

static inline wide_bytes_t wide_bytes_add(wide_bytes_t a, wide_bytes_t b) {
    return vqaddq_u8(a, b);
}

static inline wide_bytes_t wide_bytes_mean(wide_bytes_t a, wide_bytes_t b) {
    return vrhaddq_u8(a, b);
}

static inline wide_bytes_t wide_bytes_scale(wide_bytes_t a, uint8_t share) {
    uint8x16_t factor = vdupq_n_u8(share);
    uint16x8_t low = vmull_u8(vget_low_u8(a), vget_low_u8(factor));
#ifdef __aarch64__
    return vuzp2q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(vmull_high_u8(a, factor)));
#else
    uint16x8_t high = vmull_u8(vget_high_u8(a), vget_low_u8(factor));
    return vcombine_u8(vshrn_n_u16(low, 8), vshrn_n_u16(high, 8));
#endif
}

static inline bool wide_bytes_any(wide_bytes_t a) {
#ifdef __aarch64__
    return vmaxvq_u32(vreinterpretq_u32_u8(a)) != 0;
#else
    return vget_lane_u64(vreinterpret_u64_u8(vget_low_u8(a) | vget_high_u8(a)), 0) != 0;
#endif
}
