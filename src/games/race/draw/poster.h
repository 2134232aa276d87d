#pragma once

#include "gfx/canvas.h"

// Buses sliding round a small circuit, pigeons and all.
void race_draw_poster(const void *art, const canvas_t *canvas, int tick);
