#include "base/listener.h"

#include <stdarg.h>
#include <stdio.h>

void listener_tell(listener_t listener, bool bad, const char *format, ...) {
    fault_t fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    if (listener.tell) {
        listener.tell(listener.context, &fault, bad);
    }
}
