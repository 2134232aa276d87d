// A frame round a picture, which is a longer loop than any track inside it.
#pragma once

#include "base/picture.h"
#include "track/import/grid.h"

enum { FRAME_TOP, FRAME_BOTTOM, FRAME_LEFT, FRAME_RIGHT, FRAME_SIDES };
enum { FRAME_CONTRAST = 48 }; // the most that two shades of one frame differ by

// How far it reaches in from each side, in pixels; all zero for none.
typedef struct {
    int depths[FRAME_SIDES];
    uint32_t colour; // as in a palette
} frame_t;

// A thick frame passes for the ground, so it has to be found before the colours are counted. A
// rectangular road looks just like one: only the track inside can tell them apart.
bool frame_find_thick(const raster_t *picture, frame_t *frame);

// Zeroes every cell that it touches.
void frame_clear(const frame_t *frame, const grid_t *grid, uint8_t *cells);

// Erases a thin frame from the cells that are road. Returns whether there was one.
bool frame_erase_thin(const grid_t *grid, uint8_t *mask);
