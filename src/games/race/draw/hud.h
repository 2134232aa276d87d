// The instruments round the edge of each player's pane.
#pragma once

#include "games/race/draw/panes.h"
#include "games/race/draw/scene.h"
#include "gfx/text.h"

enum { RACE_HUD_MARGIN = 5, RACE_HUD_ITEM_SIDE = 24 }; // in units

// Behind figures, so that they read over lit windows.
#define RACE_HUD_PLATE COLOUR_INK

void race_hud_prepare(scene_t *scene, const race_t *race, const canvas_t *screen,
                      const panes_t *panes);
void race_hud_draw(const scene_t *scene, const race_t *race, const race_view_t *view,
                   bool with_map);

// The quarter that three players leave: a large map and the running order.
void race_hud_draw_spare_pane(const scene_t *scene, const race_t *race, const canvas_t *pane,
                              int unit);

// Gold, silver, bronze, then plain.
colour_t race_hud_place_colour(int place);

// The heading of a whole screen.
text_style_t race_hud_title(int unit, int max_width);

// Whether the pane has room for the larger instruments.
bool race_hud_roomy(const race_view_t *view);

// PLAYER 2, or a rival's name.
text_short_t race_hud_name(const race_t *race, int index);

// A player's badge or a rival's face; nothing for a driver with no name.
void race_hud_draw_badge(const race_t *race, const canvas_t *canvas, vec2_t at, int unit,
                         int index);

void race_hud_draw_item_icon(const race_t *race, const canvas_t *canvas, vec2_t at, float scale,
                             int item);
