// The running arcade's log: one line for each event, written to standard error by a thread of its
// own, since the journal can stall. There is one for the process, and any thread may use it.
#pragma once

#include "base/fault.h"

void journal_open(void);
// Writes the lines that are waiting. Later ones are written directly.
void journal_close(void);

void journal_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
void journal_line(const char *line);

// Logs it and, if it is `bad`, keeps it for the service menu: a fault in a file stands until the
// next start. Fits owner_listener_t; the context is not used.
void journal_tell(void *context, const fault_t *fault, bool bad);

// The first few faults that were kept; false past the last.
bool journal_fault(int index, fault_t *fault);
