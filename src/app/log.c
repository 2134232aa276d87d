#include "app/log.h"

#include "base/utf8.h"
#include "platform/system/message_queue.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WAITING_BYTES = 64 << 10, KEPT_FAULTS = 1024 };

static struct {
    pthread_mutex_t lock;
    message_queue_t *queue;
    fault_t faults[KEPT_FAULTS];
    int fault_count;
} journal = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void write_line(void *context, const void *line, size_t size) {
    (void)context, (void)size;
    char harmless[UTF8_LINE_SIZE];
    utf8_copy_line(harmless, sizeof harmless, line);
    fprintf(stderr, "omnibus: %s\n", harmless);
}

static message_queue_t *exchange_queue(message_queue_t *queue) {
    pthread_mutex_lock(&journal.lock);
    message_queue_t *old = journal.queue;
    journal.queue = queue;
    journal.fault_count = 0;
    pthread_mutex_unlock(&journal.lock);
    return old;
}

void log_open(void) {
    message_queue_close(exchange_queue(message_queue_open(WAITING_BYTES, write_line, NULL)));
}

void log_close(void) {
    message_queue_close(exchange_queue(NULL));
}

// If nobody has read the log for so long that the queue is full, the line is dropped.
void log_line(const char *line) {
    pthread_mutex_lock(&journal.lock);
    if (journal.queue) {
        message_queue_send(journal.queue, line, strlen(line) + 1);
    } else {
        write_line(NULL, line, strlen(line) + 1);
    }
    pthread_mutex_unlock(&journal.lock);
}

void log_say(const char *format, ...) {
    char line[UTF8_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    log_line(line);
}

void log_tell(void *context, const fault_t *fault, bool bad) {
    (void)context;
    log_line(fault->text);
    pthread_mutex_lock(&journal.lock);
    bool is_new = bad;
    for (int i = 0; i < journal.fault_count && is_new; i++) {
        is_new = strcmp(journal.faults[i].text, fault->text) != 0;
    }
    if (is_new && journal.fault_count < KEPT_FAULTS) {
        journal.faults[journal.fault_count++] = *fault;
    }
    pthread_mutex_unlock(&journal.lock);
}

bool log_fault(int index, fault_t *fault) {
    pthread_mutex_lock(&journal.lock);
    bool exists = index < journal.fault_count;
    if (exists) {
        *fault = journal.faults[index];
    }
    pthread_mutex_unlock(&journal.lock);
    return exists;
}
