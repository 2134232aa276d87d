// The step of a formation: each tracker is drawn to its place by a damped spring.
#include "physics/flock_kernel.h"
#include "physics/flock_pair.h"

#define STIFFNESS 0.13f
#define KEPT_SPEED 0.66f
#define SCARE_PUSH 0.5f

typedef float lanes_t __attribute__((vector_size(WIDE_LANES * sizeof(float))));

typedef struct {
    pair_t origin, axis;
} bones_t;

WIDE_INLINE wide_t wide_from_lanes(lanes_t lanes) {
    wide_t value;
    memcpy(&value, &lanes, sizeof value);
    return value;
}

WIDE_INLINE bones_t gather(const flock_bone_t *bones, wide_int_t indices) {
    int32_t index[WIDE_LANES];
    wide_int_store(index, indices);
    lanes_t origin_x = {0}, origin_y = {0}, axis_x = {0}, axis_y = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < WIDE_LANES; lane++) {
        const flock_bone_t *bone = &bones[index[lane]];
        origin_x[lane] = bone->origin.x;
        origin_y[lane] = bone->origin.y;
        axis_x[lane] = bone->axis.x;
        axis_y[lane] = bone->axis.y;
    }
    return (bones_t){{wide_from_lanes(origin_x), wide_from_lanes(origin_y)},
                     {wide_from_lanes(axis_x), wide_from_lanes(axis_y)}};
}

// Those in the padding were once in the formation too, or are zero, so their bones exist.
WIDE_INLINE pair_t home_of(const flock_t *flock, const flock_forces_t *forces, ptrdiff_t index) {
    pair_t place = pair_load(flock->place_x, flock->place_y, index);
    wide_int_t indices = wide_truncate(place.x * wide_of(1.0f / FLOCK_BONE_SPAN));
    bones_t bones = gather(forces->bones, indices);
    place.x -= (wide_from_int(indices) + wide_of(0.5f)) * wide_of(FLOCK_BONE_SPAN);
    place.x *= wide_of(forces->mirror);
    place = pair_rotate(place, bones.axis);
    return (pair_t){place.x + bones.origin.x, place.y + bones.origin.y};
}

// The longer side plus this much of the shorter is never less than the true length.
WIDE_INLINE pair_t limit(pair_t v) {
    wide_t x = wide_abs(v.x), y = wide_abs(v.y), most = wide_of(FLOCK_FORM_SPEED);
    wide_t factor = most / wide_max(wide_max(x, y) + wide_of(0.42f) * wide_min(x, y), most);
    return (pair_t){v.x * factor, v.y * factor};
}

void KERNEL_NAME(flock_form)(const flock_t *flock, const flock_forces_t *forces, int begin,
                             int end) {
    const flock_t arrays = *flock;
    const flock_forces_t own = *forces;
    for (ptrdiff_t i = begin; i < end; i += WIDE_LANES) {
        pair_t at = pair_load(arrays.x, arrays.y, i);
        pair_t heading = pair_load(arrays.heading_x, arrays.heading_y, i);
        pair_t pull = pair_sub(home_of(&arrays, &own, i), at);
        for (int scare = 0; scare < own.scare_count; scare++) {
            pair_t away = pair_sub(at, pair_of(own.scares[scare].centre));
            wide_t reach = wide_of(own.scares[scare].radius);
            pull = pair_select(wide_less(pair_dot(away, away), reach * reach),
                               (pair_t){away.x * wide_of(SCARE_PUSH), away.y * wide_of(SCARE_PUSH)},
                               pull);
        }
        heading = limit((pair_t){heading.x * wide_of(KEPT_SPEED) + pull.x * wide_of(STIFFNESS),
                                 heading.y * wide_of(KEPT_SPEED) + pull.y * wide_of(STIFFNESS)});
        // Keeps a heading at rest from dying away into subnormal numbers, which are slow.
        heading.x += wide_of(1e-6f);
        heading.y += wide_of(1e-6f);
        wide_t speed = wide_load(arrays.speed + i);
        wide_store(arrays.heading_x + i, heading.x);
        wide_store(arrays.heading_y + i, heading.y);
        wide_store(arrays.x + i, at.x + heading.x * speed);
        wide_store(arrays.y + i, at.y + heading.y * speed);
    }
}
