// What each wheel stands on: road, grass, or a patch of something else.
#pragma once

#include "games/race/rules/state.h"

// Where a patch lies at this tick of the race's clock. Only the tide's move.
road_patch_t surfaces_patch_at(const race_layout_t *layout, int patch, int clock);

// Samples the ground under the bus's wheels. Sets its `surface` and `input.wheels_on_grass`, and
// gives `handling` the mean road grip of the wheels that are not on grass.
void surfaces_feel(race_t *race, int index, bus_handling_t *handling);
