// How Hop is drawn.
#pragma once

#include "engine/camera.h"
#include "games/hop/rules/rules.h"
#include "gfx/sprite.h"

// Every screen shows at least this much of the world from top to bottom.
#define HOP_LEAST_HEIGHT 315.0f

// Sprites stay sharp up to this zoom.
#define HOP_DENSITY 3.0f
// A ball's sprites are made at this radius.
#define HOP_BALL_ART 20.0f

typedef enum { POSE_SITTING, POSE_LEAPING, POSE_FALLING, POSE_HURT, POSES } hop_pose_t;

typedef struct hop_art {
    sprite_t frogs[SEAT_COUNT][POSES], cheeks[SEAT_COUNT];
    sprite_t balls[HOP_BALL_COLOURS], soft_balls[HOP_BALL_COLOURS], helmet, spikes, ice;
    sprite_t fruit[FRUIT_KINDS], medal, fire;
    sprite_t kings[2], crown, wave; // the second is dizzy
    sprite_t fly, wasp, wing;
    sprite_t log_end, sprig, toadstool;
} hop_art_t;

static inline vec2_t hop_point(const camera_t *camera, float x, float y) {
    return camera_point(camera, vec2(x, y));
}

// How much of a screen of that height lies below the ground. An upright one has a deep pond.
static inline float hop_bank_depth(float height) {
    return 36 + float_max(height - HOP_LEAST_HEIGHT, 0) * 0.22f;
}

const void *hop_art_load(arena_t *arena);
void hop_art_bake_gifts(hop_art_t *art, arena_t *arena);
void hop_art_bake_king(hop_art_t *art, arena_t *arena);

// All that stands still: sky, hills, the two trees that are the walls, the bank and the pond.
void hop_backdrop_paint(const camera_t *camera, float width, hop_look_t look);
// Leaves, snow or fireflies, which also show the wind. `blown` is how far it has carried them.
void hop_backdrop_weather(const camera_t *camera, hop_look_t look, float time, float blown);

// Places and sizes are in the world's units.
void hop_draw_stroke(const camera_t *camera, vec2_t from, vec2_t to, float width, colour_t colour);
void hop_draw_shadow(const camera_t *camera, vec2_t at, float radius);
// Stars that circle a head.
void hop_draw_dizziness(const camera_t *camera, const hop_art_t *art, vec2_t at, float radius,
                        float time);
void hop_draw_king(const camera_t *camera, const hop_art_t *art, const hop_king_t *king);
void hop_draw_log(const camera_t *camera, const hop_art_t *art, const hop_log_t *log, float x,
                  bool icy);
void hop_draw_ball(const camera_t *camera, const hop_art_t *art, const hop_ball_t *ball);
void hop_draw_frog(const camera_t *camera, const hop_art_t *art, const hop_frog_t *frog,
                   const hop_extra_t *extra, int seat, float squash);
void hop_draw_insect(const camera_t *camera, const hop_art_t *art, const sprite_t *body, vec2_t at,
                     float heading, int tick);

void hop_draw_frogs(const hop_t *game, const camera_t *camera);
// Badges go behind all that moves, so that they hide nothing; notices go in front.
void hop_draw_badges(const hop_t *game, const camera_t *camera);
void hop_draw_notices(const hop_t *game, const camera_t *camera, const game_frame_t *frame);
void hop_draw_hud(const hop_t *game, const game_frame_t *frame);
void hop_prepare(void *state, const game_frame_t *frame);
void hop_draw(const void *state, const game_frame_t *frame);
void hop_draw_poster(const void *art, const canvas_t *canvas, int tick);
