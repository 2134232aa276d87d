// A circuit worked out from a picture: what a race needs to know. Lengths are world pixels unless
// said otherwise. Built with portable arithmetic only, so a picture gives the same track on every
// machine, and never changed afterwards, so threads may share it.
#pragma once

#include "base/image.h"
#include "track/projection.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    TRACK_GRID_PLACES = 6,
    TRACK_MAX_STOPS = 8,
    TRACK_MAX_RAMPS = 8,
    TRACK_MAX_CHECKPOINTS = 256,
    TRACK_ROAD_WIDTH = 170, // what the world is scaled for; a bus is about 60 by 26
    TRACK_NODE_SPACING = 24,
};

// How the ground is drawn: the picture as it is, or dressed in a style.
typedef enum {
    TRACK_LOOK_PICTURE,
    TRACK_LOOK_MEADOW, // the default for a plain sketch
    TRACK_LOOK_SEASIDE,
    TRACK_LOOK_DESERT,
    TRACK_LOOK_SNOW,
    TRACK_LOOK_CITY,
    TRACK_LOOK_MOON,
    TRACK_LOOK_COUNT
} track_look_t;

// Nodes are evenly spaced round the lap in driving order; node 0 is on the start line.
typedef struct {
    vec2_t centre;
    vec2_t along; // unit direction of travel
    vec2_t line;  // the racing line
    float half_width;
} track_node_t;

typedef struct {
    vec2_t position, along;
    int node;
} track_place_t;

typedef struct {
    uint64_t id;       // of the content: the same after renaming, different after redrawing
    bool is_corrected; // version 1.0.0 may have raced this picture, on another course
    char title[64];
    int laps; // 0 leaves it to the cabinet
    track_look_t look;
    image_t picture; // only for TRACK_LOOK_PICTURE; it covers the world, and may have been shrunk
    float scale;     // world pixels to one of the picture's
    vec2_t size;
    projection_t to_picture;

    track_node_t *nodes;
    int node_count;
    float length; // of the centre line

    track_place_t grid[TRACK_GRID_PLACES];  // pole first, behind the line
    track_place_t stops[TRACK_MAX_STOPS];   // bus stops: on the road, to one side
    track_place_t ramps[TRACK_MAX_RAMPS];   // on straights, with room to land
    int checkpoints[TRACK_MAX_CHECKPOINTS]; // nodes to be passed in order
    int stop_count, ramp_count, checkpoint_count;

    struct track_surface *surface;
} track_t;

// Where a place in the world is in the picture as a viewer shows it, before any straightening.
static inline vec2_t track_to_picture(const track_t *track, vec2_t point) {
    return projection_apply(&track->to_picture, point);
}

// The distance to the road's edge: negative on the road, smooth between pixels, and true up to
// TRACK_ROAD_WIDTH either way. Defined outside the picture too.
float track_edge_distance(const track_t *track, vec2_t point);
