// Aiming a camera at a game's field, and following its bodies.
#pragma once

#include "gfx/particles.h"
#include "physics/body.h"

// Shows all of a field of this size, with the point (0, 0) in the middle of the canvas.
static inline camera_t camera_centred(const canvas_t *canvas, vec2_t size) {
    vec2_t room = vec2((float)canvas->width, (float)canvas->height);
    return (camera_t){*canvas, vec2_scale(room, 0.5f), float_min(room.x / size.x, room.y / size.y),
                      .unit = canvas_unit(canvas)};
}

// Where a moving body is drawn at the moment that the frame shows.
static inline vec2_t camera_body(const camera_t *camera, body_t body) {
    return camera_point(camera, vec2_step(body.position, body.velocity, -camera->rewind));
}
