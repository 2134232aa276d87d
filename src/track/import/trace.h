// From a mask of what may be road to readings of it.
#pragma once

#include "track/import/shortlist.h"

typedef struct {
    uint8_t *mask;
    uint32_t ground;
    bool is_outlined; // the mask is of spaces between lines, so its dead ends mean nothing
    bool may_be_dashed;
    int number; // among those of its sheet, from 0 to 31
} trace_layer_t;

// Offers the laps of the mask as it is, with its gaps bridged, and with its cracks closed, and the
// longest road that does not close. The mask is spoilt.
void trace_readings(const sheet_t *sheet, trace_layer_t layer, shortlist_t *list);

// Keeps the long lines of a mask of pen strokes.
void trace_keep_lines(const sheet_t *sheet, uint8_t *mask);

// Closes even wide gaps in those lines. Returns whether there were any.
bool trace_close_lines(const sheet_t *sheet, uint32_t ground, uint8_t *mask);

// A reading along `centre`, with the widths that `depths` has there. `centre` is in the pixels that
// the grid covers, and `scale` takes those to the sheet's.
reading_t trace_along(const sheet_t *sheet, loop_t centre, const grid_t *grid,
                      const uint16_t *depths, float scale);
