// Rubber, smoke, dust, sparks and confetti.
#pragma once

#include "games/race/draw/stage.h"

void effects_follow(stage_t *stage, const race_t *race);
