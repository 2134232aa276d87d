// What one player's camera sees.
#pragma once

#include "games/race/draw/stage.h"

void world_draw(stage_t *stage, const race_t *race, const view_t *view);
