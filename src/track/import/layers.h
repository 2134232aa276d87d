// The ways in which a sheet may show its road. Each gives a mask, 1 for road, in scratch memory.
#pragma once

#include "track/import/sheet.h"

enum { LAYERS_MAX_COLOURS = 6 };

// How far each cell stands out, 0 to 255.
typedef struct {
    uint8_t *levels;
    int floor, peak; // just above the noise, and the boldest that is at all common
} relief_t;

// The main colours of the sheet's flat areas, commonest first. There is at least one.
int layers_find_colours(const sheet_t *sheet, uint32_t colours[LAYERS_MAX_COLOURS]);

// From one colour.
relief_t layers_difference(const sheet_t *sheet, uint32_t colour);

// From one colour's tint, however bright or dark, so that a shadow does not show.
relief_t layers_tint(const sheet_t *sheet, uint32_t colour);

// From the paper nearby, so that shadows and the paper's own edge do not show. On a dark `ground`,
// strokes are lighter than it.
relief_t layers_strokes(const sheet_t *sheet, uint32_t ground);

// The cells whose level is from `least` to `most`.
uint8_t *layers_between(const grid_t *grid, const relief_t *relief, int least, int most);

// Two ways to take the space between two drawn edges. `lanes`, which starts empty, gets the spaces
// that one line parts from the outside, and `solid` the whole figure but for its infields. False if
// there is no infield.
bool layers_fill_outline(const grid_t *grid, const uint8_t *lines, uint8_t *lanes, uint8_t *solid);
