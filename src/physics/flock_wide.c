#include "math/wide.h"
#include "physics/flock_kernel.h"

typedef struct {
    wide_t x, y;
} pair_t;

// The forces, spread across the lanes once for a whole range.
typedef struct {
    pair_t targets[FLOCK_MAX_TARGETS];
    pair_t scares[FLOCK_MAX_SCARES];
    wide_t scare_reach[FLOCK_MAX_SCARES]; // squared
    pair_t wells[FLOCK_MAX_WELLS];
    wide_t well_mass[FLOCK_MAX_WELLS];
} spread_t;

WIDE_INLINE pair_t pair_of(vec2_t v) {
    return (pair_t){wide_of(v.x), wide_of(v.y)};
}

WIDE_INLINE pair_t pair_load(const float *x, const float *y, int index) {
    return (pair_t){wide_load(x + index), wide_load(y + index)};
}

WIDE_INLINE pair_t pair_sub(pair_t a, pair_t b) {
    return (pair_t){a.x - b.x, a.y - b.y};
}

WIDE_INLINE wide_t pair_dot(pair_t a, pair_t b) {
    return a.x * b.x + a.y * b.y;
}

WIDE_INLINE wide_t pair_cross(pair_t a, pair_t b) {
    return a.x * b.y - a.y * b.x;
}

