// Results go to standard output, messages to standard error.
#pragma once

#include "app/log.h"
#include "base/fault.h"
#include "base/json.h"

// A writer to standard output.
json_t output_json(void);

// Prints the fault and returns EXIT_FAULT. With `json`, it is also the result:
// {"ok": false, "error": ...}.
int output_fault(const fault_t *fault, bool json);
