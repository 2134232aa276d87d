#include "base/assert.h"
#include "physics/flock_kernel.h"
#include "physics/flock_pair.h"

// One vector of trackers on its way through a step.
typedef struct {
    pair_t at, heading, turn, wish, aim;
    wide_t speed;
} group_t;

// The forces, spread across the lanes once for a whole range.
typedef struct {
    pair_t targets[FLOCK_MAX_TARGETS], aims[FLOCK_MAX_TARGETS];
    pair_t scares[FLOCK_MAX_SCARES];
    wide_t scare_reach[FLOCK_MAX_SCARES]; // squared
    pair_t wells[FLOCK_MAX_WELLS];
    wide_t well_mass[FLOCK_MAX_WELLS];
    const flock_forces_t *forces;
} spread_t;

// A missing well has no mass, and a missing target is the first again.
static void spread_forces(spread_t *spread, const flock_forces_t *forces) {
    spread->forces = forces;
    for (int i = 0; i < FLOCK_MAX_TARGETS; i++) {
        int target = i < forces->target_count ? i : 0;
        spread->aims[i] = pair_of(forces->aims[target]);
        spread->targets[i] = pair_of(forces->targets[target]);
    }
    for (int i = 0; i < forces->scare_count; i++) {
        spread->scares[i] = pair_of(forces->scares[i].centre);
        spread->scare_reach[i] = wide_of(forces->scares[i].radius * forces->scares[i].radius);
    }
    for (int i = 0; i < FLOCK_MAX_WELLS; i++) {
        flock_well_t well = i < forces->well_count ? forces->wells[i] : (flock_well_t){0};
        spread->wells[i] = pair_of(well.centre);
        spread->well_mass[i] = wide_of(well.mass);
    }
}

WIDE_INLINE pair_t mix_wish(pair_t offset, wide_t toward, wide_t aside) {
    return (pair_t){offset.x * toward - offset.y * aside, offset.y * toward + offset.x * aside};
}

WIDE_INLINE wide_t slope_at(const flock_slope_t *slope, wide_t square) {
    return wide_clamp(wide_of(slope->base) + wide_of(slope->growth) * square, wide_of(slope->least),
                      wide_of(slope->most));
}

// A tracker's side comes from the low digits of its speed, which are as good as random.
WIDE_INLINE pair_t swerve(const flock_swerve_t *how, const group_t *group, wide_t square) {
    wide_t digits = group->speed * wide_of(64);
    wide_t side = digits - wide_from_int(wide_truncate(digits)) - wide_of(how->left_share);
    return mix_wish(group->wish, slope_at(&how->toward, square),
                    wide_flip_sign(slope_at(&how->aside, square), side));
}

WIDE_INLINE pair_t dodge(const flock_dodge_t *how, const group_t *group) {
    wide_t side = pair_cross(group->aim, group->wish);
    wide_mask_t aimed_at =
        wide_less(wide_abs(side), pair_dot(group->aim, group->wish) * wide_of(-how->spread));
    return mix_wish(group->wish, wide_select(aimed_at, wide_of(how->toward), wide_of(1)),
                    wide_keep(aimed_at, wide_flip_sign(wide_of(how->aside), side)));
}

WIDE_INLINE void seek(const spread_t *spread, int count, flock_manner_t manner, group_t *groups) {
    wide_t least[WIDE_WAYS];
    WIDE_EACH(way) {
        groups[way].wish = pair_sub(spread->targets[0], groups[way].at);
        groups[way].aim = spread->aims[0];
        least[way] = pair_dot(groups[way].wish, groups[way].wish);
    }
#pragma GCC unroll 3
    for (int i = 1; i < count; i++) {
        WIDE_EACH(way) {
            pair_t offset = pair_sub(spread->targets[i], groups[way].at);
            wide_t distance = pair_dot(offset, offset);
            wide_mask_t nearer = wide_less(distance, least[way]);
            groups[way].wish = pair_select(nearer, offset, groups[way].wish);
            groups[way].aim = pair_select(nearer, spread->aims[i], groups[way].aim);
            least[way] = wide_min(distance, least[way]);
        }
    }
    WIDE_EACH(way) {
        if (manner == FLOCK_SWERVE) {
            groups[way].wish = swerve(&spread->forces->swerve, &groups[way], least[way]);
        } else if (manner == FLOCK_DODGE) {
            groups[way].wish = dodge(&spread->forces->dodge, &groups[way]);
        }
    }
}

