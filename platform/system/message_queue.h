// Carries messages, in order, to a thread that may block on them, so that the sender never does.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MESSAGE_QUEUE_LONGEST_MESSAGE = 4096 };

typedef void message_queue_handler_fn(void *context, const void *message, size_t size);

typedef struct queue message_queue_t;

// `capacity` is how many bytes can wait. NULL if the system refuses memory or a thread.
message_queue_t *message_queue_open(size_t capacity, message_queue_handler_fn *handler,
                                    void *context);
// Handles what is still waiting first.
void message_queue_close(message_queue_t *queue);

// From any thread, with no allocation. False if the message is too long or there is no room.
bool message_queue_send(message_queue_t *queue, const void *message, size_t size);
