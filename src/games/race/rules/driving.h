// From controls to motion. Players and computer drivers both come through here.
#pragma once

#include "games/race/rules/state.h"

#define DRIVING_RAMP_HALF_LENGTH 28.0f
#define DRIVING_RAMP_HALF_WIDTH 46.0f

// One tick of one bus. `steering` is a STEERING_ style.
void driving_step(race_t *race, int index, controls_t controls, int steering);

// Radians a tick at full lock, at the bus's present speed.
float driving_turn_rate(const race_t *race, int index);

// Where to hold the stick, -1 to 1, to come round to `heading` without swinging past it.
float driving_stick_toward(const race_t *race, int index, float heading);
