// A window on a game's world: where on a canvas each point is drawn.
#pragma once

#include "gfx/canvas.h"
#include "math/vec2.h"

// A world point p is drawn at origin + zoom * p, after turning p by `turn`.
typedef struct {
    canvas_t canvas;
    vec2_t origin;
    float zoom;
    vec2_t turn;  // a unit vector, or zero for no turn
    float rewind; // as in game_frame_t
    int unit;     // the scale of text: canvas_unit of the whole screen
} camera_t;

static inline vec2_t camera_point(const camera_t *camera, vec2_t position) {
    bool turned = camera->turn.x != 0 || camera->turn.y != 0;
    return vec2_step(camera->origin, turned ? vec2_rotate(position, camera->turn) : position,
                     camera->zoom);
}
