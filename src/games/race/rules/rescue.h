// Balloons carry a lost bus back to the furthest point that it had reached on the road.
#pragma once

#include "games/race/rules/state.h"

enum {
    RESCUE_TICKS = 50,
    RESCUE_LOST_TICKS = 2 * RACE_SECOND,
    RESCUE_WRONG_WAY_TICKS = 3 * RACE_SECOND,
};

// Begins a rescue if the bus has been lost, or going the wrong way, for long enough.
void rescue_consider(race_t *race, int index);

// One tick of being carried, in place of driving.
void rescue_carry(race_t *race, int index);
