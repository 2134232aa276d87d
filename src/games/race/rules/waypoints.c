#include "games/race/rules/waypoints.h"

// A sliding bus is wider than a straight one.
#define EDGE_MARGIN 27.0f
// The share of the track's racing line that drivers dare: a wheel on the grass costs more than a
// wider arc gains.
#define LINE_SHARE 0.65f

enum { BEND_SPAN = 3, ARENA_ROUNDING = 128 };

size_t waypoints_memory(const track_t *track) {
    return sizeof(waypoint_t) * (size_t)track->node_count + ARENA_ROUNDING;
}

float waypoints_lane_of(const waypoints_t *line, int node, vec2_t point) {
    const track_node_t *place = waypoints_track_node(line, node);
    return vec2_cross(place->along, vec2_sub(point, place->centre));
}

static float distance_to_node(const track_t *track, int node, vec2_t point) {
    return vec2_distance(track->nodes[int_wrap(node, track->node_count)].centre, point);
}

int waypoints_nearest(const track_t *track, vec2_t point, int first, int last, int favourite) {
    int nearest = favourite;
    float least = distance_to_node(track, favourite, point);
    for (int node = first; node <= last; node++) {
        float distance = distance_to_node(track, node, point);
        if (distance < least) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

static vec2_t point_at(const waypoints_t *line, int node, float shift) {
    const track_node_t *place = waypoints_track_node(line, node);
    const waypoint_t *plan = waypoints_node(line, node);
    return vec2_step(place->centre, vec2_right(place->along),
                     float_clamp(plan->lane + shift, -plan->room, plan->room));
}

vec2_t waypoints_at(const waypoints_t *line, float node, float shift) {
    int whole = float_floor(node);
    return vec2_lerp(point_at(line, whole, shift), point_at(line, whole + 1, shift),
                     node - (float)whole);
}

// Of the circle through three points of the line.
static float bend_at(const waypoints_t *line, int node) {
    vec2_t before = point_at(line, node - BEND_SPAN, 0);
    vec2_t here = point_at(line, node, 0);
    vec2_t after = point_at(line, node + BEND_SPAN, 0);
    vec2_t change =
        vec2_sub(vec2_normalise(vec2_sub(after, here)), vec2_normalise(vec2_sub(here, before)));
    float length = vec2_distance(before, here) + vec2_distance(here, after);
    return 2 * vec2_length(change) / float_max(length, 1);
}

waypoints_t waypoints_create(const track_t *track, arena_t *arena) {
    waypoints_t line = {.track = track,
                        .nodes = ARENA_NEW(arena, waypoint_t, track->node_count),
                        .spacing = track->length / (float)track->node_count};
    for (int i = 0; i < track->node_count; i++) {
        line.nodes[i].room = float_max(track->nodes[i].half_width - EDGE_MARGIN, 0);
        line.nodes[i].lane = LINE_SHARE * waypoints_lane_of(&line, i, track->nodes[i].line);
    }
    for (int i = 0; i < track->node_count; i++) {
        line.nodes[i].bend = bend_at(&line, i);
    }
    return line;
}
