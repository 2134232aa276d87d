// Time that only goes forward, in nanoseconds.
#pragma once

#include <stdint.h>

#define CLOCK_MILLISECOND INT64_C(1000000)
#define CLOCK_SECOND INT64_C(1000000000)

int64_t clock_now(void);

// The processor time that this thread has used.
int64_t clock_thread(void);
