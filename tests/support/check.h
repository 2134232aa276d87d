// cmocka, with the headers that it needs first and a few checks of our own.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// Defines a test that has no fixture.
#define TEST(name) static void name(void **fixture __attribute__((unused)))

// The static analyser cannot see that a failed check never returns.
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#endif

// Unlike cmocka's own, this fails on a NaN.
#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double got_ = (actual), want_ = (expected);                                                \
        if (!(__builtin_fabs(got_ - want_) <= (tolerance))) {                                      \
            fail_msg("%s is %.9g, not %.9g", #actual, got_, want_);                                \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" does not contain \"%s\"", text, part);                                \
        }                                                                                          \
    } while (0)
