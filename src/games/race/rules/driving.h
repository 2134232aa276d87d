// From controls to motion.
#pragma once

#include "games/race/rules/state.h"

#define DRIVING_RAMP_HALF_LENGTH 28.0f
#define DRIVING_RAMP_HALF_WIDTH 46.0f

// One tick of one bus. `steering` is a STEERING_ style.
void driving_step(race_t *race, int index, controls_t controls, int steering);

// The bus's own, and its passengers'.
float driving_mass(const race_t *race, int index);

// The share of its thrust and brake that its load leaves it.
float driving_lightness(const racer_t *racer);
