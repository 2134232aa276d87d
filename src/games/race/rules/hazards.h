// What gets in the way on each look's roads: sheep, dust devils, traffic and craters. Each follows
// the race's clock, so it is the same for every bus.
#pragma once

#include "games/race/rules/state.h"

enum { HAZARDS_STRUCK_TICKS = 50 };

int hazards_count(const race_layout_t *layout);
float hazards_radius(hazard_kind_t kind);

// Where one will be at that tick of the clock.
hazard_t hazards_at(const race_layout_t *layout, int hazard, int clock);

// Moves them to where the clock has them.
void hazards_place(race_t *race);

// Call once all buses have moved.
void hazards_step(race_t *race);

// Sheep within earshot leap out of harm's way.
void hazards_hear_horn(race_t *race, vec2_t horn);
