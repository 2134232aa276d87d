// What a race adds to a track: the line to drive, a short cut, patches of other surfaces, and the
// places of hazards, humps and roosts. It is worked out from the track alone, so drawn tracks get
// it too.
#pragma once

#include "games/race/rules/short_cut.h"

enum {
    LAYOUT_MAX_PATCHES = 16,
    LAYOUT_MAX_SITES = 6,
    LAYOUT_MAX_HAZARDS = 12,
    LAYOUT_MAX_ROOSTS = 4,
    LAYOUT_MAX_HUMPS = 6
};

// A hump throws a faster bus into the air, and stalls its engine.
#define LAYOUT_HUMP_SPEED 5.2f

typedef enum {
    HAZARD_NONE,
    HAZARD_SHEEP,
    HAZARD_DEVIL,
    HAZARD_CAR,
    HAZARD_CRATER,
    HAZARD_KINDS
} hazard_kind_t;

// All within `radius` of the line from `from` to `to`.
typedef struct {
    surface_kind_t surface;
    vec2_t from, to;
    float radius;
    vec2_t sweep; // how far the tide carries it; zero for one that stays put
    int node;     // at its middle
} road_patch_t;

typedef struct {
    waypoints_t line;
    short_cut_t short_cut;
    road_patch_t patches[LAYOUT_MAX_PATCHES];
    int sites[LAYOUT_MAX_SITES]; // the nodes that hazards keep to
    int roosts[LAYOUT_MAX_ROOSTS];
    int humps[LAYOUT_MAX_HUMPS];
    int patch_count, site_count, roost_count, hump_count;
    hazard_kind_t hazard;
    bool low_gravity;
    bool parcels; // a row across the road at each of the track's stops
} race_layout_t;

typedef struct {
    bool short_cut, hazards, humps, roosts, parcels;
} race_layout_wish_t;

size_t race_layout_memory(const track_t *track);
race_layout_t race_layout_create(const track_t *track, race_layout_wish_t wish, arena_t *arena);

// As track_edge_distance, with the short cut counted as road.
static inline float race_layout_edge_distance(const race_layout_t *layout, vec2_t point) {
    float distance = track_edge_distance(layout->line.track, point);
    return layout->short_cut.exists
               ? float_min(distance, short_cut_edge_distance(&layout->short_cut, point))
               : distance;
}

// The point `lane` to the right of the road's centre at `node`.
static inline vec2_t race_layout_point(const race_layout_t *layout, int node, float lane) {
    const track_node_t *place = waypoints_track_node(&layout->line, node);
    return vec2_step(place->centre, vec2_right(place->along), lane);
}

// Along the road from `distance`, in nodes, to the next hump; a very long way if there is none.
float race_layout_distance_to_hump(const race_layout_t *layout, float distance);

// Whether a move from `from` to `to` passes over the road's width at `node`, going the right way.
bool race_layout_crosses(const race_layout_t *layout, int node, vec2_t from, vec2_t to);
