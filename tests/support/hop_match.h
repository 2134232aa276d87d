// A game of Hop for tests to look into and push about.
#pragma once

#include "games/games.h"
#include "games/hop/rules/rules.h"

// Ends the one before. `stage` counts from 0, and is past its opening pause.
hop_t *hop_match_start(uint64_t seed, int seats, int stage, int shape);

// One tick with these controls for the first seat; the others stand still.
game_events_t hop_match_tick(hop_t *game, controls_t controls);

// A bot plays the first seat until the game is over or `stage` begins. Returns the ticks taken.
int hop_match_play(hop_t *game, bot_t bot, int stage);
