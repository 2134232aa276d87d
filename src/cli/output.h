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
