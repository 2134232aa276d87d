// Counts what shows whether a race was a contest.
#pragma once

#include "games/race/rules/state.h"

void tally_begin(race_t *race);

// Call at the end of each tick of racing.
void tally_step(race_t *race);

// The share of its race for which a bus had no other in a one-player view centred on it.
double tally_alone_share(const race_t *race, int index);
