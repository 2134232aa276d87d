// A narrow, straight lane between two places of the lap, with a bad surface in its middle. Six of
// the built-in tracks have one.
#pragma once

#include "games/race/rules/waypoints.h"

#define SHORT_CUT_HALF_WIDTH 42.0f

typedef enum {
    SURFACE_ROAD,
    SURFACE_ICE,
    SURFACE_MUD,
    SURFACE_WATER,
    SURFACE_BOOST,
    SURFACE_KINDS
} surface_kind_t;

typedef struct {
    bool exists;
    int from, to; // nodes of the lap, `from` the lesser
    vec2_t entry, exit, along;
    surface_kind_t surface;
    vec2_t rough_from, rough_to; // the part that has that surface
    waypoints_t line;            // of the lap by way of the lane, which has fewer nodes
} short_cut_t;

bool short_cut_known(const track_t *track);
size_t short_cut_memory(const track_t *track);
// For both, the track must be known. The first leaves out `line`.
short_cut_t short_cut_locate(const track_t *track);
short_cut_t short_cut_create(const track_t *track, arena_t *arena);

// Negative in the lane.
static inline float short_cut_edge_distance(const short_cut_t *cut, vec2_t point) {
    return vec2_distance(point, vec2_nearest_on_segment(point, cut->entry, cut->exit)) -
           SHORT_CUT_HALF_WIDTH;
}

// 0 at the entry and 1 at the exit.
static inline float short_cut_share(const short_cut_t *cut, vec2_t point) {
    return vec2_dot(vec2_sub(point, cut->entry), cut->along) / vec2_distance(cut->entry, cut->exit);
}
