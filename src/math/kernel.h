// Which instruction set the wide loops use. A file named *_wide.c is compiled once for each that
// the target has, naming what it exports with KERNEL_NAME; its header declares all of those with
// KERNEL_DECLARE, and callers choose with KERNEL_PICK. All give the same bits.
#pragma once

#include <stdbool.h>

typedef enum { KERNEL_SCALAR, KERNEL_SSE2, KERNEL_AVX2, KERNEL_NEON, KERNEL_COUNT } kernel_t;

// The floats and bytes that the widest kernel takes at once: what arrays are padded to.
enum { KERNEL_MAX_STRIDE = 16, KERNEL_MAX_BYTES = 32 };
// How many floats ahead a kernel prefetches.
enum { KERNEL_AHEAD = 256 };

// 32-bit ARM has it from ARMv7 on, if the processor does.
#if defined(__aarch64__) || (defined(__arm__) && __ARM_ARCH >= 7 && defined(__ARM_PCS_VFP))
#define KERNEL_HAS_NEON
#endif

// Whether this binary on this processor can run it.
bool kernel_available(kernel_t kernel);
kernel_t kernel_best(void);
const char *kernel_name(kernel_t kernel);

#if defined(WIDE_AVX2)
#define KERNEL_NAME(name) name##_avx2
#elif defined(WIDE_SSE2)
#define KERNEL_NAME(name) name##_sse2
#elif defined(WIDE_NEON)
#define KERNEL_NAME(name) name##_neon
#else
#define KERNEL_NAME(name) name##_scalar
#endif

// A hot loop, kept as a function of its own so that profiles and `make estimate` can find it.
#define KERNEL_LOOP __attribute__((noinline)) static

// `type` is a function type, or `extern const` and a table's type.
#define KERNEL_DECLARE(type, name) type name##_scalar, name##_sse2, name##_avx2, name##_neon

// The address of that kernel's function or table.
#if defined(__x86_64__)
#define KERNEL_PICK(kernel, name)                                                                  \
    ((kernel) == KERNEL_AVX2   ? &name##_avx2                                                      \
     : (kernel) == KERNEL_SSE2 ? &name##_sse2                                                      \
                               : &name##_scalar)
#elif defined(KERNEL_HAS_NEON)
#define KERNEL_PICK(kernel, name) ((kernel) == KERNEL_NEON ? &name##_neon : &name##_scalar)
#else
#define KERNEL_PICK(kernel, name) ((void)(kernel), &name##_scalar)
#endif
