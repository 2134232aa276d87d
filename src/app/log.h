// Messages on standard error, a line each, with control characters made harmless. While the log is
// open, as it is for the running arcade, a thread of its own writes them, since the journal can
// stall. There is one for the process, and any thread may use it.
#pragma once

#include "base/listener.h"

void log_open(void);
// Writes the lines that are waiting. Later ones are written directly.
void log_close(void);

void log_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_line(const char *line);

// Logs it and, if it is `bad`, keeps it for the service menu: a fault in a file stands until the
// next start. The context is not used.
void log_tell(void *context, const fault_t *fault, bool bad);
#define LOG_LISTENER ((listener_t){log_tell})

// The faults that were kept, each once and more than the Problems page holds; false past the last.
bool log_fault(int index, fault_t *fault);
