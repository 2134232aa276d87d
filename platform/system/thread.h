// Starts the threads that work beside the frame thread.
#pragma once

#include <pthread.h>

// As pthread_create: 0 or an errno. Requests to stop are left for the main thread to hear. A fault
// still reaches its handler, which gives the console back.
int thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
