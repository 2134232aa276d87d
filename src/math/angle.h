// Angles in radians, and our own trigonometry: libm's differs between machines.
#pragma once

#include "math/vec2.h"

#define ANGLE_PI 3.14159265358979f
#define ANGLE_TURN (2 * ANGLE_PI)
#define ANGLE_DEGREE (ANGLE_PI / 180)

// Into [-pi, pi].
float angle_wrap(float angle);

// The signed turn from one angle to another along the shorter arc.
float angle_between(float from, float to);

// The unit vector (cos, sin).
vec2_t angle_direction(float angle);
float angle_sin(float angle);
float angle_cos(float angle);

// Polar to Cartesian, and back with vec2_length. The zero vector has angle 0.
vec2_t angle_polar(float angle, float length);
float angle_of(vec2_t v);
