// The tyre marks of a whole race, kept only where there are any: the world is cut into cells, and
// a cell gets memory when a tyre first marks it.
#pragma once

#include "gfx/canvas.h"
#include "math/vec2.h"

enum {
    RUBBER_TEXEL = 2,        // world pixels
    RUBBER_CELL = 32,        // texels
    RUBBER_MAX_CELLS = 2048, // some 40,000 world pixels of road; marks beyond that are not kept
    RUBBER_SLOTS = 2 * RUBBER_MAX_CELLS,
};

#define RUBBER_HALF_WIDTH 3.0f

// One wheel's slide during one tick.
typedef struct {
    vec2_t from, to;
    float strength; // 0 to 1
} rubber_mark_t;

// Ready when zeroed.
typedef struct {
    struct {
        int32_t x, y;
        int32_t cell; // counted from 1; 0 is a free slot
    } slots[RUBBER_SLOTS];
    int cell_count;
    uint8_t cells[RUBBER_MAX_CELLS][RUBBER_CELL][RUBBER_CELL];
} rubber_t;

void rubber_clear(rubber_t *rubber);
void rubber_lay(rubber_t *rubber, rubber_mark_t mark);

// The whole pixels that a mark can touch when the world is drawn at `zoom`.
rect_t rubber_mark_bounds(rubber_mark_t mark, float zoom);

// Pixel (0, 0) of `canvas` is (left, top) of the world drawn at `zoom`. The first adds all that
// was laid to fresh ground; the second adds one more mark to ground that has the rest.
void rubber_paint(const rubber_t *rubber, const canvas_t *canvas, int left, int top, float zoom);
void rubber_paint_mark(rubber_mark_t mark, const canvas_t *canvas, int left, int top, float zoom);
