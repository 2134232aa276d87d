// The instruments round the edge of each player's pane.
#pragma once

#include "games/race/draw/panes.h"
#include "games/race/draw/scene.h"

void race_hud_prepare(scene_t *scene, const race_t *race, const canvas_t *screen,
                      const panes_t *panes);
void race_hud_draw(const scene_t *scene, const race_t *race, const race_view_t *view,
                   bool with_map);

// The quarter that three players leave: a large map and the running order.
void race_hud_draw_spare_pane(const scene_t *scene, const race_t *race, const canvas_t *pane,
                              int unit);

// Gold, silver, bronze, then plain.
colour_t race_hud_place_colour(int place);

// For race_mode_t.draw_gauge.
void race_hud_draw_fuse(const race_t *race, const race_view_t *view, int map_width);
