// The two kinds of brake. `pedal` runs from 0 to 1 and scales the effect.
#pragma once

#include "math/vec2.h"

// Takes `strength` off the speed, never below zero.
vec2_t brake_fixed(vec2_t velocity, float strength, float pedal);

// Takes the share `strength` off the speed, and stops dead at `stop_speed` or less.
vec2_t brake_proportional(vec2_t velocity, float strength, float stop_speed, float pedal);
