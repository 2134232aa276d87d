// Something that trails its target.
#pragma once

#include "math/vec2.h"

// Closes `share` of the distance; the reference is a quarter.
static inline vec2_t follower_step(vec2_t position, vec2_t target, float share) {
    return vec2_lerp(position, target, share);
}
