// The best lap of one reading of the road, and how well it accounts for that road.
#pragma once

#include "track/import/road.h"
#include "track/loop.h"

enum {
    CIRCUIT_MAX_POINTS = 16384,
    CIRCUIT_THIN_LAP = 130, // in road widths
};

// Lengths are the picture's pixels.
typedef struct {
    loop_t centre; // empty if there is none
    float length;
    float width, narrowest, widest; // the median, and near each extreme
    float area;                     // that a lap covers, in cells
    float share_of_piece;           // of the road that is joined to it
    float share_of_road;            // of everything in the road's colour
    bool on_paths;                  // it lost its way in a web of far narrower lines
    const uint16_t *depths;         // each cell's distance from the road's edge
    rule_t rule;
    bool dashed;  // its pieces were joined
    bool bridged; // a gap was closed, at `bridge`
    vec2_t bridge;
} circuit_t;

// If there is a lap, the road that is not joined to it is cleared from `mask`.
circuit_t circuit_trace(const grid_t *grid, const road_t *road, uint8_t *mask);

// Whether it is drawn as a line rather than as a road with a width.
bool circuit_is_thin(const circuit_t *circuit);
