// What one player's camera sees.
#pragma once

#include "games/race/draw/scene.h"

void world_draw(const scene_t *scene, const race_t *race, const race_view_t *view);
