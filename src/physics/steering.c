#include "physics/steering.h"

vec2_t steering_seek(body_t body, vec2_t target, float speed) {
    vec2_t desired = vec2_scale(vec2_normalise(vec2_sub(target, body.position)), speed);
    return vec2_sub(desired, body.velocity);
}

vec2_t steering_flee(body_t body, vec2_t threat, float speed) {
    return steering_seek(body, threat, -speed);
}

vec2_t steering_arrive(body_t body, vec2_t target, float speed, float slowing_radius) {
    float distance = vec2_distance(body.position, target);
    return steering_seek(body, target,
                         distance < slowing_radius ? speed * distance / slowing_radius : speed);
}

vec2_t steering_follow(body_t body, const vec2_t *waypoints, int count, int *next, float reach,
                       float speed) {
    if (vec2_distance(body.position, waypoints[*next]) < reach) {
        *next = (*next + 1) % count;
    }
    return steering_seek(body, waypoints[*next], speed);
}

void steering_apply(body_t *body, vec2_t steering, steering_limits_t limits) {
    vec2_t force = vec2_limit(steering, limits.max_force);
    body->velocity =
        vec2_limit(vec2_step(body->velocity, force, 1 / limits.mass), limits.max_speed);
    body->position = vec2_add(body->position, body->velocity);
}
