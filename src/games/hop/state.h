// All that Hop remembers. x runs from 0 to the field's width; the ground is y = 0, and up is
// negative. hop_world_t is hashed as bytes, so it holds only 32-bit numbers.
#pragma once

#include "games/hop/modes.h"
#include "games/hop/rules/stages.h"
#include "gfx/particles.h"
#include "physics/body.h"
#include "physics/tracker.h"

enum {
    HOP_MAX_BALLS = 32,
    HOP_MAX_LOGS = HOP_STAGE_LOGS + 5,
    HOP_MAX_FRUIT = 8,
    HOP_MAX_SPITS = 12
};
enum { HOP_IN_AIR = -2, HOP_ON_GROUND = -1 };
enum { HOP_NOBODY = -1 }; // for a seat

typedef enum { FROG_ABSENT, FROG_ALIVE, FROG_TUMBLING, FROG_OUT, FROG_BUBBLED } hop_frog_phase_t;

// As much of a frog as moving needs, so that a bot can try moves out on a copy.
typedef struct {
    body_t body;     // of its feet
    int32_t footing; // a log's index, HOP_ON_GROUND or HOP_IN_AIR
    int32_t facing;  // -1 or 1
    int32_t grace;   // ticks for which it can still jump after leaving an edge
    int32_t eager;   // ticks for which an early press still counts
    int32_t holding; // the jump button was down last tick
    int32_t rising;  // letting go will cut this jump short
} hop_legs_t;

typedef struct {
    hop_legs_t legs;
    int32_t phase, phase_ticks;
    int32_t lives, score;
    int32_t shield; // ticks of safety left
    int32_t combo;  // balls landed on since it last stood
    int32_t buttons;
    int32_t tongue; // ticks until it can flick again
    vec2_t tongue_tip;
} hop_frog_t;

typedef struct {
    body_t body;
    vec2_t before; // where it was a tick ago
    int32_t size, coat;
    int32_t calm; // ticks for which it neither hurts nor pops
    int32_t age, bounces;
} hop_ball_t;

typedef struct {
    float home, half_length, y;
    int32_t wood;
    int32_t wear; // a rotten one's ticks since it was first stood on
} hop_log_t;

typedef enum {
    FRUIT_NONE,
    FRUIT_RED,
    FRUIT_GREEN,
    FRUIT_CONKER,
    // The rest are gifts.
    FRUIT_FEATHER,
    FRUIT_PEPPER,
    FRUIT_STAR,
    FRUIT_SNOWFLAKE,
    FRUIT_HEART,
    FRUIT_KINDS
} hop_fruit_kind_t;

typedef struct {
    body_t body;
    int32_t kind, age;
} hop_fruit_t;

typedef struct {
    tracker_t flight;
    int32_t age; // 0 while it is away
    int32_t leaving;
} hop_wasp_t;

// What later rules add to a frog.
typedef struct {
    int32_t power, power_ticks; // a gift, or FRUIT_NONE
    int32_t flaps;              // left before it must land
    int32_t mouthful;           // 1 more than the `bounces` of the ball in its cheeks, or 0
    int32_t wriggled;           // its player has pressed something since the bubble formed
    // In ticks left: it cannot use its mouth; cannot move; cannot move; cannot be stunned again.
    int32_t rest, stunned, flat, slippery;
    int32_t round_points, rounds_won;
} hop_extra_t;

typedef struct {
    body_t body;
    int32_t ticks; // left; 0 for none
    int32_t seat;
    int32_t mouthful; // as it was in the frog; 0 for fire
    int32_t hits;
} hop_spit_t;

typedef enum {
    KING_AWAY,
    KING_BOUNCING,
    KING_CROUCHING,
    KING_AIMING,
    KING_DROPPING,
    KING_DIZZY,
    KING_BEATEN
} hop_king_phase_t;

typedef struct {
    body_t body;
    vec2_t before;
    int32_t phase, ticks;
    int32_t count; // bounces, or hits taken, in this phase
    int32_t calm;  // ticks for which he neither hurts nor is hurt
    int32_t health, full_health;
    float wave_x, wave_reach; // a ripple this far to either side of there; 0 for none
} hop_king_t;

// What a frog that plays Versus by itself has decided.
typedef struct {
    int32_t wait, push, hold, drop, flick;
} hop_rival_t;

typedef enum { STAGE_READY, STAGE_PLAY, STAGE_CLEAR, STAGE_OVER, STAGE_WON } hop_phase_t;

typedef struct {
    float width, sky; // how far it is between the walls, and up to the leaves
    float tempo;      // how fast the balls run
    int32_t tick, stage, phase, phase_ticks;
    int32_t dawdling; // ticks since a ball was popped
    int32_t bonus;    // for clearing the stage; it runs down
    hop_frog_t frogs[SEAT_COUNT];
    hop_ball_t balls[HOP_MAX_BALLS];
    hop_log_t logs[HOP_MAX_LOGS];
    hop_fruit_t fruit[HOP_MAX_FRUIT];
    int32_t ball_count, log_count;
    hop_wasp_t wasp;
    vec2_t fly, fly_before;

    // Rules 1 hash nothing from here on.
    int32_t turns[SEAT_COUNT]; // the seats, in the order in which they act this tick
    int32_t homes[SEAT_COUNT]; // each seat's place in the starting line, from the middle outward
    hop_extra_t extras[SEAT_COUNT];
    hop_spit_t spits[HOP_MAX_SPITS];
    hop_king_t king;
    int32_t frozen; // ticks for which the balls stand still
    int32_t pops, last_gift;
    int32_t fruit_grown, swats, rescues; // in this stage
    int32_t clock, first_arena;          // of Versus
    int32_t computer;                    // the seat whose frog it plays, or HOP_NOBODY
    hop_rival_t rival;

    int32_t end_of_hash;
    const hop_stage_t *layout;
    const hop_mode_t *mode;
    const hop_rules_t *rules;
} hop_world_t;

// Decoration, which no rule reads.
typedef struct {
    particles_t particles;
    float squash[SEAT_COUNT];
    int sprung[2];                   // the tick at which each toadstool was last used
    const char *notices[SEAT_COUNT]; // a few words over a frog
    int noticed[SEAT_COUNT];         // the tick at which they appeared
    float blown;                     // how far the wind has carried the leaves
    canvas_t backdrop;
    int backdrop_stage, backdrop_rows; // what it shows, and how much of that is painted
    bool backdrop_rough;               // the rest is the picture from another canvas, resized
    int drawn_at;                      // the tick of the last frame
} hop_show_t;

struct hop {
    hop_world_t world;
    rng_t rng;
    difficulty_t difficulty;
    bool party;
    const struct hop_art *art;
    hop_show_t show;
    game_events_t *events; // during a tick
};
