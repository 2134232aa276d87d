// A track as drivers see it. Nodes are counted on from the start line without wrapping, so any
// whole number names one: those behind the line are negative.
#pragma once

#include "base/arena.h"
#include "track/track.h"

typedef struct {
    float lane; // of the line to drive, to the right of the centre
    float room; // how far either side of the centre a bus can go with all wheels on the road
    float bend; // one over that line's radius
} roadbook_node_t;

typedef struct {
    const track_t *track;
    roadbook_node_t *nodes;
    float spacing;
} roadbook_t;

size_t roadbook_memory(const track_t *track);
roadbook_t roadbook_create(const track_t *track, arena_t *arena);

static inline const track_node_t *roadbook_track_node(const roadbook_t *book, int node) {
    return &book->track->nodes[int_wrap(node, book->track->node_count)];
}

static inline const roadbook_node_t *roadbook_node(const roadbook_t *book, int node) {
    return &book->nodes[int_wrap(node, book->track->node_count)];
}

// How far to the right of the centre `point` lies at `node`.
float roadbook_lane_of(const roadbook_t *book, int node, vec2_t point);

// A point of the line to drive, between nodes too, moved `shift` to the right as far as the road
// allows.
vec2_t roadbook_waypoint(const roadbook_t *book, float node, float shift);
