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
    return world->layout->features & feature;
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
#define HOP_AIR_GRIP 0.34f

typedef enum { LEGS_QUIET, LEGS_JUMPED, LEGS_LANDED, LEGS_SPRUNG } hop_legs_event_t;

hop_legs_event_t hop_legs_step(hop_legs_t *legs, controls_t controls, const hop_world_t *world,
                               int tick);
// Off a ball, a wasp or another frog; higher with the button held.
void hop_legs_rebound(hop_legs_t *legs);
// Before a step: lets a fresh press in mid-air jump, at the cost of one of `flaps`.
bool hop_legs_flap(hop_legs_t *legs, controls_t controls, int32_t *flaps);
bool hop_legs_in_mud(const hop_legs_t *legs, const hop_world_t *world);

static inline vec2_t hop_legs_centre(const hop_legs_t *legs) {
    return vec2(legs->body.position.x, legs->body.position.y - HOP_FROG_RADIUS - 2);
}

typedef enum { MEETING_NONE, MEETING_FROM_ABOVE, MEETING_HURTS } hop_meeting_t;

// With a round thing that has moved from `before` to `now` during the frog's last step.
hop_meeting_t hop_legs_meet(const hop_legs_t *legs, vec2_t before, vec2_t now, float radius);

// ---- frogs.c: lives and scores

enum { HOP_TUMBLE_TICKS = 80, HOP_MAX_LIVES = 6 };

static inline bool hop_frog_playing(const hop_frog_t *frog) {
    return frog->phase == FROG_ALIVE || frog->phase == FROG_TUMBLING || frog->phase == FROG_BUBBLED;
}

static inline bool hop_frog_standing(const hop_frog_t *frog) {
    return hop_frog_playing(frog) && frog->lives > 0;
}

static inline bool hop_in_safe_start(const hop_world_t *world) {
    return world->tick < world->rules->safe_ticks;
}

void hop_frog_join(hop_t *game, int seat);
// On the ground at the start of a stage.
void hop_frog_place(hop_t *game, int seat);
// In mid-air, and safe for a while.
void hop_frog_return(hop_t *game, int seat, vec2_t at);
void hop_frog_tick(hop_t *game, int seat, controls_t controls);
void hop_frog_hurt(hop_t *game, int seat);
void hop_frog_score(hop_t *game, int seat, int points, vec2_t at);

// Returns its new length.
int hop_frog_extend_combo(hop_frog_t *frog);
// Bounces off what it has landed on, and returns the length of its combo.
int hop_frog_rebound(hop_t *game, int seat);
// Those that are playing.
int hop_count_frogs(const hop_world_t *world);
// Of those that are alive; HOP_NOBODY if there is none.
int hop_nearest_frog(const hop_world_t *world, vec2_t to);

// ---- bubbles.c: reviving fallen friends

enum { HOP_BUBBLE_TICKS = 8 * GAME_TICKS_PER_SECOND, HOP_BUBBLE_RISE_TICKS = 45 };
#define HOP_BUBBLE_RADIUS 22.0f

static inline bool hop_bubble_can_burst(const hop_frog_t *frog) {
    return frog->phase == FROG_BUBBLED && frog->phase_ticks >= HOP_BUBBLE_RISE_TICKS;
}

// Whether any frog has a life left.
bool hop_anyone_standing(const hop_world_t *world);
void hop_bubble_begin(hop_t *game, int seat);
void hop_bubble_tick(hop_t *game, int seat, controls_t controls, int pressed);
// `rescuer` may be HOP_NOBODY.
void hop_bubble_burst(hop_t *game, int seat, int rescuer);

// ---- tongue.c: flicking, swallowing and spitting

enum { HOP_TONGUE_TICKS = 26, HOP_TONGUE_OUT = 12 };
#define HOP_TONGUE_REACH 80.0f
#define HOP_SPIT_RADIUS 8.0f

typedef enum {
    TARGET_NONE,
    TARGET_BALL,   // it can only be sent the other way
    TARGET_HAT,    // a ball whose hat comes off
    TARGET_MORSEL, // a ball that can be swallowed
    TARGET_FRUIT,
    TARGET_FRIEND,
    TARGET_RIVAL,
} hop_target_kind_t;

typedef struct {
    hop_target_kind_t kind;
    int index;
    vec2_t at;
    float distance;
} hop_target_t;

// Whether B spits, rather than flicking the tongue.
static inline bool hop_spits(const hop_extra_t *extra) {
    return extra->mouthful || extra->power == FRUIT_PEPPER;
}

static inline bool hop_tongue_ready(const hop_world_t *world, int seat) {
    return !world->frogs[seat].tongue && !world->extras[seat].rest;
}

// What the tongue would reach now, and what a spit would be aimed at.
hop_target_t hop_tongue_target(const hop_world_t *world, int seat);
hop_target_t hop_spit_target(const hop_world_t *world, int seat);
void hop_tongue_press(hop_t *game, int seat);
void hop_spits_tick(hop_t *game);

// ---- balls.c

enum { HOP_PRICKLE_CYCLE = 240, HOP_PRICKLE_OUT = 100 };

float hop_ball_radius(const hop_ball_t *ball);
// How high its centre bounces.
float hop_ball_peak(const hop_ball_t *ball);
void hop_ball_add(hop_world_t *world, vec2_t position, int size, int coat, int direction);
// A tick of being frozen.
void hop_ball_rest(hop_ball_t *ball);
// Returns the walls that it hit.
int hop_ball_step(hop_ball_t *ball, const hop_world_t *world);
hop_meeting_t hop_ball_meet(const hop_ball_t *ball, const hop_legs_t *legs);
// Takes off its hat, or splits it, for `times` its points.
void hop_ball_hit(hop_t *game, int index, int seat, int times);
void hop_ball_swallow(hop_t *game, int index, int seat);
void hop_balls_tick(hop_t *game);

