// Swarm's pictures, and the parts that draw it.
#pragma once

#include "engine/camera.h"
#include "games/swarm/rules/state.h"
#include "gfx/sprite.h"

enum { SWARM_STARS = 170 };
enum { SWARM_WHIRL_SIDE = 112, SWARM_WHIRL_RINGS = 32, SWARM_WHIRL_PHASES = 32 };

typedef struct {
    uint8_t ring;  // how far out
    uint8_t phase; // how far round from one arm to the next
} swarm_whirl_place_t;

// The spiral round a black hole.
typedef struct {
    swarm_whirl_place_t places[SWARM_WHIRL_SIDE * SWARM_WHIRL_SIDE]; // one for each world pixel
    colour_t colours[SWARM_WHIRL_RINGS][SWARM_WHIRL_PHASES];
} swarm_whirl_t;

struct swarm_art {
    sprite_t ships[SEAT_COUNT], drones[SEAT_COUNT], shots[SEAT_COUNT];
    sprite_t saws[SEAT_COUNT], orbs[SEAT_COUNT], mines[SEAT_COUNT];
    sprite_t flame, missile, dart, hunter, turret_base, turret_gun, bolt;
    sprite_t rock, cell, gate, bomb, eye;
    swarm_whirl_t whirl;
    glow_ramp_t ramps[SWARM_RAMPS]; // waves take turns with them
    vec2_t stars[SWARM_STARS];      // shares of the canvas
};

typedef struct {
    camera_t camera; // its canvas is the part of the screen that the field covers
    rect_t area;     // that part
    float angle;     // of the camera's turn
    float scale;     // for sprites: more than the zoom on small screens, to keep them readable
    const game_frame_t *frame;
} swarm_view_t;

static inline pose_t swarm_view_pose(const swarm_view_t *view, body_t body, float heading) {
    return (pose_t){camera_body(&view->camera, body), heading + view->angle, view->scale};
}

static inline const glow_ramp_t *swarm_wave_ramp(const swarm_t *game) {
    return &game->art->ramps[swarm_plan(game)->ramp];
}

// art.c
const void *swarm_art_load(arena_t *arena);

// draw.c
void swarm_prepare(void *state, const game_frame_t *frame);
void swarm_draw(const void *state, const game_frame_t *frame);

// backdrop.c: stars, and a grid that holes and explosions bend. Adds light to what is there.
void swarm_prepare_backdrop(swarm_t *game, const swarm_view_t *view);
void swarm_draw_backdrop(const swarm_t *game, const swarm_view_t *view);
void swarm_draw_stars(const swarm_art_t *art, const canvas_t *canvas, int count, int tick);

// actors.c
void swarm_draw_actors(const swarm_t *game, const swarm_view_t *view);

// whirl.c
void swarm_whirl_bake(swarm_whirl_t *whirl);
// `size` is in canvas pixels to a world pixel; `feast` is 0 to 1.
void swarm_whirl_draw(const swarm_whirl_t *whirl, const canvas_t *canvas, vec2_t at, float size,
                      float feast, float time);

// fleet.c
void swarm_draw_fleet(const swarm_t *game, const swarm_view_t *view);

// A shot of that weapon, as it looks `age` ticks after it was fired.
void swarm_draw_shot(const swarm_art_t *art, const canvas_t *canvas, int seat, int weapon,
                     pose_t pose, int age);

// cards.c: the choice of weapon.
void swarm_draw_cards(const swarm_t *game, const canvas_t *canvas);

// banners.c
void swarm_draw_banners(const swarm_t *game, const game_frame_t *frame);

// hud.c
// The rows at the top of the screen that it keeps to.
int swarm_hud_height(const canvas_t *canvas);
void swarm_draw_hud(const swarm_t *game, const canvas_t *canvas);

// poster.c
void swarm_draw_poster(const void *baked, const canvas_t *canvas, int tick);
