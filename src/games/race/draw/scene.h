// All that a race keeps only in order to be drawn. It reads the rules' state and never changes it.
#pragma once

#include "engine/camera.h"
#include "games/race/draw/art.h"
#include "games/race/draw/birds.h"
#include "games/race/draw/ground.h"
#include "games/race/draw/minimap.h"
#include "games/race/rules/state.h"

typedef struct {
    vec2_t lead, lead_before; // where it looks from the bus, at most 1 long; now and a tick ago
    float shake;              // in world pixels
} look_ahead_t;

typedef struct scene {
    ground_t ground;
    minimap_t minimap;
    particles_t particles;
    look_ahead_t looks_ahead[SEAT_COUNT]; // one for each player
    const race_art_t *art;
    const scenery_t *sceneries[GAME_MAX_TRACKS];
    int drawn_at; // the tick of the last frame
    int round;    // whose scenery the ground has
    birds_t birds;
} scene_t;

// One player's window on the world.
typedef struct race_view {
    camera_t camera;
    int racer;
    const game_frame_t *frame;
} race_view_t;

static inline int race_view_count(const race_t *race) {
    return race->mode->one_view ? 1 : race->player_count;
}

// Where a bus is at the moment that the frame shows.
static inline bus_t view_bus(const game_frame_t *frame, const racer_t *racer) {
    bus_t bus = racer->bus;
    bus.body.position = vec2_lerp(bus.body.position, racer->before.body.position, frame->rewind);
    bus.heading += angle_between(bus.heading, racer->before.heading) * frame->rewind;
    return bus;
}

size_t scene_memory(int rounds);
scene_t *scene_create(const race_t *race, arena_t *arena);

// Call after each tick: moves the cameras, and adds rubber, smoke and sparks.
void scene_follow(scene_t *scene, const race_t *race);

// The pane and camera of one player.
race_view_t scene_view(const scene_t *scene, const race_t *race, const game_frame_t *frame,
                       int player);

// For game_t. The first paints new tiles and the map; the second only reads.
void scene_prepare(void *game, const game_frame_t *frame);
void scene_draw(const void *game, const game_frame_t *frame);
