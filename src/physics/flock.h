// Homing trackers by the million. Each follows the rule in physics/tracker.h, with no trigonometry:
// its heading is a unit vector, cross and dot products choose the turn, and a stored rotation makes
// it. Every kernel and every thread count gives the same bits.
//
// Identical trackers collapse into a dot. Give each its own speed and turn rate: speeds spread
// over 1.5 to 4 and turns over 0.8 to 3.8 degrees flow like a living flock.
//
// A flock may instead be a formation, in which each tracker keeps to a place of its own on a moving
// bone. Those that are destroyed leave a gap in the shape. A flock is one or the other for life.
#pragma once

#include "base/arena.h"
#include "base/parallel.h"
#include "math/kernel.h"
#include "math/vec2.h"

enum { FLOCK_MAX_TARGETS = 4, FLOCK_MAX_SCARES = 6, FLOCK_MAX_WELLS = 2, FLOCK_MAX_BONES = 32 };

// Read the arrays freely. They are padded, so that a kernel may run a little past `count`.
typedef struct {
    float *x, *y;
    float *heading_x, *heading_y; // of length 1, to within FLOCK_STRETCH; any in a formation
    float *speed;
    union {
        float *turn_cos, *place_x;
    };
    union {
        float *turn_sin, *place_y;
    };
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

// Which way a tracker wants to go: so much toward its target, and so much to one side of that.
typedef enum {
    FLOCK_CHASE,  // straight at it
    FLOCK_SWERVE, // by how far away it is, for pincers, rings and weaves
    FLOCK_DODGE,  // out of the way of its aim
} flock_manner_t;

// base + growth * distance * distance, kept from `least` to `most`.
typedef struct {
    float base, growth, least, most;
} flock_slope_t;

typedef struct {
    flock_slope_t toward, aside;
    float left_share; // of the trackers, which always take the other side
} flock_swerve_t;

// What those do that are within a wedge ahead of the target's aim; the rest chase.
typedef struct {
    float spread; // the tangent of half the wedge's angle
    float toward, aside;
} flock_dodge_t;

// A place p on it is at origin + p, after turning and stretching p by `axis`.
typedef struct {
    vec2_t origin, axis;
} flock_bone_t;

typedef struct {
    int bone;
    vec2_t at; // each part within FLOCK_FORM_REACH
} flock_place_t;

enum { FLOCK_FORM_REACH = 512 };
#define FLOCK_FORM_SPEED 9.0f // the most, for an eagerness of 1

typedef struct {
    vec2_t targets[FLOCK_MAX_TARGETS]; // each chases the nearest; with none they fly straight
    flock_scare_t scares[FLOCK_MAX_SCARES];
    flock_well_t wells[FLOCK_MAX_WELLS];
    int target_count, scare_count, well_count;
    flock_manner_t manner;
    flock_swerve_t swerve;
    flock_dodge_t dodge;
    vec2_t aims[FLOCK_MAX_TARGETS]; // of each target, for FLOCK_DODGE; zero if it has none
    // Trackers turn only in every second tick, which halves the cost of steering. Double their
    // turn rates and the wells' masses to make up for it.
    bool take_turns;
    // FLOCK_MAX_BONES of them for a formation, which heeds only these and the scares; else NULL.
    const flock_bone_t *bones;
    float mirror; // multiplies the x of every place: from 1 to -1 turns a figure about
} flock_forces_t;

// How much arena flock_create takes.
size_t flock_memory(int capacity);
flock_t flock_create(arena_t *arena, int capacity, kernel_t kernel, const parallel_t *parallel);

// False when it is full.
bool flock_add(flock_t *flock, flock_member_t member);
// `eagerness`, 0.5 to 1.5, is how closely it follows its place.
bool flock_add_to_formation(flock_t *flock, flock_place_t place, vec2_t position, float eagerness);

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
