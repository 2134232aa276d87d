// Who is who. Each seat has a colour, a shape and a number, so that nobody needs to tell colours
// apart: a red circle, a blue square, a yellow triangle and a green diamond.
#pragma once

#include "gfx/canvas.h"
#include "math/vec2.h"

enum { BADGE_RADIUS = 8 }; // in units

colour_t badge_colour(int seat);
void badge_draw(const canvas_t *canvas, vec2_t centre, int unit, int seat);
