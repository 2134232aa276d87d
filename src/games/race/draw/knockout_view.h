// Knockout's one view: its closing edge, and a corner for each bus.
#pragma once

#include "games/race/draw/scene.h"

// Sets the zoom and origin, so that all of the rules' view fits the canvas.
void knockout_view_aim(const race_t *race, camera_t *camera);

void knockout_view_draw(const race_t *race, const race_view_t *view);
