// What moves on and above the road, besides buses and pigeons.
#pragma once

#include "games/race/draw/scene.h"

// Under the buses: the tide, oil, parcels, stops, sheep and cars.
void things_draw_low(const scene_t *scene, const race_t *race, const camera_t *camera);

// Over them: dust devils, missiles, and each bus's shield, bread or cloud.
void things_draw_high(const scene_t *scene, const race_t *race, const race_view_t *view);
