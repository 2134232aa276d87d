// A track as drivers see it. Nodes are counted on from the start line without wrapping, so any
// whole number names one: those behind the line are negative.
#pragma once

#include "base/arena.h"
#include "track/track.h"

typedef struct {
    float lane; // of the line to drive, to the right of the centre
    float room; // how far either side of the centre a bus can go with all wheels on the road
    float bend; // one over that line's radius
} waypoint_t;

typedef struct {
    const track_t *track;
    waypoint_t *nodes;
    float spacing;
} waypoints_t;

size_t waypoints_memory(const track_t *track);
waypoints_t waypoints_create(const track_t *track, arena_t *arena);

static inline const track_node_t *waypoints_track_node(const waypoints_t *line, int node) {
    return &line->track->nodes[int_wrap(node, line->track->node_count)];
}

static inline const waypoint_t *waypoints_node(const waypoints_t *line, int node) {
    return &line->nodes[int_wrap(node, line->track->node_count)];
}

// How far to the right of the centre `point` lies at `node`.
float waypoints_lane_of(const waypoints_t *line, int node, vec2_t point);

// The node from `first` to `last` whose centre is nearest to `point`. A tie goes to `favourite`, or
// else to the earlier.
int waypoints_nearest(const track_t *track, vec2_t point, int first, int last, int favourite);

// A point of the line to drive, between nodes too, moved `shift` to the right as far as the road
// allows.
vec2_t waypoints_at(const waypoints_t *line, float node, float shift);
