// All that a race keeps only in order to be drawn. It reads the rules' state and never changes it.
#pragma once

#include "games/race/draw/art.h"
#include "games/race/draw/ground.h"
#include "games/race/draw/minimap.h"
#include "games/race/rules/state.h"
#include "gfx/glow.h"
#include "gfx/particles.h"

typedef struct {
    vec2_t lead, lead_before; // where it looks from the bus, at most 1 long; now and a tick ago
    float shake;              // in world pixels
} camera_t;

typedef struct scene {
    ground_t ground;
    minimap_t minimap;
    particles_t particles;
    camera_t cameras[SEAT_COUNT]; // one for each player
    const race_art_t *art;
    const scenery_t *sceneries[GAME_MAX_TRACKS];
    int round; // whose scenery the ground has
    glow_t *glow;
    glow_ramp_t flock_ramp;
} scene_t;

// One player's window on the world.
typedef struct {
    canvas_t canvas;
    int racer;
    int unit;
    vec2_t origin; // a world point p is drawn at origin + zoom * p
    float zoom;
    const game_frame_t *frame;
} view_t;

static inline vec2_t view_point(const view_t *view, vec2_t world) {
    return vec2_step(view->origin, world, view->zoom);
}

// Where a bus is at the moment that the frame shows.
static inline bus_t view_bus(const game_frame_t *frame, const racer_t *racer) {
    bus_t bus = racer->bus;
    bus.body.position = vec2_lerp(bus.body.position, racer->before.body.position, frame->rewind);
    bus.heading += angle_between(bus.heading, racer->before.heading) * frame->rewind;
    return bus;
}

size_t scene_memory(const game_options_t *options, int rounds);
scene_t *scene_create(const race_t *race, arena_t *arena);

// Call after each tick: moves the cameras, and adds rubber, smoke and sparks.
void scene_follow(scene_t *scene, const race_t *race);

// The pane and camera of one player.
view_t scene_view(const scene_t *scene, const race_t *race, const game_frame_t *frame, int player);

void scene_draw(scene_t *scene, const race_t *race, const game_frame_t *frame);
