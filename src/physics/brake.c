#include "physics/brake.h"

vec2_t brake_fixed(vec2_t velocity, float strength, float pedal) {
    if (pedal <= 0) {
        return velocity;
    }
    float speed = vec2_length(velocity);
    float left = speed - strength * pedal;
    return left > 0 ? vec2_scale(velocity, left / speed) : vec2(0, 0);
}

vec2_t brake_proportional(vec2_t velocity, float strength, float stop_speed, float pedal) {
    if (pedal <= 0) {
        return velocity;
    }
    velocity = vec2_scale(velocity, 1 - strength * pedal);
    return vec2_length(velocity) > stop_speed ? velocity : vec2(0, 0);
}
