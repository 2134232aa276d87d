// A circuit being drawn with the road roller. It runs from cell to cell of a grid, turns by at most
// 45 degrees a step, keeps clear of itself and crosses itself only squarely, so its picture can be
// read in only one way. It is always a whole loop: the road laid so far, then the shortest way
// home. A step that would leave no way home is refused. Plain data, which may be copied.
#pragma once

#include "gfx/canvas.h"
#include "math/vec2.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    DRAWING_LONG_SIDE = 24, // in cells
    DRAWING_SHORT_SIDE = 16,
    DRAWING_MOST_CELLS = 240,
    DRAWING_HEADINGS = 8,    // 0 is to the right, and they go round clockwise
    DRAWING_START_CELLS = 5, // the starting straight, which leads to the right
    DRAWING_START_LINE = 3,  // its cell
    DRAWING_MARGIN = 1,      // cells of ground round the grid
    DRAWING_PITCH = 56,      // pixels to a cell in its picture
};

#define DRAWING_ROAD_WIDTH 0.93f // in cells

typedef struct {
    int8_t x, y;
} drawing_cell_t;

typedef struct {
    int width, height;
    int laid, count; // cells: those that the roller has laid, and with the way home
    drawing_cell_t cells[DRAWING_MOST_CELLS];
} drawing_t;

// With only the starting straight laid.
void drawing_begin(drawing_t *drawing, bool upright);

// Of the roller's last step.
int drawing_heading(const drawing_t *drawing);

// Lays one cell, as nearly along `heading` as the rules allow. False if no step leads that way.
bool drawing_roll(drawing_t *drawing, int heading);
// Lays the next cell of the way home. False if the loop is closed.
bool drawing_roll_home(drawing_t *drawing);
// Takes up the last cell. False if only the starting straight is left.
bool drawing_undo(drawing_t *drawing);

// A point of the smooth road, `along` cells from its beginning, which wraps round. It is in cells
// from the top left of the margin.
vec2_t drawing_point(const drawing_t *drawing, float along);

// The whole of it, margin included, in cells.
vec2_t drawing_size(const drawing_t *drawing);

// Where it is drawn.
typedef struct {
    const drawing_t *drawing;
    canvas_t canvas;
    float cell;    // in pixels
    vec2_t origin; // of the margin, on that canvas
} drawing_view_t;

// Where drawing_point falls on the canvas, and the road's direction over `reach` cells either way.
vec2_t drawing_place(const drawing_view_t *view, float along);
vec2_t drawing_ahead(const drawing_view_t *view, float along, float reach);

// Its first `end` cells as a line `width` cells wide, in that many straight `pieces` to a cell.
void drawing_stroke(const drawing_view_t *view, float end, int pieces, float width,
                    colour_t colour);

// As an ordinary track picture, grey on green, on a canvas of DRAWING_PITCH pixels to a cell.
void drawing_paint(const drawing_t *drawing, const canvas_t *canvas);
