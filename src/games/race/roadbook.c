#include "games/race/roadbook.h"

// A sliding bus is wider than a straight one.
#define EDGE_MARGIN 27.0f
// The share of the track's racing line that drivers dare: a wheel on the grass costs more than a
// wider arc gains.
#define LINE_SHARE 0.65f

enum { BEND_SPAN = 3, ARENA_ROUNDING = 128 };

size_t roadbook_memory(const track_t *track) {
    return sizeof(roadbook_node_t) * (size_t)track->node_count + ARENA_ROUNDING;
}

float roadbook_lane_of(const roadbook_t *book, int node, vec2_t point) {
    const track_node_t *place = roadbook_track_node(book, node);
    return vec2_cross(place->along, vec2_sub(point, place->centre));
}

static vec2_t point_at(const roadbook_t *book, int node, float shift) {
    const track_node_t *place = roadbook_track_node(book, node);
    const roadbook_node_t *plan = roadbook_node(book, node);
    return vec2_step(place->centre, vec2_right(place->along),
                     float_clamp(plan->lane + shift, -plan->room, plan->room));
}

vec2_t roadbook_waypoint(const roadbook_t *book, float node, float shift) {
    int whole = float_floor(node);
    return vec2_lerp(point_at(book, whole, shift), point_at(book, whole + 1, shift),
                     node - (float)whole);
}

// Of the circle through three points of the line.
static float bend_at(const roadbook_t *book, int node) {
    vec2_t before = point_at(book, node - BEND_SPAN, 0);
    vec2_t here = point_at(book, node, 0);
    vec2_t after = point_at(book, node + BEND_SPAN, 0);
    vec2_t change =
        vec2_sub(vec2_normalise(vec2_sub(after, here)), vec2_normalise(vec2_sub(here, before)));
    float length = vec2_distance(before, here) + vec2_distance(here, after);
    return 2 * vec2_length(change) / float_max(length, 1);
}

roadbook_t roadbook_create(const track_t *track, arena_t *arena) {
    roadbook_t book = {.track = track,
                       .nodes = ARENA_NEW(arena, roadbook_node_t, track->node_count),
                       .spacing = track->length / (float)track->node_count};
    for (int i = 0; i < track->node_count; i++) {
        book.nodes[i].room = float_max(track->nodes[i].half_width - EDGE_MARGIN, 0);
        book.nodes[i].lane = LINE_SHARE * roadbook_lane_of(&book, i, track->nodes[i].line);
    }
    for (int i = 0; i < track->node_count; i++) {
        book.nodes[i].bend = bend_at(&book, i);
    }
    return book;
}
