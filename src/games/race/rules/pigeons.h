// The flock: pigeons that mob whoever leads and slow them, until a horn scatters them. Others
// roost on the road, and fly up at every bus.
#pragma once

#include "games/race/rules/state.h"

enum {
    PIGEONS_SCATTER_TICKS = 70,
    PIGEONS_HORN_WAIT_TICKS = 6 * RACE_SECOND, // before the same horn frightens them again
};

// Sets the whole flock wheeling near the grid.
void pigeons_release(race_t *race);

// Moves the flock, and sets how badly each bus is mobbed.
void pigeons_step(race_t *race);

void pigeons_sound_horn(race_t *race, int index);
