// What the rules have put on the road and never move: patches, humps, craters, crossings, bays,
// ramps and warning signs. They are painted into the ground's tiles, so a frame pays nothing.
#pragma once

#include "engine/camera.h"
#include "games/race/rules/state.h"
#include "gfx/sprite.h"

void fixtures_paint(const race_t *race, const camera_t *tile);

// One patch, for those that move.
void fixtures_draw_patch(const camera_t *camera, road_patch_t patch);

// Whether anything within `reach` of a point can be on the camera's canvas.
static inline bool fixtures_in_view(const camera_t *camera, vec2_t world, float reach) {
    vec2_t at = camera_point(camera, world);
    reach *= camera->zoom;
    return at.x > -reach && at.x < (float)camera->canvas.width + reach &&
           at.y > (float)camera->canvas.above - reach &&
           at.y < (float)canvas_end_row(&camera->canvas) + reach;
}

static inline pose_t fixtures_pose(const camera_t *camera, vec2_t world, float angle) {
    return (pose_t){.at = camera_point(camera, world), .angle = angle, .scale = camera->zoom};
}
