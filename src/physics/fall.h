// Falling, sinking and jumping.
#pragma once

#include "physics/body.h"

#include <stdbool.h>

// One tick of gathering speed.
void fall_step(body_t *body, float gravity);

// One tick at a constant rate.
void fall_sink(body_t *body, float rate);

// Sets the upward speed and moves at once; it takes the place of that tick's fall_step.
void fall_jump(body_t *body, float speed);

// Stops a body whose last step brought it down onto or through `ground`.
bool fall_land(body_t *body, float ground);
