// Homing trackers by the million. Each follows the rule in physics/tracker.h, with no trigonometry:
// its heading is a unit vector, cross and dot products choose the turn, and a stored rotation makes
// it. Every kernel and every thread count gives the same bits.
//
// Identical trackers collapse into a dot. Give each its own speed and turn rate: speeds spread
// over 1.5 to 4 and turns over 0.8 to 3.8 degrees flow like a living flock.
#pragma once

#include "base/arena.h"
#include "base/parallel.h"
#include "math/kernel.h"
#include "math/vec2.h"

enum { FLOCK_MAX_TARGETS = 4, FLOCK_MAX_SCARES = 6, FLOCK_MAX_WELLS = 2 };

// Read the arrays freely. They are padded, so that a kernel may run a little past `count`.
typedef struct {
    float *x, *y;
    float *heading_x, *heading_y; // of length 1, to within FLOCK_STRETCH
    float *speed;
    float *turn_cos, *turn_sin;
    int count, capacity;
    float top_speed; // of any that was ever added
    unsigned ticks;
    kernel_t kernel;
    const parallel_t *parallel;
} flock_t;

typedef struct {
    vec2_t position;
    vec2_t heading; // a unit vector
    float speed;    // at least FLOCK_MIN_SPEED
    float turn;     // radians a tick, up to FLOCK_MAX_TURN
} flock_member_t;

#define FLOCK_MIN_SPEED 0.01f
#define FLOCK_MAX_TURN 0.75f

// Trackers within `radius` fly away from the centre, turning four times as sharply as usual.
typedef struct {
    vec2_t centre;
    float radius;
} flock_scare_t;

// Pulls by mass / distance, as in physics/well.h. A tracker keeps its speed, so the pull only bends
// its path, by at most FLOCK_MAX_BEND radians a tick.
typedef struct {
    vec2_t centre;
    float mass;
} flock_well_t;

#define FLOCK_MAX_BEND 0.25f
#define FLOCK_STRETCH 0.01f

typedef struct {
    vec2_t targets[FLOCK_MAX_TARGETS]; // each chases the nearest; with none they fly straight
    flock_scare_t scares[FLOCK_MAX_SCARES];
    flock_well_t wells[FLOCK_MAX_WELLS];
    int target_count, scare_count, well_count;
} flock_forces_t;

// How much arena flock_create takes.
size_t flock_memory(int capacity);
flock_t flock_create(arena_t *arena, int capacity, kernel_t kernel, const parallel_t *parallel);

// False when it is full.
bool flock_add(flock_t *flock, flock_member_t member);

// One tick: every tracker turns, then moves. physics/flock_hits.h has a step that also collides.
void flock_step(flock_t *flock, const flock_forces_t *forces);

int flock_count_near(const flock_t *flock, vec2_t centre, float radius);
uint64_t flock_hash(uint64_t hash, const flock_t *flock);

static inline vec2_t flock_position(const flock_t *flock, int index) {
    return vec2(flock->x[index], flock->y[index]);
}

static inline vec2_t flock_heading(const flock_t *flock, int index) {
    return vec2(flock->heading_x[index], flock->heading_y[index]);
}

static inline vec2_t flock_velocity(const flock_t *flock, int index) {
    return vec2_scale(flock_heading(flock, index), flock->speed[index]);
}
