// Where a road that does not close stops.
#pragma once

#include "track/grid.h"

// The largest piece of road, from one end to the other. Lengths are the picture's pixels.
typedef struct {
    vec2_t ends[2];
    float length;
    int area; // in cells; 0 if the piece is a patch and not a stretch
} stretch_t;

stretch_t gap_find_stretch(const grid_t *grid, const uint8_t *mask);

// Draws a thin road from one end to the other.
void gap_bridge(const grid_t *grid, const stretch_t *stretch, uint8_t *mask);
