#include "tests/support/track_bounds.h"

#include <stddef.h>

static bool is_in_world(const track_t *track, vec2_t point) {
    return point.x >= -TRACK_ROAD_WIDTH && point.x <= track->size.x + TRACK_ROAD_WIDTH &&
           point.y >= -TRACK_ROAD_WIDTH && point.y <= track->size.y + TRACK_ROAD_WIDTH;
}

static bool are_placed(const track_t *track, const track_place_t *places, int count) {
    for (int i = 0; i < count; i++) {
        if (!is_in_world(track, places[i].position) || places[i].node < 0 ||
            places[i].node >= track->node_count) {
            return false;
        }
    }
    return true;
}

const char *track_broken_bound(const track_t *track) {
    if (!(track->length >= 4 * TRACK_ROAD_WIDTH) || track->checkpoint_count < 4) {
        return "the lap is too short";
    }
    for (int i = 0; i < track->node_count; i++) {
        const track_node_t *node = &track->nodes[i];
        if (!is_in_world(track, node->centre) || !is_in_world(track, node->line)) {
            return "a node is outside the world";
        }
        if (!(float_abs(vec2_length(node->along) - 1) < 0.01f)) {
            return "a node has no direction";
        }
        if (!(track_edge_distance(track, node->centre) < 0)) {
            return "the centre line leaves the road";
        }
    }
    bool placed = are_placed(track, track->grid, TRACK_GRID_PLACES) &&
                  are_placed(track, track->stops, track->stop_count) &&
                  are_placed(track, track->ramps, track->ramp_count);
    return placed ? NULL : "a place is outside the world";
}
