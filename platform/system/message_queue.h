// Carries messages, in order, to a thread that may block on them, so that the sender never does.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { SPOOL_LONGEST_MESSAGE = 4096 };

typedef void spool_handler_fn(void *context, const void *message, size_t size);

typedef struct spool spool_t;

// `capacity` is how many bytes can wait. NULL if the system refuses memory or a thread.
spool_t *spool_open(size_t capacity, spool_handler_fn *handler, void *context);
// Handles what is still waiting first.
void spool_close(spool_t *spool);

// From any thread, with no allocation. False if the message is too long or there is no room.
bool spool_send(spool_t *spool, const void *message, size_t size);
