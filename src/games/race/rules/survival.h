// Don't Slow Down: each bus has a fuse that burns while it is under a rising speed, and grows back
// slowly while it is over.
#pragma once

#include "games/race/rules/state.h"

enum { SURVIVAL_GRACE_TICKS = 4 * RACE_SECOND, SURVIVAL_FUSE_TICKS = 4 * RACE_SECOND };

// The speed to stay above: 0 in other modes, and while the buses get going.
float survival_least_speed(const race_t *race);

// One tick for a bus that is racing. Returns whether its fuse has burnt down.
bool survival_burn(race_t *race, int index);
