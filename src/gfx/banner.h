// A headline over a game, with a smaller line under it.
#pragma once

#include "gfx/canvas.h"

// Drops in at `age` 0, stays, and fades before `length` ticks are up.
void banner_draw(const canvas_t *canvas, int age, int length, const char *title, const char *line,
                 colour_t colour);
