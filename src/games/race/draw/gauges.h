// The instruments of single modes, for race_mode_t.draw_gauge.
#pragma once

#include "games/race/draw/scene.h"

void gauges_draw_fuse(const race_t *race, const race_view_t *view, int map_width);
void gauges_draw_riders(const race_t *race, const race_view_t *view, int map_width);
