#include "games/race/rules/fence.h"

#define SLOPE_REACH 6.0f

static float rise_along(const track_t *track, vec2_t point, vec2_t step) {
    return track_edge_distance(track, vec2_add(point, step)) -
           track_edge_distance(track, vec2_sub(point, step));
}

float fence_depth(const track_t *track, vec2_t centre, float radius, vec2_t *inward) {
    float depth = track_edge_distance(track, centre) + radius - FENCE_NEAR;
    if (!fence_stands(track) || depth <= 0) {
        return 0;
    }
    *inward = vec2_normalise(vec2(-rise_along(track, centre, vec2(SLOPE_REACH, 0)),
                                  -rise_along(track, centre, vec2(0, SLOPE_REACH))));
    return depth;
}
