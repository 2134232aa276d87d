#include "platform/system/pool.h"

#include "platform/system/thread.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    pool_t *pool;
    pthread_t handle;
    int number;
} worker_t;

struct pool {
    parallel_t parallel;
    worker_t workers[PARALLEL_MAX_THREADS];
    pthread_mutex_t lock; // guards all that follows
    pthread_cond_t work_ready, work_done;
    parallel_job_fn *job; // NULL between loops
    void *context;
    int count, next, finished;
    bool stopping;
};

int pool_cores(void) {
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return cores < PARALLEL_MAX_THREADS ? cores : PARALLEL_MAX_THREADS;
}

// Holds the lock on entry and on return.
static void take_jobs(pool_t *pool, int thread) {
    while (pool->next < pool->count) {
        int index = pool->next++;
        pthread_mutex_unlock(&pool->lock);
        pool->job(pool->context, index, thread);
        pthread_mutex_lock(&pool->lock);
        if (++pool->finished == pool->count) {
            pthread_cond_signal(&pool->work_done);
        }
    }
}

static void *work(void *argument) {
    worker_t *worker = argument;
    pool_t *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        take_jobs(pool, worker->number);
        pthread_cond_wait(&pool->work_ready, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run(void *argument, parallel_job_fn *job, void *context, int count) {
    pool_t *pool = argument;
    pthread_mutex_lock(&pool->lock);
    if (pool->job) {
        pthread_mutex_unlock(&pool->lock);
        parallel_for(NULL, job, context, count);
        return;
    }
    pool->job = job;
    pool->context = context;
    pool->count = count;
    pool->next = pool->finished = 0;
    pthread_cond_broadcast(&pool->work_ready);
    take_jobs(pool, 0);
    while (pool->finished < count) {
        pthread_cond_wait(&pool->work_done, &pool->lock);
    }
    pool->job = NULL;
    pthread_mutex_unlock(&pool->lock);
}

pool_t *pool_create(int threads) {
    pool_t *pool = calloc(1, sizeof *pool);
    if (!pool) {
        return NULL;
    }
    *pool = (pool_t){.parallel = {.run = run, .pool = pool, .threads = 1},
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .work_ready = PTHREAD_COND_INITIALIZER,
                     .work_done = PTHREAD_COND_INITIALIZER};
    threads = threads > 0 ? threads : pool_cores();
    for (int number = 1; number < threads && number < PARALLEL_MAX_THREADS; number++) {
        worker_t *worker = &pool->workers[number];
        *worker = (worker_t){.pool = pool, .number = number};
        if (thread_start(&worker->handle, work, worker) != 0) {
            break;
        }
        pool->parallel.threads++;
    }
    return pool;
}

void pool_destroy(pool_t *pool) {
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->work_ready);
    pthread_mutex_unlock(&pool->lock);
    for (int number = 1; number < pool->parallel.threads; number++) {
        pthread_join(pool->workers[number].handle, NULL);
    }
    free(pool);
}

const parallel_t *pool_parallel(const pool_t *pool) {
    return pool ? &pool->parallel : NULL;
}
