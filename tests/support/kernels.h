#pragma once

#include "math/kernel.h"

// Runs the block that follows once for each kernel that this machine has.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-braces-around-statements)
#define EACH_KERNEL(kernel)                                                                        \
    for (kernel_t kernel = KERNEL_SCALAR; kernel < KERNEL_COUNT; kernel++)                         \
        if (kernel_available(kernel))
// NOLINTEND(bugprone-macro-parentheses, readability-braces-around-statements)
