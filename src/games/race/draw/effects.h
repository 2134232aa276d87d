// Rubber, smoke, dust, sparks and confetti.
#pragma once

#include "games/race/draw/scene.h"

void effects_follow(scene_t *scene, const race_t *race);