WIDE_INLINE pair_t pair_rotate(pair_t v, pair_t turn) {
    return (pair_t){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

WIDE_INLINE pair_t pair_select(wide_mask_t mask, pair_t yes, pair_t no) {
    return (pair_t){wide_select(mask, yes.x, no.x), wide_select(mask, yes.y, no.y)};
}

static void spread_forces(spread_t *spread, const flock_forces_t *forces) {
    for (int i = 0; i < forces->target_count; i++) {
        spread->targets[i] = pair_of(forces->targets[i]);
    }
    for (int i = 0; i < forces->scare_count; i++) {
        spread->scares[i] = pair_of(forces->scares[i].centre);
        spread->scare_reach[i] = wide_of(forces->scares[i].radius * forces->scares[i].radius);
    }
    for (int i = 0; i < forces->well_count; i++) {
        spread->wells[i] = pair_of(forces->wells[i].centre);
        spread->well_mass[i] = wide_of(forces->wells[i].mass);
    }
}

WIDE_INLINE pair_t toward_nearest(const spread_t *spread, int count, pair_t at) {
    pair_t best = pair_sub(spread->targets[0], at);
    wide_t least = pair_dot(best, best);
    for (int i = 1; i < count; i++) {
        pair_t offset = pair_sub(spread->targets[i], at);
        wide_t distance = pair_dot(offset, offset);
        best = pair_select(wide_less(distance, least), offset, best);
        least = wide_min(distance, least);
    }
    return best;
}

WIDE_INLINE void flee(const spread_t *spread, int count, pair_t at, pair_t *wish, pair_t *turn) {
    pair_t doubled = pair_rotate(*turn, *turn);
    pair_t sharp = pair_rotate(doubled, doubled);
    for (int i = 0; i < count; i++) {
        pair_t away = pair_sub(at, spread->scares[i]);
        wide_mask_t scared = wide_less(pair_dot(away, away), spread->scare_reach[i]);
        *wish = pair_select(scared, away, *wish);
        *turn = pair_select(scared, sharp, *turn);
    }
}

// The sine of (error - turn) is positive just when the error is the larger.
WIDE_INLINE pair_t steer(pair_t heading, pair_t wish, pair_t turn) {
    wide_t side = pair_cross(heading, wish);
    wide_mask_t off = wide_less(pair_dot(heading, wish) * turn.y, wide_abs(side) * turn.x);
    pair_t rotation = {wide_select(off, turn.x, wide_of(1)),
                       wide_keep(off, wide_flip_sign(turn.y, side))};
    return pair_rotate(heading, rotation);
}

// Only the sideways part of a pull turns a tracker. The bend is small, so the first terms of its
// sine and cosine will do.
WIDE_INLINE pair_t bend(const spread_t *spread, int count, pair_t at, pair_t heading,
                        wide_t speed) {
    wide_t angle = wide_of(0);
    for (int i = 0; i < count; i++) {
        pair_t inward = pair_sub(spread->wells[i], at);
        wide_t softened = pair_dot(inward, inward) * speed + wide_of(1e-3f);
        angle += wide_clamp(spread->well_mass[i] * pair_cross(heading, inward) / softened,
                            wide_of(-FLOCK_MAX_BEND), wide_of(FLOCK_MAX_BEND));
    }
    return pair_rotate(heading, (pair_t){wide_of(1) - wide_of(0.5f) * angle * angle, angle});
}

// One Newton step toward length 1, which is all that rounding and a bend call for.
WIDE_INLINE pair_t renormalise(pair_t heading) {
    wide_t factor = wide_of(1.5f) - wide_of(0.5f) * pair_dot(heading, heading);
    return (pair_t){heading.x * factor, heading.y * factor};
}

// Inlined with constant counts for the common cases, which then have no inner loops.
WIDE_INLINE void step_range(flock_t flock, const spread_t *spread, int targets, int scares,
                            int wells, int begin, int end) {
    for (int i = begin; i < end; i += WIDE_LANES) {
        pair_t at = pair_load(flock.x, flock.y, i);
        pair_t heading = pair_load(flock.heading_x, flock.heading_y, i);
        pair_t turn = pair_load(flock.turn_cos, flock.turn_sin, i);
        wide_t speed = wide_load(flock.speed + i);
        pair_t wish = targets ? toward_nearest(spread, targets, at) : heading;
        if (scares) {
            flee(spread, scares, at, &wish, &turn);
        }
        heading = steer(heading, wish, turn);
        if (wells) {
            heading = bend(spread, wells, at, heading, speed);
        }
        heading = renormalise(heading);
        wide_store(flock.heading_x + i, heading.x);
        wide_store(flock.heading_y + i, heading.y);
        wide_store(flock.x + i, at.x + heading.x * speed);
        wide_store(flock.y + i, at.y + heading.y * speed);
    }
}

static void step(const flock_t *flock, const flock_forces_t *forces, int begin, int end) {
    spread_t spread = {0};
    spread_forces(&spread, forces);
    int targets = forces->target_count, scares = forces->scare_count, wells = forces->well_count;
    if (targets == 1 && !scares && !wells) {
        step_range(*flock, &spread, 1, 0, 0, begin, end);
    } else {
        step_range(*flock, &spread, targets, scares, wells, begin, end);
    }
}

static void find_cells(const flock_t *flock, vec2_t scale, int begin, int end, int32_t *cells) {
    const float *x = flock->x, *y = flock->y;
    wide_t first = wide_of(0), last = wide_of(FLOCK_GRID - 1);
    for (int i = begin; i < end; i += WIDE_LANES) {
        pair_t at = pair_load(x, y, i);
        wide_int_t column = wide_truncate(wide_clamp(at.x * wide_of(scale.x), first, last));
        wide_int_t row = wide_truncate(wide_clamp(at.y * wide_of(scale.y), first, last));
        wide_int_store(cells + i - begin, row * wide_int_of(FLOCK_GRID) + column);
    }
}

WIDE_INLINE wide_mask_t is_near(const flock_t *flock, int index, vec2_t centre, float radius) {
    pair_t offset = pair_sub(pair_load(flock->x, flock->y, index), pair_of(centre));
    return wide_less(pair_dot(offset, offset), wide_of(radius * radius));
}

static int count_near(const flock_t *flock, vec2_t centre, float radius) {
    int whole = flock->count / WIDE_LANES * WIDE_LANES, count = 0;
    wide_int_t sums = wide_int_of(0);
    for (int i = 0; i < whole; i += WIDE_LANES) {
        sums += (wide_int_t)is_near(flock, i, centre, radius) & wide_int_of(1);
    }
    int32_t lanes[WIDE_LANES];
    wide_int_store(lanes, sums);
    for (int lane = 0; lane < WIDE_LANES; lane++) {
        count += lanes[lane];
    }
    unsigned rest = wide_mask_bits(is_near(flock, whole, centre, radius));
    return count + __builtin_popcount(rest & wide_live_bits(flock->count - whole));
}

const flock_kernel_t KERNEL_NAME(flock_kernel) = {step, find_cells, count_near};
