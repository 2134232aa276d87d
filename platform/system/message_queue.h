// Carries messages, in order, to a thread that may block on them, so that the sender never does.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MESSAGE_QUEUE_LONGEST_MESSAGE = 4096 };

typedef void message_queue_handler_fn(void *context, const void *message, size_t size);

typedef struct queue message_queue_t;

// `capacity` is how many bytes can wait. With no handler there is no thread, and the owner calls
// message_queue_receive. NULL if the system refuses memory or a thread.
message_queue_t *message_queue_open(size_t capacity, message_queue_handler_fn *handler,
                                    void *context);
// Handles what is still waiting first.
void message_queue_close(message_queue_t *queue);
// The same, but it gives up as thread_join_promptly does.
bool message_queue_close_promptly(message_queue_t *queue);

// From any thread, with no allocation. False if the message is too long or there is no room.
bool message_queue_send(message_queue_t *queue, const void *message, size_t size);
// Takes the oldest, which `message` must have room for. False at once if there is none.
bool message_queue_receive(message_queue_t *queue, void *message);
