// Starts the threads that work beside the frame thread.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// As pthread_create: 0 or an errno. Requests to stop are left for the main thread to hear. A fault
// still reaches its handler, which gives the console back.
int thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

// Waits for a thread that has been asked to end. False if it is too deep in its work to do so
// promptly: then nothing that it uses may be freed, and the process should exit.
bool thread_join_promptly(pthread_t thread);
