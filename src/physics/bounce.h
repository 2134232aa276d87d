// Round bodies bouncing in a box.
#pragma once

#include "physics/body.h"

enum { BOUNCE_LEFT = 1, BOUNCE_RIGHT = 2, BOUNCE_TOP = 4, BOUNCE_FLOOR = 8 };

// Call after moving. A body that has passed a wall by some depth is moved back by twice that, and
// that part of its velocity changes sign. Returns the walls that it hit. For a box open at the top,
// put low.y far away.
int bounce_in_box(body_t *body, float radius, vec2_t low, vec2_t high);
