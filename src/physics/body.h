// Something that moves. Units are world pixels and ticks throughout physics/, and every rule takes
// its constants as parameters.
#pragma once

#include "math/vec2.h"

typedef struct {
    vec2_t position, velocity;
} body_t;

// Semi-implicit Euler: acceleration, then velocity, then position.
static inline void body_step(body_t *body, vec2_t acceleration) {
    body->velocity = vec2_add(body->velocity, acceleration);
    body->position = vec2_add(body->position, body->velocity);
}
