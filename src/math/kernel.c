#include "math/kernel.h"

#ifdef __arm__
#include <sys/auxv.h>
#endif

bool kernel_available(kernel_t kernel) {
#if defined(__x86_64__)
    if (kernel == KERNEL_SSE2 || (kernel == KERNEL_AVX2 && __builtin_cpu_supports("avx2"))) {
        return true;
    }
#elif defined(__aarch64__)
    if (kernel == KERNEL_NEON) {
        return true;
    }
#elif defined(KERNEL_HAS_NEON)
    if (kernel == KERNEL_NEON && getauxval(AT_HWCAP) & HWCAP_ARM_NEON) {
        return true;
    }
#endif
    return kernel == KERNEL_SCALAR;
}

kernel_t kernel_best(void) {
    kernel_t kernel = KERNEL_NEON;
    while (!kernel_available(kernel)) {
        kernel--;
    }
    return kernel;
}

const char *kernel_name(kernel_t kernel) {
    static const char *const names[KERNEL_COUNT] = {"scalar", "sse2", "avx2", "neon"};
    return names[kernel];
}
