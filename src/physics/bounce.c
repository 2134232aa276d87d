#include "physics/bounce.h"

// Returns 1 for the low wall, 2 for the high one.
static int bounce_between(float *position, float *velocity, float low, float high) {
    if (*position < low) {
        *position = float_min(low + (low - *position), high);
        *velocity = float_abs(*velocity);
        return 1;
    }
    if (*position > high) {
        *position = float_max(high - (*position - high), low);
        *velocity = -float_abs(*velocity);
        return 2;
    }
    return 0;
}

int bounce_in_box(body_t *body, float radius, vec2_t low, vec2_t high) {
    int sides =
        bounce_between(&body->position.x, &body->velocity.x, low.x + radius, high.x - radius);
    int ends =
        bounce_between(&body->position.y, &body->velocity.y, low.y + radius, high.y - radius);
    return sides * BOUNCE_LEFT | ends * BOUNCE_TOP;
}
