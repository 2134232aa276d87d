// The instruments round the edge of each player's pane.
#pragma once

#include "games/race/draw/scene.h"

void hud_draw(scene_t *scene, const race_t *race, const view_t *view, bool with_map);

// The quarter that three players leave: a large map and the running order.
void hud_draw_spare_pane(scene_t *scene, const race_t *race, const canvas_t *pane, int unit);

// Gold, silver, bronze, then plain.
colour_t hud_place_colour(int place);
