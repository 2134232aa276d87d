// Whoever is to hear of what is found in an owner's files while reading goes on.
#pragma once

#include "base/fault.h"

typedef struct {
    // May be NULL. `bad` is false for what is only worth knowing.
    void (*tell)(void *context, const fault_t *fault, bool bad);
    void *context;
} listener_t;

void listener_tell(listener_t listener, bool bad, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
