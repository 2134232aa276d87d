// The loops behind physics/flock.h and physics/flock_hits.h. Ranges begin at a multiple of
// FLOCK_BLOCK, and a loop may run on to the next multiple of KERNEL_MAX_STRIDE.
#pragma once

#include "physics/flock.h"

enum {
    FLOCK_ARRAYS = 7,  // from `x` on, evenly spaced
    FLOCK_JOB = 8192,  // trackers handed to a thread at a time
    FLOCK_BLOCK = 512, // trackers that stay in the first-level cache from one loop to the next
    FLOCK_GRID = 128,  // cells along each side of the collision grid
};

typedef struct {
    void (*step)(const flock_t *flock, const flock_forces_t *forces, int begin, int end);
    void (*renormalise)(const flock_t *flock, int begin, int end);
    // Writes row * FLOCK_GRID + column for each, where column = x * scale.x, kept on the grid.
    void (*find_cells)(const flock_t *flock, vec2_t scale, int begin, int end, int32_t *cells);
    int (*count_near)(const flock_t *flock, vec2_t centre, float radius);
} flock_kernel_t;

KERNEL_DECLARE(extern const flock_kernel_t, flock_kernel);

// The part of `step` for formations. A member's place_x holds its bone too: it is the middle of
// that bone's span, plus the place.
enum { FLOCK_BONE_SPAN = 2 * FLOCK_FORM_REACH };
typedef void flock_form_fn(const flock_t *flock, const flock_forces_t *forces, int begin, int end);
KERNEL_DECLARE(flock_form_fn, flock_form);

static inline int flock_jobs(const flock_t *flock) {
    return (flock->count + FLOCK_JOB - 1) / FLOCK_JOB;
}

static inline int flock_job_end(const flock_t *flock, int job) {
    return int_min(flock->count, (job + 1) * FLOCK_JOB);
}

// Comes before a job's step.
void flock_tend_job(const flock_t *flock, const flock_forces_t *forces, int job);

// Copies `count` trackers toward the start.
void flock_copy(const flock_t *flock, int to, int from, int count);
