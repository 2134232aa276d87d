// The buses on offer.
#pragma once

#include "physics/bus.h"

// Ghosts store these numbers: add new buses at the end.
enum { FLEET_CITY, FLEET_COACH, FLEET_SCHOOL, FLEET_DECKER, FLEET_ROCKET, FLEET_MODELS };

enum { FLEET_SPEED, FLEET_GRIP, FLEET_WEIGHT, FLEET_RATINGS, FLEET_BEST_RATING = 5 };

// Every bus has the same footprint.
#define FLEET_WHEEL_REACH ((vec2_t){18, 10})
#define FLEET_HALF_LENGTH 30.0f
#define FLEET_HALF_WIDTH 13.0f

typedef struct {
    const char *title, *blurb;
    float turn_rate; // radians a tick at full lock, from rest
    float mass;
    int ratings[FLEET_RATINGS]; // for the player who chooses
    bus_handling_t handling;
} fleet_model_t;

fleet_model_t fleet_model(int model);
