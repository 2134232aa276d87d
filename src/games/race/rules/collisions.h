// Buses shove one another, the heavier giving less ground.
#pragma once

#include "games/race/rules/state.h"

// Call once all buses have moved.
void collisions_resolve(race_t *race);
