#include "physics/well.h"

vec2_t well_pull(const well_t *wells, int count, vec2_t position, float max_acceleration) {
    vec2_t pull = vec2(0, 0);
    for (int i = 0; i < count; i++) {
        vec2_t away = vec2_sub(position, wells[i].position);
        pull = vec2_step(pull, away, -wells[i].mass / float_max(vec2_dot(away, away), 1e-6f));
    }
    return vec2_limit(pull, max_acceleration);
}

void well_step(body_t *body, const well_t *wells, int count, float max_acceleration,
               float max_speed) {
    vec2_t pull = well_pull(wells, count, body->position, max_acceleration);
    body->velocity = vec2_limit(vec2_add(body->velocity, pull), max_speed);
    body->position = vec2_add(body->position, body->velocity);
}
