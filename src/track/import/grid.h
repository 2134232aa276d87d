// The picture is studied on a grid of cells, each a square of pixels, so that the work after one
// pass over the pixels is bounded. A border one cell wide, never road, surrounds it.
#pragma once

#include "math/vec2.h"
#include "track/scratch.h"

enum {
    GRID_MAX_CELLS = 600000,
    GRID_STEP = 5, // distances count this for a step sideways
    GRID_FAR = 60000,
};

typedef struct {
    int width, height, count; // with the border
    int cell_pixels;          // the side of a cell
    arena_t *scratch;
} grid_t;

typedef struct {
    int area;
    int left, top, right, bottom; // inclusive
} region_t;

typedef struct {
    int *labels;    // for each cell; 0 outside every region
    region_t *list; // by label, from 1, in reading order
    int count;
} regions_t;

grid_t grid_for_picture(int width, int height, arena_t *scratch);

// The middle of a cell, in the picture's pixels.
vec2_t grid_position(const grid_t *grid, int cell);
// The cell, inside the border, nearest to a place in the picture.
int grid_cell_at(const grid_t *grid, vec2_t position);

// Each cell's distance from the nearest one where `mask` is `value`, within a few per cent.
uint16_t *grid_distances(const grid_t *grid, const uint8_t *mask, uint8_t value);

// Sets `mask` where one of `distances` is at most `reach`, and returns how many cells that is.
int grid_within(const grid_t *grid, const uint16_t *distances, int reach, uint8_t *mask);

// The connected regions where `mask` is `value`; `diagonal` joins cells that meet at a corner.
regions_t grid_regions(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal);

// The label of the region with most cells, or 0.
int regions_largest(const regions_t *regions);

// The longer side of the region's box.
int region_extent(const region_t *region);
