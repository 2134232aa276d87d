#include "physics/fall.h"

void fall_step(body_t *body, float gravity) {
    body_step(body, vec2(0, gravity));
}

void fall_sink(body_t *body, float rate) {
    body->velocity.y = rate;
    fall_step(body, 0);
}

void fall_jump(body_t *body, float speed) {
    fall_sink(body, -speed);
}

bool fall_land(body_t *body, float ground) {
    // Working back to the last position rounds; without slack a resting body could slip through.
    const float slack = 0.01f;
    float before = body->position.y - body->velocity.y;
    if (body->velocity.y < 0 || body->position.y < ground || before > ground + slack) {
        return false;
    }
    body->position.y = ground;
    body->velocity.y = 0;
    return true;
}
