#include "platform/system/thread.h"

#include "platform/system/clock.h"

#include <signal.h>

// A new thread inherits its maker's mask. Blocking every signal would not do: the kernel answers a
// blocked fault by killing the program without running any handler.
int thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    sigset_t requests, before;
    sigemptyset(&requests);
    sigaddset(&requests, SIGTERM);
    sigaddset(&requests, SIGINT);
    sigaddset(&requests, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &requests, &before);
    int error = pthread_create(thread, NULL, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

bool thread_join_promptly(pthread_t thread) {
    int64_t limit = clock_now() + 400 * CLOCK_MILLISECOND;
    struct timespec until = {(time_t)(limit / CLOCK_SECOND), (long)(limit % CLOCK_SECOND)};
    return pthread_clockjoin_np(thread, NULL, CLOCK_MONOTONIC, &until) == 0;
}
