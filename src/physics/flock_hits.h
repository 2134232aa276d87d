// Collisions between a flock and many moving discs, found in the same pass that moves it. A coarse
// grid rules out most trackers with one look-up. The rest get an exact test of both paths over the
// tick, so nothing tunnels at any speed.
#pragma once

#include "physics/flock.h"

enum { FLOCK_MAX_TRAPS = 128 };

// A disc that moves in a straight line during the tick and removes every tracker that it touches.
typedef struct {
    vec2_t from, to;
    float radius;
    int caught;    // set by the step; a tracker that touches several counts for the first
    vec2_t sample; // set by the step: where one of those was
} flock_trap_t;

typedef struct flock_hits flock_hits_t;

size_t flock_hits_memory(int capacity);

// The grid covers (0, 0) to `field`. Collisions outside it are found too, more slowly.
flock_hits_t *flock_hits_create(arena_t *arena, int capacity, vec2_t field);

// Has later steps call `visit`, on any thread, for each block of trackers that has just moved and
// is still in the cache, those about to be caught included. NULL stops it.
typedef void flock_visit_fn(const void *context, const flock_t *flock, int begin, int end);
void flock_hits_visit(flock_hits_t *hits, flock_visit_fn *visit, const void *context);

// flock_step, then the removal of those that were caught.
void flock_hits_step(flock_hits_t *hits, flock_t *flock, const flock_forces_t *forces,
                     flock_trap_t *traps, int trap_count);
