// Everything that a game of Swarm is made of. Lengths are world pixels and times are ticks.
#pragma once

#include "engine/game.h"
#include "games/swarm/modes.h"
#include "gfx/glow.h"
#include "gfx/particles.h"
#include "physics/body.h"
#include "physics/contact.h"
#include "physics/flock_hits.h"
#include "physics/orbit.h"
#include "physics/tracker.h"

enum {
    SWARM_FULL_FLOCK = 100000,
    SWARM_LIVES = 3,
    SWARM_MAX_BOMBS = 5,
    SWARM_MAX_POWER = 4,
    SWARM_MAX_MULTIPLIER = 9,
    SWARM_SHOTS = 22, // for each ship, as are the missiles
    SWARM_MISSILES = 3,
    SWARM_BLASTS = 12,
    SWARM_HOLES = FLOCK_MAX_WELLS,
    SWARM_ROCKS = 4,
    SWARM_CELLS = 6,
    SWARM_RING_CELLS = 10, // for each hole
    SWARM_GATES = 4,
    SWARM_ENEMIES = 14,
    SWARM_BOLTS = 24,
    SWARM_RIPPLES = 4,
    SWARM_GRID_NODES = 80,     // along a side, at most
    SWARM_WARNING_TICKS = 120, // from a wave's announcement to its arrival
    SWARM_ARRIVAL_TICKS = 70,  // an enemy takes this long to warp in, and is harmless until then
    SWARM_ENDING_TICKS = 180,
    SWARM_RIPPLE_TICKS = 50,
    SWARM_BEATEN_TICKS = 60,
    SWARM_CHOICE_TICKS = 120,
    SWARM_VICTORY_TICKS = 480,
    SWARM_PARTY_SECONDS = 55,
    SWARM_OFFERS = 3,
    SWARM_HABIT_SAMPLES = 128,
    SWARM_SNARE_TICKS = 66,
    SWARM_BOSS_PHASES = 3,
};

#define SWARM_SHIP_RADIUS 11.0f
#define SWARM_HOLE_RADIUS 17.0f
#define SWARM_ENEMY_RADIUS 17.0f
#define SWARM_BOLT_RADIUS 4.0f
#define SWARM_SNARE_RADIUS 56.0f
#define SWARM_WHISTLE_RANGE 165.0f // from a hole
#define SWARM_LOW_SHIELD 0.35f

// See rules/armoury.c.
typedef enum {
    WEAPON_DRONE,
    WEAPON_BLASTER,
    WEAPON_FAN,
    WEAPON_LANCE,
    WEAPON_SAW,
    WEAPON_HALO,
    WEAPON_SEEKERS,
    WEAPON_MINES,
    WEAPON_COUNT
} swarm_weapon_t;

// The types from here to swarm_arc_t are hashed as bytes, so they hold only 32-bit fields.

typedef struct {
    body_t body;
    int32_t life; // 0 when the slot is free
    float hunger; // the share of the wave's flock that it can still destroy
    int32_t weapon;
} swarm_shot_t;

typedef struct {
    tracker_t flight;
    int32_t life;
} swarm_missile_t;

typedef enum { SHIP_ABSENT, SHIP_FLYING, SHIP_CAPTURED, SHIP_WRECKED, SHIP_OUT } swarm_phase_t;

typedef struct {
    int32_t phase, phase_ticks;
    body_t body;
    float heading, aim;
    float thrust;  // 0 to 1
    float boost;   // 0 to 1: how far a slingshot has lifted the speed cap
    float swing;   // the angle swept round a hole in this pass
    orbit_t orbit; // while captured
    int32_t hole;  // the nearest
    vec2_t drone;
    float shield; // 0 to 1
    float wound;  // harm taken that has yet to drain from the shield
    int32_t safe_ticks, unhurt_ticks;
    int32_t lives, bombs, power;
    int32_t gun_wait, drone_wait, missile_wait, bomb_wait;
    int32_t score, multiplier;
    float score_fraction;
    float feed;      // 0 to 1: the way to the next multiplier
    int32_t buttons; // as they were in the last tick
    swarm_shot_t shots[SWARM_SHOTS];
    swarm_missile_t missiles[SWARM_MISSILES];
} swarm_ship_t;

