// Where across the road a computer driver wants to be.
#pragma once

#include "games/race/rules/state.h"

// How far to the right of the line to drive: toward stops and boost strips, and clear of buses,
// hazards, oil and bad surfaces. `habit` is where it goes when nothing is about.
float lanes_choose(const race_t *race, int index, float habit);
