// Linked into the arm64 programs that `make bench-arm` counts, with --wrap for each function here.
#include "app/video.h"
#include "platform/system/pool.h"
#include "tests/bench/arm/mark.h"

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

void mark_send(mark_t mark) {
    syscall(SYS_getpid, (long)MARK_KEY, (long)mark);
}

__typeof__(video_show) __real_video_show, __wrap_video_show;
__typeof__(pool_parallel) __wrap_pool_parallel;

void __wrap_video_show(video_t *screen) {
    __real_video_show(screen);
    mark_send(MARK_FRAME);
}

static void run_in_turn(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    mark_send(MARK_POOL_BEGIN);
    parallel_for(NULL, job, context, count);
    mark_send(MARK_POOL_END);
}

// With FOUR_THREADS set, work is cut up as for four threads, yet all runs on this one: the count
// stays exact, and the marks show how much could have been shared.
const parallel_t *__wrap_pool_parallel(const pool_t *pool) {
    (void)pool;
    static const parallel_t four = {run_in_turn, NULL, 4};
    return getenv("FOUR_THREADS") ? &four : NULL;
}
