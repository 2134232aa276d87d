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

// trackers.c
void swarm_trackers_tick(swarm_t *game);
// Adds trackers at the gates, or anywhere in the field.
void swarm_trackers_pour(swarm_t *game, int count);
void swarm_trackers_scatter(swarm_t *game, int count);

// ships.c
void swarm_ship_join(swarm_t *game, int seat);
void swarm_ship_tick(swarm_t *game, int seat, controls_t controls);
// Steers and moves a free ship for one tick. Bots use it to look ahead.
void swarm_ship_fly(const swarm_t *game, swarm_ship_t *ship, vec2_t stick);
// `harm` is a share of the shield.
void swarm_ship_hurt(swarm_t *game, int seat, float harm);
// Multiplied by the ship's multiplier; returns the result.
int swarm_ship_earn(swarm_ship_t *ship, float points);
// A seat, or -1 if no ship is on the field.
int swarm_nearest_ship(const swarm_t *game, vec2_t position);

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
// Sets a plasma cell in orbit from there.
void swarm_cell_release(swarm_t *game, vec2_t position);

// enemies.c
void swarm_enemy_add(swarm_t *game, swarm_enemy_kind_t kind);
void swarm_enemies_tick(swarm_t *game);
void swarm_enemy_hurt(swarm_t *game, swarm_enemy_t *enemy, int seat, int harm);
int swarm_enemy_count(const swarm_t *game, swarm_enemy_kind_t kind);

// bot.c
controls_t swarm_bot(const void *state, int seat, bot_t *bot);
