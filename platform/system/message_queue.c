#include "platform/system/message_queue.h"

#include "platform/system/thread.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct spool {
    spool_handler_fn *handler;
    void *context;
    pthread_t thread;
    pthread_mutex_t lock; // for all below
    pthread_cond_t changed;
    bool closing;
    size_t capacity, start, used;
    uint8_t ring[]; // each message follows its size
};

static void put(spool_t *spool, const void *bytes, size_t size) {
    size_t end = (spool->start + spool->used) % spool->capacity;
    size_t first = size < spool->capacity - end ? size : spool->capacity - end;
    memcpy(spool->ring + end, bytes, first);
    memcpy(spool->ring, (const uint8_t *)bytes + first, size - first);
    spool->used += size;
}

static void take(spool_t *spool, void *bytes, size_t size) {
    size_t first = size < spool->capacity - spool->start ? size : spool->capacity - spool->start;
    memcpy(bytes, spool->ring + spool->start, first);
    memcpy((uint8_t *)bytes + first, spool->ring, size - first);
    spool->used -= size;
    spool->start = (spool->start + size) % spool->capacity;
}

static void *run(void *context) {
    spool_t *spool = context;
    pthread_mutex_lock(&spool->lock);
    while (spool->used || !spool->closing) {
        if (!spool->used) {
            pthread_cond_wait(&spool->changed, &spool->lock);
            continue;
        }
        _Alignas(max_align_t) uint8_t message[SPOOL_LONGEST_MESSAGE];
        size_t size = 0;
        take(spool, &size, sizeof size);
        take(spool, message, size);
        pthread_mutex_unlock(&spool->lock);
        spool->handler(spool->context, message, size);
        pthread_mutex_lock(&spool->lock);
    }
    pthread_mutex_unlock(&spool->lock);
    return NULL;
}

spool_t *spool_open(size_t capacity, spool_handler_fn *handler, void *context) {
    spool_t *spool = malloc(sizeof *spool + capacity);
    if (!spool) {
        return NULL;
    }
    *spool = (spool_t){.handler = handler,
                       .context = context,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER,
                       .capacity = capacity};
    if (thread_start(&spool->thread, run, spool) != 0) {
        free(spool);
        return NULL;
    }
    return spool;
}

void spool_close(spool_t *spool) {
    if (!spool) {
        return;
    }
    pthread_mutex_lock(&spool->lock);
    spool->closing = true;
    pthread_cond_signal(&spool->changed);
    pthread_mutex_unlock(&spool->lock);
    pthread_join(spool->thread, NULL);
    free(spool);
}

bool spool_send(spool_t *spool, const void *message, size_t size) {
    pthread_mutex_lock(&spool->lock);
    bool fits =
        size <= SPOOL_LONGEST_MESSAGE && sizeof size + size <= spool->capacity - spool->used;
    if (fits) {
        put(spool, &size, sizeof size);
        put(spool, message, size);
        pthread_cond_signal(&spool->changed);
    }
    pthread_mutex_unlock(&spool->lock);
    return fits;
}
