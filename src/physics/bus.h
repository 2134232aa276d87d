// The drifting bus.
#pragma once

#include "physics/body.h"

#include <stdbool.h>

enum { BUS_WHEELS = 4 };

typedef enum { BUS_BRAKE_FIXED, BUS_BRAKE_PROPORTIONAL } bus_brake_t;

// The share of its speed that a bus keeps each tick.
typedef struct {
    float forward, sideways;
} bus_grip_t;

typedef struct {
    float thrust, top_speed;
    bus_brake_t brake;
    float brake_strength;
    float stop_speed; // of a proportional brake
    bus_grip_t road, grass;
    float skid_speed; // sliding sideways faster than this lays rubber
} bus_handling_t;

typedef struct {
    body_t body;
    float heading; // in [-pi, pi]
} bus_t;

typedef struct {
    float turn;            // radians
    float throttle, brake; // 0 to 1
    int wheels_on_grass;
} bus_input_t;

// The standard bus, with either kind of brake.
bus_handling_t bus_standard(bus_brake_t brake);

// One tick: turn, thrust, cap, brake, grip, move. Returns whether it lays rubber.
bool bus_step(bus_t *bus, const bus_handling_t *handling, bus_input_t input);

// Where the wheels stand, `reach.x` ahead and behind and `reach.y` to each side: front left, front
// right, rear left, rear right.
void bus_wheels(const bus_t *bus, vec2_t reach, vec2_t wheels[BUS_WHEELS]);
