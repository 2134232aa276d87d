// Results go to standard output, messages to standard error.
#pragma once

#include "app/log.h"
#include "base/fault.h"
#include "base/json.h"

// Prints it as one line, and frees it.
void output_json(json_t *json);

// Prints the fault and returns EXIT_FAULT. With `json`, it is also the result:
// {"ok": false, "error": ...}.
int output_fault(const fault_t *fault, bool json);

// Ends the program with `status`, or with EXIT_FAULT if the result could not be written.
_Noreturn void output_exit(int status);

// For a step that a command cannot go on without: unless it is `done`, ends with its fault.
static inline void output_require(bool done, const fault_t *fault, bool json) {
    if (!done) {
        output_exit(output_fault(fault, json));
    }
}
