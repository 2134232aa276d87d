// The garage: each player picks a bus and a way to steer, on a card where their pane will be.
#pragma once

#include "games/race/draw/art.h"
#include "games/race/rules/state.h"

void choose_draw(const race_art_t *art, const race_t *race, const game_frame_t *frame);
