// Bus stops, and the boosts and homing missiles that they give.
#pragma once

#include "games/race/rules/state.h"

enum { ITEMS_BOOST_TICKS = 70, ITEMS_STOP_WAIT_TICKS = 45 };

#define ITEMS_STOP_RADIUS 48.0f
#define ITEMS_MISSILE_SPEED 13.5f

// Uses what the bus carries, if anything.
void items_use(race_t *race, int index);

// Whom a missile from this bus would chase: the nearest ahead in the race, or RACE_NOBODY.
int items_target(const race_t *race, int index);

// Call once all buses have moved: serves the stops and flies the missiles.
void items_step(race_t *race);
