#include "app/worker.h"

#include "base/assert.h"
#include "platform/system/message_queue.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { WAITING_BYTES = 64 << 10, NICENESS = 5 };

struct worker {
    message_queue_t *queue;
    atomic_bool closing;
};

typedef struct {
    worker_job_fn *job;
    void *context;
    _Alignas(max_align_t) char argument[WORKER_LONGEST_ARGUMENT];
} message_t;

static void do_job(void *context, const void *bytes, size_t size) {
    (void)size;
    const worker_t *worker = context;
    const message_t *message = bytes;
    if (!worker->closing) {
        message->job(message->context, message->argument);
    }
}

// On Linux each thread has a priority of its own.
static void give_way(void *context, const void *argument) {
    (void)context, (void)argument;
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + NICENESS);
}

worker_t *worker_open(void) {
    worker_t *worker = calloc(1, sizeof *worker);
    if (!worker || !(worker->queue = message_queue_open(WAITING_BYTES, do_job, worker))) {
        free(worker);
        return NULL;
    }
    worker_run(worker, give_way, NULL, NULL, 0);
    return worker;
}

bool worker_close(worker_t *worker) {
    if (worker) {
        worker->closing = true;
        if (!message_queue_close_promptly(worker->queue)) {
            return false;
        }
    }
    free(worker);
    return true;
}

bool worker_run(worker_t *worker, worker_job_fn *job, void *context, const void *argument,
                size_t size) {
    ASSERT(size <= WORKER_LONGEST_ARGUMENT);
    message_t message = {job, context};
    if (argument) {
        memcpy(message.argument, argument, size);
    }
    return message_queue_send(worker->queue, &message, offsetof(message_t, argument) + size);
}
