// Gravity wells. The pull falls off as 1/distance, so a circular orbit has speed sqrt(mass) at any
// radius.
#pragma once

#include "physics/body.h"

typedef struct {
    vec2_t position;
    float mass;
} well_t;

// The sum of all pulls at `position`, cut to `max_acceleration`.
vec2_t well_pull(const well_t *wells, int count, vec2_t position, float max_acceleration);

// One tick of free flight. The bounds keep a near miss from flinging the body away.
void well_step(body_t *body, const well_t *wells, int count, float max_acceleration,
               float max_speed);
