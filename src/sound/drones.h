// Engines, skids, thrust and the flock's hum: sounds that follow the game for as long as it asks.
#pragma once

#include "sound/cues.h"
#include "sound/synth.h"

enum { DRONE_LAYERS = 3 };

// Ready when zeroed.
typedef struct {
    drone_t now[DRONE_KINDS]; // eased toward what is wanted, which changes in steps
    oscillator_t oscillators[DRONE_KINDS][DRONE_LAYERS];
    float wobble[DRONE_KINDS];
} drones_t;

void drones_add(drones_t *drones, const drone_t wanted[DRONE_KINDS], synth_block_t *block);
