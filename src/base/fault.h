// Why something failed, in words for the person who can mend it: the file or device, the cause
// and the cure. Functions that can fail return false or NULL and fill one in.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[640];
} fault_t;

// Always returns false, for `return fault_set(...)`.
bool fault_set(fault_t *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));
