// A small fixed pool of threads behind a parallel_t. Its threads block every signal, and running a
// loop allocates nothing. The caller works too, and never waits for a thread that has yet to wake.
#pragma once

#include "base/parallel.h"

typedef struct pool pool_t;

// The cores that this process may use, at most PARALLEL_MAX_THREADS.
int pool_cores(void);

// `threads` counts the caller; 0 means pool_cores(). If the system refuses threads there are fewer,
// and if it refuses memory the result is NULL, which the other functions accept.
pool_t *pool_create(int threads);
void pool_destroy(pool_t *pool);

// Lasts as long as the pool. A loop begun while another runs, from a job or from another thread,
// is done by its caller alone.
const parallel_t *pool_parallel(const pool_t *pool);
