// Drawing a canvas as bands of rows that add up to the same picture, several at once.
#pragma once

#include "base/parallel.h"
#include "gfx/canvas.h"

// It must change nothing but the band's pixels.
typedef void bands_draw_fn(const void *context, const canvas_t *band);

// How a canvas's bands are shared out, and what becomes of them.
struct bands {
    const parallel_t *parallel;
    // Optional: on the calling thread before the first band; false to leave out `follow`.
    bool (*begin)(void *screen);
    // On the thread that has just drawn the band, while it is in the cache.
    void (*follow)(void *screen, const canvas_t *band, int thread);
    void *screen;
};

// Calls `draw` for bands that together cover the canvas, as `canvas->bands` says.
void bands_draw(const canvas_t *canvas, bands_draw_fn *draw, const void *context);

// 1 if `draw` would get the whole canvas, on the calling thread.
int bands_count(const canvas_t *canvas);
