#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(fault_t *fault, const char *format, ...) {
    // Through a copy, so that the old text may be one of the arguments.
    fault_t next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    *fault = next;
    return false;
}