WIDE_INLINE void flee(const spread_t *spread, int count, group_t *groups) {
    pair_t sharp[WIDE_WAYS];
    WIDE_EACH(way) {
        pair_t doubled = pair_rotate(groups[way].turn, groups[way].turn);
        sharp[way] = pair_rotate(doubled, doubled);
    }
    for (int i = 0; i < count; i++) {
        WIDE_EACH(way) {
            pair_t away = pair_sub(groups[way].at, spread->scares[i]);
            wide_mask_t scared = wide_less(pair_dot(away, away), spread->scare_reach[i]);
            groups[way].wish = pair_select(scared, away, groups[way].wish);
            groups[way].turn = pair_select(scared, sharp[way], groups[way].turn);
        }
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

// Only the sideways part of a pull turns a tracker. Both pulls are put over one denominator, since
// a division costs a Pi as much as ten multiplications. The bend is small, so the first terms of
// its sine and cosine will do.
WIDE_INLINE pair_t bend(const spread_t *spread, const group_t *group) {
    _Static_assert(FLOCK_MAX_WELLS == 2, "one fraction holds both");
    pair_t first = pair_sub(spread->wells[0], group->at);
    pair_t second = pair_sub(spread->wells[1], group->at);
    wide_t first_range = pair_dot(first, first) + wide_of(1e-3f);
    wide_t second_range = pair_dot(second, second) + wide_of(1e-3f);
    wide_t pull = pair_cross(group->heading, first) * (spread->well_mass[0] * second_range) +
                  pair_cross(group->heading, second) * (spread->well_mass[1] * first_range);
    wide_t angle = wide_clamp(pull / (first_range * second_range * group->speed),
                              wide_of(-FLOCK_MAX_BEND), wide_of(FLOCK_MAX_BEND));
    return (pair_t){wide_of(1) - wide_of(0.5f) * angle * angle, angle};
}

WIDE_INLINE group_t group_load(const flock_t *flock, ptrdiff_t index) {
    group_t group = {.at = pair_load(flock->x, flock->y, index),
                     .heading = pair_load(flock->heading_x, flock->heading_y, index),
                     .turn = pair_load(flock->turn_cos, flock->turn_sin, index),
                     .speed = wide_load(flock->speed + index)};
    group.wish = group.heading;
    return group;
}

// Seven streams at once are more than a processor's own prefetcher keeps up with.
WIDE_INLINE void fetch_ahead(const flock_t *flock, ptrdiff_t index) {
    wide_prefetch(flock->x + index);
    wide_prefetch(flock->y + index);
    wide_prefetch(flock->heading_x + index);
    wide_prefetch(flock->heading_y + index);
    wide_prefetch(flock->turn_cos + index);
    wide_prefetch(flock->turn_sin + index);
    wide_prefetch(flock->speed + index);
}

WIDE_INLINE void group_move(const flock_t *flock, ptrdiff_t index, const group_t *group) {
    wide_store(flock->heading_x + index, group->heading.x);
    wide_store(flock->heading_y + index, group->heading.y);
    wide_store(flock->x + index, group->at.x + group->heading.x * group->speed);
    wide_store(flock->y + index, group->at.y + group->heading.y * group->speed);
}

// Inlined with constant counts for the common cases, which then have no inner loops.
WIDE_INLINE void step_range(flock_t flock, const spread_t *spread, int targets, int scares,
                            bool wells, flock_manner_t manner, int begin, int end) {
    for (ptrdiff_t i = begin; i < end; i += WIDE_STRIDE) {
        group_t groups[WIDE_WAYS];
        pair_t bends[WIDE_WAYS];
        WIDE_EACH(way) {
            groups[way] = group_load(&flock, i + way * WIDE_LANES);
        }
        fetch_ahead(&flock, i);
        if (targets) {
            seek(spread, targets, manner, groups);
        }
        if (scares) {
            flee(spread, scares, groups);
        }
        // The pull is taken from the old heading, so that steering need not wait for it.
        WIDE_EACH(way) {
            bends[way] = wells ? bend(spread, &groups[way]) : groups[way].turn;
        }
        WIDE_EACH(way) {
            groups[way].heading = steer(groups[way].heading, groups[way].wish, groups[way].turn);
        }
        WIDE_EACH(way) {
            groups[way].heading =
                wells ? pair_rotate(groups[way].heading, bends[way]) : groups[way].heading;
        }
        WIDE_EACH(way) {
            group_move(&flock, i + way * WIDE_LANES, &groups[way]);
        }
    }
}

KERNEL_LOOP void step_chase(const flock_t *flock, const spread_t *spread, int begin, int end) {
    spread_t local = {.targets = {spread->targets[0]}};
    step_range(*flock, &local, 1, 0, false, FLOCK_CHASE, begin, end);
}

KERNEL_LOOP void step_bent(const flock_t *flock, const spread_t *spread, int begin, int end) {
    step_range(*flock, spread, 1, 0, true, FLOCK_CHASE, begin, end);
}

KERNEL_LOOP void coast(const flock_t *flock, int begin, int end) {
    const flock_t arrays = *flock;
    for (ptrdiff_t i = begin; i < end; i += WIDE_STRIDE) {
        pair_t at[WIDE_WAYS], heading[WIDE_WAYS];
        wide_t speed[WIDE_WAYS];
        fetch_ahead(&arrays, i);
        WIDE_EACH(way) {
            at[way] = pair_load(arrays.x, arrays.y, i + way * WIDE_LANES);
            heading[way] = pair_load(arrays.heading_x, arrays.heading_y, i + way * WIDE_LANES);
            speed[way] = wide_load(arrays.speed + i + way * WIDE_LANES);
        }
        WIDE_EACH(way) {
            wide_store(arrays.x + i + way * WIDE_LANES, at[way].x + heading[way].x * speed[way]);
            wide_store(arrays.y + i + way * WIDE_LANES, at[way].y + heading[way].y * speed[way]);
        }
    }
}

// A loop for each common case, and one for all the rest.
WIDE_INLINE void steer_as(const flock_t *flock, const spread_t *spread, flock_manner_t manner,
                          int begin, int end) {
    const flock_forces_t *forces = spread->forces;
    int targets = forces->target_count;
    if (forces->scare_count > 0 || forces->well_count == 0 || targets == 0) {
        step_range(*flock, spread, targets, forces->scare_count, forces->well_count > 0, manner,
                   begin, end);
    } else if (targets == 1) {
        step_range(*flock, spread, 1, 0, true, manner, begin, end);
    } else if (targets == 2) {
        step_range(*flock, spread, 2, 0, true, manner, begin, end);
    } else {
        step_range(*flock, spread, FLOCK_MAX_TARGETS, 0, true, manner, begin, end);
    }
}

static void steer_range(const flock_t *flock, const flock_forces_t *forces, int begin, int end) {
    const flock_forces_t own = *forces;
    spread_t spread;
    spread_forces(&spread, &own);
    if (own.manner == FLOCK_SWERVE) {
        steer_as(flock, &spread, FLOCK_SWERVE, begin, end);
    } else if (own.manner == FLOCK_DODGE) {
        steer_as(flock, &spread, FLOCK_DODGE, begin, end);
    } else if (own.target_count != 1 || own.scare_count > 0) {
        steer_as(flock, &spread, FLOCK_CHASE, begin, end);
    } else if (own.well_count > 0) {
        step_bent(flock, &spread, begin, end);
    } else {
        step_chase(flock, &spread, begin, end);
    }
}

static void step(const flock_t *flock, const flock_forces_t *forces, int begin, int end) {
    ASSERT(begin % FLOCK_BLOCK == 0 && forces->target_count <= FLOCK_MAX_TARGETS);
    ASSERT(forces->scare_count <= FLOCK_MAX_SCARES && forces->well_count <= FLOCK_MAX_WELLS);
    if (forces->bones) {
        KERNEL_NAME(flock_form)(flock, forces, begin, end);
    } else if (!forces->take_turns) {
        steer_range(flock, forces, begin, end);
    } else {
        for (; begin < end; begin += FLOCK_BLOCK) {
            if (((unsigned)begin / FLOCK_BLOCK + flock->ticks) % 2) {
                coast(flock, begin, int_min(begin + FLOCK_BLOCK, end));
            } else {
                steer_range(flock, forces, begin, int_min(begin + FLOCK_BLOCK, end));
            }
        }
    }
}

// One Newton step toward length 1, which is all that rounding and bends call for.
static void renormalise(const flock_t *flock, int begin, int end) {
    float *x = flock->heading_x, *y = flock->heading_y;
    for (int i = begin; i < end; i += WIDE_LANES) {
        pair_t heading = pair_load(x, y, i);
        wide_t factor = wide_of(1.5f) - wide_of(0.5f) * pair_dot(heading, heading);
        wide_store(x + i, heading.x * factor);
        wide_store(y + i, heading.y * factor);
    }
}

static void find_cells(const flock_t *flock, vec2_t scale, int begin, int end, int32_t *cells) {
    const float *x = flock->x, *y = flock->y;
    wide_t first = wide_of(0), last = wide_of(FLOCK_GRID - 1);
    for (ptrdiff_t i = begin; i < end; i += WIDE_STRIDE) {
        pair_t at[WIDE_WAYS];
        WIDE_EACH(way) {
            at[way] = pair_load(x, y, i + way * WIDE_LANES);
        }
        WIDE_EACH(way) {
            wide_int_t column =
                wide_truncate(wide_clamp(at[way].x * wide_of(scale.x), first, last));
            wide_int_t row = wide_truncate(wide_clamp(at[way].y * wide_of(scale.y), first, last));
            wide_int_store(cells + i - begin + way * WIDE_LANES,
                           row * wide_int_of(FLOCK_GRID) + column);
        }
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

const flock_kernel_t KERNEL_NAME(flock_kernel) = {step, renormalise, find_cells, count_near};
