// How the parts of Hop act on each other. Those that take only a world are pure, and the bot looks
// ahead with them.
#pragma once

#include "games/hop/state.h"

// ---- terrain.c: logs, toadstools, mud and wind

#define HOP_TIER 62.0f
#define HOP_SPRING_TOP (-14.0f)
#define HOP_SPRING_REACH 17.0f
enum { HOP_CRUMBLE_TICKS = 55, HOP_REGROW_TICKS = 260 };

static inline bool hop_has(const hop_world_t *world, int feature) {
    return hop_stage(world->stage)->features & feature;
}

void hop_terrain_build(hop_world_t *world);
void hop_terrain_tick(hop_t *game);
float hop_log_x(const hop_world_t *world, int log, int tick);
bool hop_log_holds(const hop_log_t *log);
float hop_spring_x(const hop_world_t *world, int side);
// The middle and half the width of a patch of mud.
vec2_t hop_mud_patch(const hop_world_t *world, int side);
float hop_wind(const hop_world_t *world, int tick);

// ---- legs.c: running and jumping

#define HOP_FROG_RADIUS 9.0f
#define HOP_FROG_GRAVITY 0.4f

typedef enum { LEGS_QUIET, LEGS_JUMPED, LEGS_LANDED, LEGS_SPRUNG } hop_legs_event_t;

hop_legs_event_t hop_legs_step(hop_legs_t *legs, controls_t controls, const hop_world_t *world,
                               int tick);
// Off a ball, a wasp or another frog; higher with the button held.
void hop_legs_rebound(hop_legs_t *legs);
bool hop_legs_in_mud(const hop_legs_t *legs, const hop_world_t *world);

static inline vec2_t hop_legs_centre(const hop_legs_t *legs) {
    return vec2(legs->body.position.x, legs->body.position.y - HOP_FROG_RADIUS - 2);
}

typedef enum { MEETING_NONE, MEETING_FROM_ABOVE, MEETING_HURTS } hop_meeting_t;

// With a round thing that has moved from `before` to `now` during the frog's last step.
hop_meeting_t hop_legs_meet(const hop_legs_t *legs, vec2_t before, vec2_t now, float radius);

// ---- frogs.c: lives, scores and the tongue

enum { HOP_TONGUE_TICKS = 26, HOP_TONGUE_OUT = 12, HOP_TUMBLE_TICKS = 80, HOP_MAX_LIVES = 6 };

static inline bool hop_frog_playing(const hop_frog_t *frog) {
    return frog->phase == FROG_ALIVE || frog->phase == FROG_TUMBLING;
}

void hop_frog_join(hop_t *game, int seat);
// On the ground at the start of a stage.
void hop_frog_place(hop_t *game, int seat);
void hop_frog_tick(hop_t *game, int seat, controls_t controls);
void hop_frog_hurt(hop_t *game, int seat);
void hop_frog_score(hop_t *game, int seat, int points, vec2_t at);

// ---- balls.c

enum { HOP_PRICKLE_CYCLE = 240, HOP_PRICKLE_OUT = 100 };

float hop_ball_radius(const hop_ball_t *ball);
// How high its centre bounces.
float hop_ball_peak(const hop_ball_t *ball);
void hop_ball_add(hop_world_t *world, vec2_t position, int size, int coat, int direction);
// Returns the walls that it hit.
int hop_ball_step(hop_ball_t *ball, const hop_world_t *world);
hop_meeting_t hop_ball_meet(const hop_ball_t *ball, const hop_legs_t *legs);
void hop_balls_tick(hop_t *game);

static inline bool hop_ball_spiky(const hop_ball_t *ball) {
    return ball->coat == HOP_PRICKLY &&
           ball->age % HOP_PRICKLE_CYCLE >= HOP_PRICKLE_CYCLE - HOP_PRICKLE_OUT;
}

// ---- fruit.c

enum { HOP_RIPEN_TICKS = 70 };
#define HOP_FRUIT_RADIUS 8.0f

void hop_fruit_step(hop_fruit_t *fruit, const hop_world_t *world, int tick);
bool hop_fruit_touches(const hop_fruit_t *fruit, const hop_legs_t *legs);
void hop_fruit_eat(hop_t *game, hop_fruit_t *fruit, int seat);
void hop_fruit_tick(hop_t *game);

// ---- insects.c: the fly that trails the leader, and the wasp that ends dawdling

#define HOP_WASP_RADIUS 7.0f

float hop_wasp_speed(const hop_wasp_t *wasp);
void hop_wasp_step(hop_wasp_t *wasp, vec2_t target);
void hop_insects_tick(hop_t *game);

// ---- flow.c: from stage to stage

enum { HOP_READY_TICKS = 130, HOP_CLEAR_TICKS = 150, HOP_OVER_TICKS = 150 };

void hop_flow_begin_stage(hop_t *game, int number);
void hop_flow_tick(hop_t *game);
bool hop_flow_earns_life(int stage);

// ---- effects.c

void hop_effect_sound(hop_t *game, cue_kind_t kind, vec2_t at, float level, float pitch);
void hop_effect_dust(hop_t *game, vec2_t at, colour_t colour);
void hop_effect_burst(hop_t *game, vec2_t at, float radius, colour_t colour);
// It takes the next colour at each bounce.
colour_t hop_effect_ball_colour(const hop_ball_t *ball);

// ---- bot.c

controls_t hop_bot(const void *state, int seat, bot_t *bot);
