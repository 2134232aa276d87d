// The results of a race and the standings of a cup, on a panel over the picture.
#pragma once

#include "games/race/draw/art.h"
#include "games/race/rules/state.h"

void tables_draw(const race_art_t *art, const race_t *race, const game_frame_t *frame);
