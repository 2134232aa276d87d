// A game of Hop for tests to look into and push about.
#pragma once

#include "games/games.h"
#include "games/hop/rules/rules.h"

// Ends the one before. It cannot be drawn.
hop_t *hop_match_open(const game_options_t *options);
hop_t *hop_match_open_drawn(const game_options_t *options, const parallel_t *parallel);

// The same in Stages, with seed 1. `stage` counts from 0, and is past its opening pause.
hop_t *hop_match_start(int rules, int seats, int stage, int shape);

// One tick with these controls for the first seat; the others stand still.
game_events_t hop_match_tick(hop_t *game, controls_t controls);

void hop_match_hold(hop_t *game, controls_t controls, int ticks);

// One tick with a bot in every seat.
void hop_match_tick_bots(hop_t *game, bot_t bots[SEAT_COUNT]);

// A bot plays the first seat until the game is over or `stage` begins. Returns the ticks taken.
int hop_match_play(hop_t *game, bot_t bot, int stage);
