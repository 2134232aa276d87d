// How large a flock this board can move and draw at 60 frames a second.
#pragma once

#include "math/kernel.h"

// Times a few ticks of a sample flock on the calling thread, by its processor time, so that other
// work does not spoil it: some tens of milliseconds on the slowest board. The flock is allowed a
// third of each frame, with its motion shared among `threads`. The result has two significant
// figures and runs from 1,000 to GAME_MAX_TRACKERS; it is 0 if there was no memory to try.
int capacity_measure(kernel_t kernel, int threads);

// The same sum, from what one tracker costs in nanoseconds.
int capacity_from_costs(double move, double plot, int threads);
