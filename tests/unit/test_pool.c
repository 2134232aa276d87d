// The pool of threads behind parallel_for.
#include "platform/system/pool.h"
#include "tests/support/check.h"

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { JOBS = 100, THREADS = 4 };

typedef struct {
    const parallel_t *parallel;
    atomic_int runs[JOBS], busy[PARALLEL_MAX_THREADS], faults, arrived;
} log_t;

static void note_run(void *context, int index, int thread) {
    log_t *log = context;
    log->faults += thread >= parallel_threads(log->parallel) || log->busy[thread]++ != 0;
    log->runs[index]++;
    log->busy[thread]--;
}

TEST(each_job_runs_once_under_a_thread_number_of_its_own) {
    for (int threads = 1; threads <= PARALLEL_MAX_THREADS + 1; threads += 2) {
        pool_t *pool = pool_create(threads);
        log_t log = {pool_parallel(pool)};
        assert_int_equal(parallel_threads(log.parallel),
                         threads > PARALLEL_MAX_THREADS ? PARALLEL_MAX_THREADS : threads);
        for (int count = 0; count <= JOBS; count++) {
            parallel_for(log.parallel, note_run, &log, count);
        }
        for (int index = 0; index < JOBS; index++) {
            assert_int_equal(log.runs[index], JOBS - index);
        }
        assert_int_equal(log.faults, 0);
        pool_destroy(pool);
    }
}

// Returns only when every thread is inside a job.
static void meet(void *context, int index, int thread) {
    log_t *log = context;
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    log->faults += sigismember(&blocked, SIGTERM) != (thread > 0);
    log->runs[index] = thread;
    for (log->arrived++; log->arrived < THREADS;) {
        sched_yield();
    }
}

TEST(jobs_run_at_once_and_only_the_caller_takes_signals) {
    pool_t *pool = pool_create(THREADS);
    log_t log = {0};
    parallel_for(pool_parallel(pool), meet, &log, THREADS);
    int seen = 0;
    for (int index = 0; index < THREADS; index++) {
        seen |= 1 << log.runs[index];
    }
    assert_int_equal(seen, (1 << THREADS) - 1);
    assert_int_equal(log.faults, 0);
    pool_destroy(pool);
}

enum { HANDLED = 42 };

static void exit_handled(int signal_number) {
    (void)signal_number;
    _exit(HANDLED);
}

// The caller waits in its job, so that a worker has to take the other.
static void fault_on_a_worker(void *context, int index, int thread) {
    (void)index;
    if (thread == 0) {
        pause();
    }
    *(volatile char *)context = 1;
}

TEST(a_fault_on_a_worker_reaches_its_handler) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGSEGV, exit_handled);
        void *forbidden = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        parallel_for(pool_parallel(pool_create(2)), fault_on_a_worker, forbidden, 2);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), HANDLED);
}

static void count_run(void *context, int index, int thread) {
    (void)thread;
    ((log_t *)context)->runs[index]++;
}

static void run_inner_loop(void *context, int index, int thread) {
    (void)index;
    (void)thread;
    parallel_for(((log_t *)context)->parallel, count_run, context, JOBS);
}

TEST(a_loop_inside_a_loop_is_done_by_its_caller) {
    pool_t *pool = pool_create(THREADS);
    log_t log = {pool_parallel(pool)};
    parallel_for(log.parallel, run_inner_loop, &log, 9);
    for (int index = 0; index < JOBS; index++) {
        assert_int_equal(log.runs[index], 9);
    }
    pool_destroy(pool);
}

TEST(the_default_is_a_thread_for_each_core_and_no_pool_is_one_thread) {
    pool_t *pool = pool_create(0);
    assert_int_equal(parallel_threads(pool_parallel(pool)), pool_cores());
    pool_destroy(pool);
    assert_int_equal(parallel_threads(pool_parallel(NULL)), 1);
    pool_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_runs_once_under_a_thread_number_of_its_own),
        cmocka_unit_test(jobs_run_at_once_and_only_the_caller_takes_signals),
        cmocka_unit_test(a_fault_on_a_worker_reaches_its_handler),
        cmocka_unit_test(a_loop_inside_a_loop_is_done_by_its_caller),
        cmocka_unit_test(the_default_is_a_thread_for_each_core_and_no_pool_is_one_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
