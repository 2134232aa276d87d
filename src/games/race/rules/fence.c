#include "games/race/rules/fence.h"

#define SLOPE_REACH 6.0f

static float rise_along(const race_layout_t *layout, vec2_t point, vec2_t step) {
    return race_layout_edge_distance(layout, vec2_add(point, step)) -
           race_layout_edge_distance(layout, vec2_sub(point, step));
}

float fence_depth(const race_layout_t *layout, vec2_t centre, float radius, vec2_t *inward) {
    float depth = race_layout_edge_distance(layout, centre) + radius - FENCE_NEAR;
    if (!fence_stands(layout->line.track) || depth <= 0) {
        return 0;
    }
    *inward = vec2_normalise(vec2(-rise_along(layout, centre, vec2(SLOPE_REACH, 0)),
                                  -rise_along(layout, centre, vec2(0, SLOPE_REACH))));
    return depth;
}