// A growing disc that destroys trackers, then goes on scaring them.
typedef struct {
    vec2_t position;
    float radius, scare_radius;
    int32_t age, life, seat;
} swarm_blast_t;

typedef struct {
    vec2_t position, goal;
    float size; // 0 (not there) to 1
    orbit_t ring[SWARM_RING_CELLS];
    int32_t captured; // cells so far; the ring holds the latest
} swarm_hole_t;

typedef struct {
    body_t body;
    orbit_t orbit; // round hole (index % SWARM_HOLES)
    float radius;  // 0 when it is not there
} swarm_rock_t;

typedef struct {
    body_t body;
    int32_t life;
} swarm_mote_t; // a plasma cell or a turret's bolt

typedef enum { ENEMY_NONE, ENEMY_TURRET, ENEMY_HUNTER } swarm_enemy_kind_t;

typedef struct {
    int32_t kind;
    body_t body;
    float heading;
    int32_t age, health;
    int32_t flash; // ticks left of showing a hit
    int32_t wait;  // a turret's reload, or a hunter's retreat
    int32_t waypoint;
} swarm_enemy_t;

typedef struct {
    int32_t number, ticks;
    int32_t size;    // the most trackers alive at once
    int32_t total;   // all that it brings
    int32_t reserve; // those still to come
    int32_t gate_count;
    vec2_t gates[SWARM_GATES];
} swarm_wave_t;

typedef struct {
    int32_t tick, ending_ticks;
    swarm_wave_t wave;
    swarm_ship_t ships[SEAT_COUNT];
    swarm_blast_t blasts[SWARM_BLASTS];
    swarm_hole_t holes[SWARM_HOLES];
    swarm_rock_t rocks[SWARM_ROCKS];
    swarm_mote_t cells[SWARM_CELLS], bolts[SWARM_BOLTS];
    swarm_enemy_t enemies[SWARM_ENEMIES];
} swarm_world_t;

typedef struct {
    int32_t weapon;
    int32_t pick;                       // the offer that it is on, or SWARM_OFFERS to keep its own
    vec2_t sticks[SWARM_HABIT_SAMPLES]; // the latest, in a ring
    int32_t samples;                    // so far
    vec2_t snare;
    int32_t snare_ticks; // until it shuts; 0 if there is none
    int32_t snare_wait;  // until another may be set
} swarm_pilot_t;

// A figure made of the flock. Its trackers are swarm_t.body.
typedef struct {
    int32_t figure, ticks;
    int32_t phase, phase_ticks;
    int32_t size, to_come; // trackers
    body_t body;
    float heading, spin;
    float mirror; // as in flock_forces_t
    float spread; // 0 to 1: how far it has come apart
    float pull;   // on ships
    vec2_t mouth; // where it lets trackers loose
    flock_bone_t bones[FLOCK_MAX_BONES];
} swarm_boss_t;

// In all but the first, ships are parked and nothing does harm.
typedef enum {
    STAGE_FIGHT,
    STAGE_BEATEN,
    STAGE_VICTORY,
    STAGE_CHOICE,
    STAGE_TIME_UP
} swarm_stage_t;

// What the world has gained since the first rules, whose hashes leave it out.
typedef struct {
    int32_t stage, stage_ticks;
    int32_t won;
    int32_t shards; // that splitters can still break into
    int32_t offers[SWARM_OFFERS];
    swarm_pilot_t pilots[SEAT_COUNT];
    swarm_boss_t boss;
} swarm_arc_t;

// A ring that spreads through the backdrop.
typedef struct {
    vec2_t position;
    float strength;
    int age;
} swarm_ripple_t;

// A point on the backdrop's grid, in canvas pixels.
typedef struct {
    vec2_t at;
    int light; // 0 to 255
} swarm_node_t;

