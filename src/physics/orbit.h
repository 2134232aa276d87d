// Scripted circles: asteroids, and bodies that a well has captured.
#pragma once

#include "math/vec2.h"

typedef struct {
    float radius, angle;
    float rate; // radians a tick
} orbit_t;

vec2_t orbit_position(const orbit_t *orbit, vec2_t centre);

// Advances one tick and returns the new position.
vec2_t orbit_step(orbit_t *orbit, vec2_t centre);

// The circle for a body captured at `position`, starting on the side where it fell in.
orbit_t orbit_capture(vec2_t position, vec2_t centre, float radius, float rate);

// A captured body's colour: from 0 up to 1 and down again every `period` ticks.
float orbit_colour_cycle(int tick, int period);
