// Bots play many games of Hop, for `make balance` and the slow suite.
#pragma once

#include "games/games.h"

// Prints each figure beside its target, and returns how many missed. `seeds` is for whole games;
// the shorter trials take a multiple of it.
int hop_survey(int seeds);
