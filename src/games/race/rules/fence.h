// The fence beyond the verge, which keeps buses out of the lakes and houses. It follows the road's
// edge, so stretches that run close together share one verge with no fence between them.
#pragma once

#include "games/race/rules/layout.h"

// From the road's edge to the fence's near and far faces.
#define FENCE_NEAR 52.0f
#define FENCE_FAR 62.0f

// A picture that is its own scenery is left as it was drawn.
static inline bool fence_stands(const track_t *track) {
    return track->look != TRACK_LOOK_PICTURE;
}

// How far a round body has sunk into the fence: 0 if it is clear. Otherwise `inward` is set to the
// direction of the road.
float fence_depth(const race_layout_t *layout, vec2_t centre, float radius, vec2_t *inward);
