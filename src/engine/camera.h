// A window on a game's world: where on a canvas each point is drawn.
#pragma once

#include "gfx/particles.h"
#include "physics/body.h"

// A world point p is drawn at origin + zoom * p, after turning p by `turn`.
typedef struct {
    canvas_t canvas;
    vec2_t origin;
    float zoom;
    vec2_t turn;  // a unit vector, or zero for no turn
    float rewind; // as in game_frame_t
    int unit;     // the scale of text: canvas_unit of the whole screen
} camera_t;

// Shows all of a field of this size, with the point (0, 0) in the middle of the canvas.
static inline camera_t camera_centred(const canvas_t *canvas, vec2_t size) {
    vec2_t room = vec2((float)canvas->width, (float)canvas->height);
    return (camera_t){*canvas, vec2_scale(room, 0.5f), float_min(room.x / size.x, room.y / size.y),
                      .unit = canvas_unit(canvas)};
}

static inline vec2_t camera_point(const camera_t *camera, vec2_t position) {
    bool turned = camera->turn.x != 0 || camera->turn.y != 0;
    return vec2_step(camera->origin, turned ? vec2_rotate(position, camera->turn) : position,
                     camera->zoom);
}

// Where a moving body is drawn at the moment that the frame shows.
static inline vec2_t camera_body(const camera_t *camera, body_t body) {
    return camera_point(camera, vec2_step(body.position, body.velocity, -camera->rewind));
}

static inline void camera_draw_particles(const camera_t *camera, const particles_t *particles) {
    particles_draw(particles, &camera->canvas,
                   (particles_view_t){camera->origin, camera->zoom, camera->turn, camera->rewind,
                                      camera->unit});
}
