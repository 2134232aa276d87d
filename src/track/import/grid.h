// The picture is studied on a grid of cells, each a square of pixels, so that the work after one
// pass over the pixels is bounded. A border one cell wide, never road, surrounds it.
#pragma once

#include "math/vec2.h"
#include "track/scratch.h"

#include <string.h>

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

// A stretch of one row.
typedef struct {
    int16_t row, from, to; // `to` is one past the end
    union {
        int parent; // while regions are being found: an earlier run of the same one, or itself
        int label;
    };
} grid_run_t;

typedef struct {
    grid_run_t *list; // in reading order
    int count;
    region_t *regions; // by label, from 1
    int region_count;
} grid_runs_t;

grid_t grid_for_picture(int width, int height, arena_t *scratch);

// The middle of a cell, in the picture's pixels.
vec2_t grid_position(const grid_t *grid, int cell);
// The cell, inside the border, nearest to a place in the picture.
int grid_cell_at(const grid_t *grid, vec2_t position);

// Each cell's distance from the nearest one where `mask`, of 0s and 1s, is `value`, within a few
// per cent.
uint16_t *grid_distances(const grid_t *grid, const uint8_t *mask, uint8_t value);

// Sets `mask` where one of `distances` is at most `reach`, and returns how many cells that is.
int grid_within(const grid_t *grid, const uint16_t *distances, int reach, uint8_t *mask);

// The next cell after `cell` whose depth is not zero, or 0.
static inline int grid_next_deep(const grid_t *grid, const uint16_t *depths, int cell) {
    static const uint16_t nothing[8];
    int last = grid->count - grid->width;
    for (cell++; cell < last && !depths[cell];) {
        cell += cell + 8 < last && memcmp(depths + cell, nothing, sizeof nothing) == 0 ? 8 : 1;
    }
    return cell < last ? cell : 0;
}

// The median of `depths` along the ridges, by area, in cells: a road's typical half width.
float grid_typical_depth(const grid_t *grid, const uint16_t *depths);

uint8_t *grid_copy(const grid_t *grid, const uint8_t *mask);
// The sum of the cells.
int grid_count(const grid_t *grid, const uint8_t *mask);
// For a grid with a pixel to a cell. The border is left alone.
void grid_paint_disc(const grid_t *grid, vec2_t centre, float radius, uint8_t *mask);
void grid_fill_run(const grid_t *grid, const grid_run_t *run, uint8_t value, uint8_t *mask);

// The connected regions where `mask` is `value`; `diagonal` joins cells that meet at a corner.
regions_t grid_regions(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal);

// The same, more cheaply, without a label for each cell.
grid_runs_t grid_runs(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal);

// The label of the region with most cells, or 0.
int regions_largest(const regions_t *regions);

// The longer side of the region's box.
int region_extent(const region_t *region);
