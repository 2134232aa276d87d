// A parallel-for that is handed in, so that src/ needs no threads of its own.
#pragma once

enum { PARALLEL_MAX_THREADS = 8 };

// `thread` is below parallel_threads(), for picking scratch memory. Results must not depend on it.
typedef void parallel_job_fn(void *context, int index, int thread);

typedef struct {
    void (*run)(void *pool, parallel_job_fn *job, void *context, int count);
    void *pool;
    int threads;
} parallel_t;

static inline int parallel_threads(const parallel_t *parallel) {
    return parallel && parallel->threads > 1 ? parallel->threads : 1;
}

// Calls `job` once for each index below `count` and waits for all. NULL runs them on this thread.
static inline void parallel_for(const parallel_t *parallel, parallel_job_fn *job, void *context,
                                int count) {
    if (parallel && parallel->threads > 1 && count > 1) {
        parallel->run(parallel->pool, job, context, count);
        return;
    }
    for (int index = 0; index < count; index++) {
        job(context, index, 0);
    }
}
