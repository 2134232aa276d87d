// Steering forces, after Craig Reynolds. Each behaviour gives the desired velocity less the present
// one; blend them by weight (vec2_lerp), then apply the result.
#pragma once

#include "physics/body.h"

typedef struct {
    float mass, max_force, max_speed;
} steering_limits_t;

vec2_t steering_seek(body_t body, vec2_t target, float speed);
vec2_t steering_flee(body_t body, vec2_t threat, float speed);

// Seeks, slowing steadily inside `slowing_radius` to stop on the target.
vec2_t steering_arrive(body_t body, vec2_t target, float speed, float slowing_radius);

// Seeks waypoints[*next], first moving on round the loop if that one is within `reach`.
vec2_t steering_follow(body_t body, const vec2_t *waypoints, int count, int *next, float reach,
                       float speed);

// One tick: cuts the steering to the force, divides by the mass, cuts the speed, and moves.
void steering_apply(body_t *body, vec2_t steering, steering_limits_t limits);
