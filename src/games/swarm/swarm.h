// What Swarm offers beyond games/game.h.
#pragma once

// Moves a game that has just started on to a later wave, for benchmarks and pictures.
void swarm_skip_to_wave(void *state, int number);
