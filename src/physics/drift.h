// A ship's drift: it keeps its velocity whichever way it points.
#pragma once

#include "math/vec2.h"

// Adds `thrust` along the unit vector `facing`, then caps the speed, keeping its direction.
vec2_t drift_thrust(vec2_t velocity, vec2_t facing, float thrust, float top_speed);

// What leaves one edge of a field from (0, 0) to `size` enters at the opposite one.
vec2_t drift_wrap(vec2_t position, vec2_t size);
