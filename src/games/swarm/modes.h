// What sets Swarm's modes apart.
#pragma once

#include "engine/game.h"

enum { SWARM_MODE_SURVIVAL, SWARM_MODE_STORM, SWARM_MODES };
enum { SWARM_FULL_WAVE = 6 }; // the first with the whole flock

typedef struct {
    int first_wave;
} swarm_mode_t;

extern const game_mode_t swarm_mode_list[SWARM_MODES];
extern const swarm_mode_t swarm_modes[SWARM_MODES];
