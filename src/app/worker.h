// The thread that looks after the owner's files while the arcade runs: the tracks folders and the
// USB stick. It does one job at a time, in order, and gives way to the threads that make frames.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { WORKER_LONGEST_ARGUMENT = 2048 };

typedef struct worker worker_t;
typedef void worker_job_fn(void *context, const void *argument);

// NULL if the system refuses memory or a thread.
worker_t *worker_open(void);
// Drops the jobs that have not begun. Takes NULL. False as for thread_join_promptly.
bool worker_close(worker_t *worker);

// From any thread, a job's included; it neither waits nor allocates. The job gets a copy of the
// argument, which may be NULL. False if too many jobs are waiting.
bool worker_run(worker_t *worker, worker_job_fn *job, void *context, const void *argument,
                size_t size);
