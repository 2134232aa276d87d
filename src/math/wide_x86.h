// The wide types for SSE2 and AVX2. Include math/wide.h, which describes them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The two sets of intrinsics differ only in their names.
#ifdef WIDE_AVX2
#include <immintrin.h>
enum { WIDE_LANES = 8, WIDE_BYTES = 32 };
typedef __m256 wide_t;
typedef __m256i wide_bytes_t;
#define X86(name) _mm256_##name
#else
#include <emmintrin.h>
enum { WIDE_LANES = 4, WIDE_BYTES = 16 };
typedef __m128 wide_t;
typedef __m128i wide_bytes_t;
#define X86(name) _mm_##name
#endif

typedef int32_t wide_int_t __attribute__((vector_size(WIDE_BYTES)));
typedef wide_int_t wide_mask_t;

static inline wide_t wide_of(float value) {
    return X86(set1_ps)(value);
}

static inline wide_int_t wide_int_of(int32_t value) {
    return (wide_int_t)X86(set1_epi32)(value);
}

static inline wide_t wide_min(wide_t a, wide_t b) {
    return X86(min_ps)(a, b);
}

static inline wide_t wide_max(wide_t a, wide_t b) {
    return X86(max_ps)(a, b);
}

static inline wide_t wide_abs(wide_t a) {
    return X86(andnot_ps)(wide_of(-0.0f), a);
}

static inline wide_t wide_flip_sign(wide_t a, wide_t by) {
    return X86(xor_ps)(a, X86(and_ps)(by, wide_of(-0.0f)));
}

static inline wide_mask_t wide_less(wide_t a, wide_t b) {
    return (wide_mask_t)(a < b);
}

static inline wide_t wide_keep(wide_mask_t mask, wide_t a) {
    return X86(and_ps)((wide_t)mask, a);
}

static inline wide_t wide_select(wide_mask_t mask, wide_t yes, wide_t no) {
#ifdef WIDE_AVX2
    return _mm256_blendv_ps(no, yes, (wide_t)mask);
#else
    return _mm_or_ps(wide_keep(mask, yes), _mm_andnot_ps((wide_t)mask, no));
#endif
}

static inline unsigned wide_mask_bits(wide_mask_t mask) {
    return (unsigned)X86(movemask_ps)((wide_t)mask);
}

static inline wide_int_t wide_truncate(wide_t a) {
    return (wide_int_t)X86(cvttps_epi32)(a);
}

static inline wide_t wide_from_int(wide_int_t a) {
    return X86(cvtepi32_ps)((wide_bytes_t)a);
}

static inline wide_bytes_t wide_bytes_of(uint8_t value) {
    return X86(set1_epi8)((char)value);
}

static inline wide_bytes_t wide_bytes_add(wide_bytes_t a, wide_bytes_t b) {
    return X86(adds_epu8)(a, b);
}

static inline wide_bytes_t wide_bytes_mean(wide_bytes_t a, wide_bytes_t b) {
    return X86(avg_epu8)(a, b);
}

// There is no multiply for bytes, so the even and odd ones take turns as 16-bit numbers.
static inline wide_bytes_t wide_bytes_scale(wide_bytes_t a, uint8_t share) {
    wide_bytes_t factor = X86(set1_epi16)(share), low = X86(set1_epi16)(0xff);
    wide_bytes_t even = X86(srli_epi16)(X86(mullo_epi16)(a & low, factor), 8);
    wide_bytes_t odd = X86(mullo_epi16)(X86(srli_epi16)(a, 8), factor) & ~low;
    return even | odd;
}

static inline bool wide_bytes_any(wide_bytes_t a) {
    uint32_t zeros = (uint32_t)X86(movemask_epi8)(X86(cmpeq_epi8)(a, wide_bytes_of(0)));
    return zeros != UINT32_MAX >> (32 - WIDE_BYTES);
}
