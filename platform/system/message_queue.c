#include "platform/system/message_queue.h"

#include "platform/system/thread.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct queue {
    message_queue_handler_fn *handler;
    void *context;
    pthread_t thread;
    pthread_mutex_t lock; // for all below
    pthread_cond_t changed;
    bool closing;
    size_t capacity, start, used;
    uint8_t ring[]; // each message follows its size
};

static void put(message_queue_t *queue, const void *bytes, size_t size) {
    size_t end = (queue->start + queue->used) % queue->capacity;
    size_t first = size < queue->capacity - end ? size : queue->capacity - end;
    memcpy(queue->ring + end, bytes, first);
    memcpy(queue->ring, (const uint8_t *)bytes + first, size - first);
    queue->used += size;
}

static void take(message_queue_t *queue, void *bytes, size_t size) {
    size_t first = size < queue->capacity - queue->start ? size : queue->capacity - queue->start;
    memcpy(bytes, queue->ring + queue->start, first);
    memcpy((uint8_t *)bytes + first, queue->ring, size - first);
    queue->used -= size;
    queue->start = (queue->start + size) % queue->capacity;
}

static size_t take_message(message_queue_t *queue, void *message) {
    size_t size = 0;
    take(queue, &size, sizeof size);
    take(queue, message, size);
    return size;
}

static void *run(void *context) {
    message_queue_t *queue = context;
    pthread_mutex_lock(&queue->lock);
    while (queue->used || !queue->closing) {
        if (!queue->used) {
            pthread_cond_wait(&queue->changed, &queue->lock);
            continue;
        }
        _Alignas(max_align_t) uint8_t message[MESSAGE_QUEUE_LONGEST_MESSAGE];
        size_t size = take_message(queue, message);
        pthread_mutex_unlock(&queue->lock);
        queue->handler(queue->context, message, size);
        pthread_mutex_lock(&queue->lock);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

message_queue_t *message_queue_open(size_t capacity, message_queue_handler_fn *handler,
                                    void *context) {
    message_queue_t *queue = malloc(sizeof *queue + capacity);
    if (!queue) {
        return NULL;
    }
    *queue = (message_queue_t){.handler = handler,
                               .context = context,
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .changed = PTHREAD_COND_INITIALIZER,
                               .capacity = capacity};
    if (handler && thread_start(&queue->thread, run, queue) != 0) {
        free(queue);
        return NULL;
    }
    return queue;
}

static bool ask_to_end(message_queue_t *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->closing = true;
    pthread_cond_signal(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    return queue->handler;
}

void message_queue_close(message_queue_t *queue) {
    if (queue && ask_to_end(queue)) {
        pthread_join(queue->thread, NULL);
    }
    free(queue);
}

bool message_queue_close_promptly(message_queue_t *queue) {
    if (queue && ask_to_end(queue) && !thread_join_promptly(queue->thread)) {
        return false;
    }
    free(queue);
    return true;
}

bool message_queue_send(message_queue_t *queue, const void *message, size_t size) {
    pthread_mutex_lock(&queue->lock);
    bool fits = size <= MESSAGE_QUEUE_LONGEST_MESSAGE &&
                sizeof size + size <= queue->capacity - queue->used;
    if (fits) {
        put(queue, &size, sizeof size);
        put(queue, message, size);
        pthread_cond_signal(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    return fits;
}

bool message_queue_receive(message_queue_t *queue, void *message) {
    pthread_mutex_lock(&queue->lock);
    bool any = queue->used;
    if (any) {
        take_message(queue, message);
    }
    pthread_mutex_unlock(&queue->lock);
    return any;
}
