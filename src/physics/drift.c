#include "physics/drift.h"

vec2_t drift_thrust(vec2_t velocity, vec2_t facing, float thrust, float top_speed) {
    return vec2_limit(vec2_step(velocity, facing, thrust), top_speed);
}

static float wrap(float value, float size) {
    value -= (float)float_floor(value / size) * size;
    // Rounding can land a value just below zero on the far edge itself.
    return value >= 0 && value < size ? value : 0;
}

vec2_t drift_wrap(vec2_t position, vec2_t size) {
    return vec2(wrap(position.x, size.x), wrap(position.y, size.y));
}
