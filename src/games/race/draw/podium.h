// The end of a cup: the best three on their steps.
#pragma once

#include "games/race/rules/state.h"

bool podium_showing(const race_t *race);
void podium_draw(const race_t *race, const game_frame_t *frame);
