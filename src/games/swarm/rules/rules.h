// The parts of a tick, and what they ask of one another.
#pragma once

#include "games/swarm/rules/state.h"

// waves.c
void swarm_wave_begin(swarm_t *game, int number);
void swarm_wave_tick(swarm_t *game);
// The most trackers alive at once in that wave, when the flock at its largest is `trackers`.
int swarm_wave_size(int number, int trackers);
// 1 down to 0: how much of the wave is still to be destroyed.
float swarm_wave_left(const swarm_t *game);
// The best of a few random places at least `margin` inside the field: far from ships, holes, gates
// and enemies. With `on_rim`, exactly that far inside.
vec2_t swarm_clear_place(swarm_t *game, float margin, bool on_rim);

// stages.c: what comes between waves.
void swarm_stage_enter(swarm_t *game, swarm_stage_t stage);
void swarm_stage_tick(swarm_t *game, const controls_t seats[SEAT_COUNT]);

// gates.c
void swarm_gates_arrange(swarm_t *game);
void swarm_gates_tick(swarm_t *game);

// kinds.c
// The kind that the flock flies as now; never KIND_SHIFTERS.
swarm_kind_t swarm_kind_now(const swarm_t *game);
flock_forces_t swarm_kind_forces(const swarm_t *game);
// One of the wave's kind, a few ticks out from `position`.
void swarm_tracker_add(swarm_t *game, vec2_t position, vec2_t heading);
void swarm_trackers_scatter(swarm_t *game, int count);

// trackers.c
void swarm_trackers_tick(swarm_t *game);

// figures.c
// A random place in the figure; more likely in its brighter parts.
flock_place_t swarm_figure_place(swarm_figure_t figure, rng_t *rng);

// boss.c
void swarm_boss_begin(swarm_t *game, swarm_figure_t figure);
void swarm_boss_tick(swarm_t *game);
// Whether it can be hit and does harm.
bool swarm_boss_active(const swarm_t *game);
// 1 down to 0, when it is beaten.
float swarm_boss_health(const swarm_t *game);
vec2_t swarm_boss_pull(const swarm_t *game, vec2_t position);

// poses.c
enum { SWARM_SERPENT_BONES = 24, SWARM_SERPENT_SECOND_HEAD = 12, SWARM_WHIRLPOOL_ARMS = 3 };
// Moves the figure's bones on by a tick.
void swarm_figure_pose(swarm_t *game);

// snares.c
void swarm_snares_tick(swarm_t *game, int seat, vec2_t stick);

// ships.c
void swarm_ship_join(swarm_t *game, int seat);
void swarm_ship_tick(swarm_t *game, int seat, controls_t controls);
void swarm_ships_jostle(swarm_t *game);
// Steers and moves a free ship for one tick. Bots use it to look ahead.
void swarm_ship_fly(const swarm_t *game, swarm_ship_t *ship, vec2_t stick);
// The same, but slowed if it whistles.
void swarm_ship_move(const swarm_t *game, swarm_ship_t *ship, vec2_t stick);
// `harm` is a share of the shield. Only so much can wait to drain, and the rest is forgiven.
void swarm_ship_hurt(swarm_t *game, int seat, float harm);
// None is forgiven.
void swarm_ship_hurt_fully(swarm_t *game, int seat, float harm);
// Multiplied by the ship's multiplier; returns the result.
int swarm_ship_earn(swarm_ship_t *ship, float points);
// A seat, or -1 if no ship is on the field.
int swarm_nearest_ship(const swarm_t *game, vec2_t position);

// armoury.c
typedef enum {
    FLIGHT_STRAIGHT,
    FLIGHT_RETURN,
    FLIGHT_ORBIT,
    FLIGHT_HOME,
    FLIGHT_DRIFT
} swarm_flight_t;

typedef struct {
    const char *name;
    int wave;            // it is first offered after this one
    int barrels, reload; // added to what the ship's power gives
    float spread;        // between barrels
    float speed, radius;
    int life, harm;
    float hunger;
    swarm_flight_t flight;
    bool drone_leads; // it does not fire ahead, so the drone does
} swarm_weapon_spec_t;

extern const swarm_weapon_spec_t swarm_weapons[WEAPON_COUNT];
// Fills in the offers that follow this wave.
void swarm_weapons_offer(swarm_t *game);

// weapons.c
void swarm_weapons_fire(swarm_t *game, int seat, controls_t controls, int pressed);
void swarm_weapons_tick(swarm_t *game);
void swarm_missile_burst(swarm_t *game, int seat, swarm_missile_t *missile);
void swarm_blast(swarm_t *game, swarm_blast_t blast);
// How far it destroys now; 0 once it has finished growing.
float swarm_blast_reach(const swarm_blast_t *blast);
body_t swarm_missile_body(const swarm_missile_t *missile);

// holes.c
void swarm_holes_arrange(swarm_t *game);
void swarm_holes_tick(swarm_t *game);
vec2_t swarm_holes_pull(const swarm_t *game, vec2_t position);
float swarm_hole_mass(const swarm_hole_t *hole);
int swarm_nearest_hole(const swarm_t *game, vec2_t position);
// A bit for each seat whose whistle reaches that hole. The flock ignores one that it has set a
// snare for.
int swarm_hole_whistlers(const swarm_t *game, int index);
// Sets a plasma cell in orbit from there.
void swarm_cell_release(swarm_t *game, vec2_t position);

// enemies.c
void swarm_enemy_add(swarm_t *game, swarm_enemy_kind_t kind);
void swarm_enemies_tick(swarm_t *game);
void swarm_enemy_hurt(swarm_t *game, swarm_enemy_t *enemy, int seat, int harm);
int swarm_enemy_count(const swarm_t *game, swarm_enemy_kind_t kind);

// bot.c
controls_t swarm_bot(const void *state, int seat, bot_t *bot);
