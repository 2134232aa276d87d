// Each seat's corner of the screen: 1 and 2 at the top, 3 and 4 at the bottom.
#pragma once

#include "engine/game.h"

enum { HUD_EDGE = 4 }; // in units, between a corner and the screen's edge

// In pixels, for a corner of `width` by `height` units.
rect_t hud_corner(const canvas_t *canvas, int seat, int width, int height);

// Draws the seat's badge and score in `corner`, and returns the room that is left under the score.
rect_t hud_draw_score(const canvas_t *canvas, rect_t corner, int seat, int score);

typedef struct {
    char text[96];
} hud_prompt_t;

// `text` with "[A]" and "[B]" replaced by what the players' buttons are called: the frame's names,
// or "A" and "B" where it has none. What does not fit is cut off.
hud_prompt_t hud_prompt(const game_frame_t *frame, const char *text);

// A gauge that is `share` full, with a dark rim just outside `area`.
void hud_draw_bar(const canvas_t *canvas, rect_t area, float share, colour_t colour);