// What only drawing and sound read.
typedef struct {
    particles_t particles;
    swarm_ripple_t ripples[SWARM_RIPPLES];
    int next_ripple;
    swarm_node_t grid[SWARM_GRID_NODES + 1][SWARM_GRID_NODES + 1];
    int flash_wait;            // until a large explosion may flash again
    float feasts[SWARM_HOLES]; // 0 to 1: how hard each hole is feeding
    float pouring;             // 0 to 1: how hard the gates are
    const char *notices[SEAT_COUNT];
    int notice_ticks[SEAT_COUNT];
    glow_t *glow; // NULL if the game is never drawn
    glow_ramp_t ramp;
    // While each tick gets one frame, the step finds where trackers will be drawn, so that it alone
    // has to read them.
    glow_view_t lens;      // of the last frame, without its shake
    glow_spot_t *spots[2]; // of the flock and of the body
    int spot_counts[2], spots_tick;
    int drawn_tick;
    float drawn_rewind;
} swarm_show_t;

typedef struct swarm_art swarm_art_t;

typedef struct {
    game_options_t options;
    const swarm_rules_t *rules;
    const swarm_mode_t *mode;
    int first_wave;
    int level;             // as in swarm_mode_t; 0 to go by the wave
    int last_tick;         // 0 if there is no clock
    int order[SEAT_COUNT]; // in which seats take their turns
    vec2_t field;
    rng_t rng; // for everything but trackers, so that any size of flock meets the same waves
    rng_t flock_rng;
    swarm_world_t world;
    swarm_arc_t arc;
    flock_t flock, body;
    flock_hits_t *hits;
    int peak_trackers;
    game_events_t *events; // during a tick
    const swarm_art_t *art;
    swarm_show_t show;
} swarm_t;

static inline const swarm_plan_t *swarm_plan_of(const swarm_t *game, int number) {
    const swarm_plans_t *waves = game->mode->waves.count ? &game->mode->waves : &game->rules->waves;
    int beyond = number - 1 - waves->count;
    return &waves->plans[beyond < 0 ? number - 1
                                    : waves->again + beyond % (waves->count - waves->again)];
}

static inline const swarm_plan_t *swarm_plan(const swarm_t *game) {
    return swarm_plan_of(game, game->world.wave.number);
}

// How hard and how crowded the wave is: its number, in most modes.
static inline int swarm_level(const swarm_t *game) {
    return game->level ? game->level : game->world.wave.number;
}

static inline bool swarm_fighting(const swarm_t *game) {
    return game->arc.stage == STAGE_FIGHT;
}

static inline int swarm_trackers_alive(const swarm_t *game) {
    return game->flock.count + game->body.count;
}

static inline bool swarm_ship_present(const swarm_ship_t *ship) {
    return ship->phase == SHIP_FLYING || ship->phase == SHIP_CAPTURED;
}

static inline bool swarm_ship_playing(const swarm_ship_t *ship) {
    return ship->phase != SHIP_ABSENT && ship->phase != SHIP_OUT;
}

static inline bool swarm_ship_whistles(const swarm_t *game, const swarm_ship_t *ship) {
    return game->mode->unarmed && swarm_fighting(game) && ship->phase == SHIP_FLYING &&
           ship->buttons & BUTTON_A;
}

static inline int swarm_players(const swarm_t *game) {
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        count += swarm_ship_playing(&game->world.ships[seat]);
    }
    return count;
}

static inline bool swarm_enemy_active(const swarm_enemy_t *enemy) {
    return enemy->kind != ENEMY_NONE && enemy->age >= SWARM_ARRIVAL_TICKS;
}

// Whether two bodies touched at any moment of the tick that they have just moved through.
static inline bool swarm_bodies_met(body_t a, float a_radius, body_t b, float b_radius) {
    vec2_t before = vec2_sub(a.position, vec2_sub(a.velocity, b.velocity));
    return contact_swept(before, a.position, a_radius, b.position, b_radius);
}
