// What a tick of the race sounds like, and feels like in the hand.
#pragma once

#include "games/race/rules/state.h"

void race_sound(const race_t *race, game_events_t *events);
