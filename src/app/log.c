#include "app/log.h"

#include "cli/output.h"
#include "platform/system/message_queue.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WAITING_BYTES = 64 << 10, KEPT_FAULTS = 8 };

static struct {
    pthread_mutex_t lock;
    spool_t *spool;
    fault_t faults[KEPT_FAULTS];
    int fault_count;
} journal = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void write_line(void *context, const void *line, size_t size) {
    (void)context;
    output_message("%.*s", (int)size, (const char *)line);
}

static spool_t *exchange_spool(spool_t *spool) {
    pthread_mutex_lock(&journal.lock);
    spool_t *old = journal.spool;
    journal.spool = spool;
    journal.fault_count = 0;
    pthread_mutex_unlock(&journal.lock);
    return old;
}

void journal_open(void) {
    spool_close(exchange_spool(spool_open(WAITING_BYTES, write_line, NULL)));
}

void journal_close(void) {
    spool_close(exchange_spool(NULL));
}

// If nobody has read the log for so long that the spool is full, the line is dropped.
void journal_line(const char *line) {
    pthread_mutex_lock(&journal.lock);
    if (journal.spool) {
        spool_send(journal.spool, line, strlen(line));
    } else {
        write_line(NULL, line, strlen(line));
    }
    pthread_mutex_unlock(&journal.lock);
}

void journal_say(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    journal_line(line);
}

void journal_tell(void *context, const fault_t *fault, bool bad) {
    (void)context;
    journal_line(fault->text);
    pthread_mutex_lock(&journal.lock);
    if (bad && journal.fault_count < KEPT_FAULTS) {
        journal.faults[journal.fault_count++] = *fault;
    }
    pthread_mutex_unlock(&journal.lock);
}

bool journal_fault(int index, fault_t *fault) {
    pthread_mutex_lock(&journal.lock);
    bool exists = index < journal.fault_count;
    if (exists) {
        *fault = journal.faults[index];
    }
    pthread_mutex_unlock(&journal.lock);
    return exists;
}
