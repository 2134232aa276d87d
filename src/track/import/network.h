// The road as a network: its middle lines, without dead ends, and the best lap along them.
#pragma once

#include "track/import/grid.h"

enum { NETWORK_MAX_LINKS = 160, NETWORK_MIDDLE = 2 };

// A stretch from one junction to another, or a whole ring with none.
typedef struct {
    const int *cells; // the first and last are the junctions
    int count;
} link_t;

typedef struct {
    link_t links[NETWORK_MAX_LINKS];
    int link_count;
    bool is_crowded;        // it has so many holes that only the largest were kept
    const uint16_t *depths; // each cell's distance from the road's edge
} network_t;

// A closed lap, a cell at a time.
typedef struct {
    int *cells;
    bool *at_junction;
    int count;
} route_t;

// Wears a mask away from its edges inward, leaving lines of NETWORK_MIDDLE: its rings, the links
// between them, and if asked its dead ends.
void network_thin(const grid_t *grid, const uint16_t *depths, bool keeps_ends, uint8_t *cells);

// Holes of fewer than `least_hole` cells are driven over, not round.
network_t network_of(const grid_t *grid, const uint8_t *mask, int least_hole);

// The lap that uses most road and turns least at junctions: straight over a crossing, past a pit
// lane. Empty if the network has no loop.
route_t network_route(const grid_t *grid, const network_t *network);
