// Turning to face something.
#pragma once

#include "math/vec2.h"

// The new heading, turned toward the direction `toward` along the shorter arc by at most
// `max_turn`; ANGLE_PI faces it at once. A zero direction leaves it as it is.
float turret_turn(float heading, vec2_t toward, float max_turn);
