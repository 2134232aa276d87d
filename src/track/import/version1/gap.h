// Where a road that does not close stops.
#pragma once

#include "track/import/grid.h"

// The largest piece of road, from one end to the other. Lengths are the picture's pixels.
typedef struct {
    vec2_t ends[2];
    float length;
    int area; // in cells; 0 if the piece is a patch and not a stretch
} stretch_t;

// `half_width` is the road's, in cells.
stretch_t gap_find_stretch(const grid_t *grid, const uint8_t *mask, float half_width);

// Whether the way straight from one end to the other is all road or paint, with no bare ground.
bool gap_is_painted(const grid_t *grid, const stretch_t *stretch, const uint8_t *mask,
                    const uint8_t *paint);

// Draws road along that way.
void gap_bridge(const grid_t *grid, const stretch_t *stretch, float half_width, uint8_t *mask);