static inline bool hop_ball_spiky(const hop_ball_t *ball) {
    return ball->coat == HOP_PRICKLY &&
           ball->age % HOP_PRICKLE_CYCLE >= HOP_PRICKLE_CYCLE - HOP_PRICKLE_OUT;
}

// ---- fruit.c

enum { HOP_RIPEN_TICKS = 70, HOP_GIFT_LIFE_TICKS = 640 };
#define HOP_FRUIT_RADIUS 8.0f

// False if there is no room for it.
bool hop_fruit_add(hop_world_t *world, vec2_t at, int kind);
void hop_fruit_step(hop_fruit_t *fruit, const hop_world_t *world, int tick);
bool hop_fruit_touches(const hop_fruit_t *fruit, const hop_legs_t *legs);
void hop_fruit_eat(hop_t *game, hop_fruit_t *fruit, int seat);
void hop_fruit_tick(hop_t *game);

// ---- gifts.c: power-ups

static inline bool hop_is_gift(int kind) {
    return kind >= FRUIT_FEATHER;
}

// One of the kinds up to `last_kind`.
void hop_gift_drop(hop_t *game, float x, int last_kind);
void hop_gift_take(hop_t *game, int kind, int seat);
// How long a frog keeps it.
int hop_gift_ticks(int kind);

// ---- king.c: the finale

enum { HOP_KING_BURST_TICKS = 100 };
#define HOP_KING_RADIUS 40.0f
#define HOP_WAVE_HEIGHT 18.0f

void hop_king_begin(hop_world_t *world, int frogs);
void hop_king_step(hop_king_t *king, const hop_world_t *world, float prey_x);
// With him or his ripple.
hop_meeting_t hop_king_meet(const hop_king_t *king, const hop_legs_t *legs);
// Whether he can be hit now.
bool hop_king_is_open(const hop_king_t *king);
// Whether he has settled where he will drop.
bool hop_king_has_aimed(const hop_king_t *king);
int hop_king_dizzy_left(const hop_king_t *king);
void hop_king_hit(hop_t *game, int seat, int times);
void hop_king_tick(hop_t *game);

// ---- insects.c: the fly that trails the leader, and the wasp that ends dawdling

#define HOP_WASP_RADIUS 7.0f

float hop_wasp_speed(const hop_wasp_t *wasp);
void hop_wasp_step(hop_wasp_t *wasp, vec2_t target);
static inline bool hop_wasp_is_prickly(const hop_world_t *world) {
    return world->swats >= world->rules->swats_per_stage;
}

void hop_insects_tick(hop_t *game);

// ---- flow.c: from stage to stage

enum { HOP_READY_TICKS = 130, HOP_CLEAR_TICKS = 150, HOP_OVER_TICKS = 150, HOP_WON_TICKS = 300 };
enum { HOP_LIFE_POINTS = 2000 }; // for each that is left at the end

void hop_flow_enter(hop_world_t *world, hop_phase_t phase);
// Decides who acts first in this tick.
void hop_flow_draw_lots(hop_t *game);
// Clears the field, builds the layout and lines the frogs up. Returns how many there are.
int hop_flow_lay_out(hop_t *game, int number, const hop_stage_t *layout);
void hop_flow_go(hop_t *game);
void hop_flow_begin(hop_t *game);
// `number` counts from 0.
void hop_flow_begin_stage(hop_t *game, int number);
void hop_flow_tick(hop_t *game);
bool hop_flow_earns_life(int stage);

// ---- versus.c

enum { HOP_DOUBLE_TICKS = 10 * GAME_TICKS_PER_SECOND }; // a round's last, which pay double

void hop_versus_begin(hop_t *game);
void hop_versus_tick(hop_t *game);
// Who alone has the most points, in this round or in all; otherwise HOP_NOBODY.
int hop_leader(const hop_world_t *world, bool of_round);
// Both are false in other modes.
bool hop_versus_can_flatten(const hop_world_t *world, int seat);
bool hop_versus_can_stun(const hop_world_t *world, int seat);
void hop_versus_stun(hop_t *game, int seat, vec2_t velocity);
void hop_versus_grab(hop_t *game, int seat, int victim);

// ---- rival.c

// It thinks about every `slowness` ticks.
controls_t hop_rival_controls(hop_rival_t *mind, const hop_world_t *world, int seat, int slowness,
                              rng_t *rng);

// ---- effects.c

enum { HOP_BALL_COLOURS = 4 };

void hop_effect_sound(hop_t *game, cue_kind_t kind, vec2_t at, float level, float pitch);
void hop_effect_dust(hop_t *game, vec2_t at, colour_t colour);
void hop_effect_burst(hop_t *game, vec2_t at, float radius, colour_t colour);
void hop_effect_trail(hop_t *game, vec2_t at, colour_t colour);
void hop_effect_confetti(hop_t *game, vec2_t at, int count, float speed);
// Fireworks, early in a phase that follows a win.
void hop_effect_celebrate(hop_t *game);
// `text` is a string constant.
void hop_effect_notice(hop_t *game, int seat, const char *text);
colour_t hop_effect_frog_colour(int seat);
// It takes the next colour at each bounce.
colour_t hop_effect_ball_colour(const hop_ball_t *ball);
