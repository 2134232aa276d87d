// What one player's camera sees.
#pragma once

#include "games/race/draw/scene.h"

void world_draw(scene_t *scene, const race_t *race, const view_t *view);
