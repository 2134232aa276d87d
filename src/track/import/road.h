// Which cells are road under one rule, and the mending of the markings that break it up.
#pragma once

#include "track/import/grid.h"
#include "track/import/palette.h"

typedef struct {
    uint8_t *mask;  // 1 for road
    uint8_t *cover; // how much of each cell has the road's colour, to 255
    uint8_t *paint; // 1 where the rest is more paint than ground
    int area;
    float half_width; // typical, in cells
    bool had_frame;   // round the picture, which was left out
    bool on_paper;    // the ground is white or black, as a marking could be
} road_t;

// A seam is a narrow strip between two pieces of road: a marking, or the verge between stretches.
// Only its colour and shape tell which, so there are several readings, tried in this order.
typedef enum {
    MEND_USUAL,    // short painted seams, and every thin one that road surrounds
    MEND_CAREFUL,  // short ones only: the infield itself may be a thin wall
    MEND_GENEROUS, // all paint, and short strips of paper: markings may join up
    MEND_PAPER,    // on paper every seam: white lane lines may join a white start line
    MEND_COUNT
} mend_t;

road_t road_read(const grid_t *grid, const raster_t *picture, const palette_t *palette,
                 const rule_t *rule);

// A line under this share of the road's width is a path.
#define ROAD_PATH_SHARE 0.3f

void road_erase_paths(const grid_t *grid, const road_t *road, uint8_t *mask);

// For each cell, the set of bits (1 << mend_t) of the readings in which it is road.
uint8_t *road_mend(const grid_t *grid, const road_t *road);
