// One homing tracker, such as a missile. physics/flock.h applies the same rule to many at once.
#pragma once

#include "math/vec2.h"

typedef struct {
    vec2_t position;
    float heading;
} tracker_t;

// If the target is more than `turn_rate` off its nose, turns by that much along the shorter arc;
// then moves forward.
void tracker_step(tracker_t *tracker, vec2_t target, float speed, float turn_rate);
