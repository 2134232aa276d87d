// A flock to time, spread over a field and varied as the games vary theirs.
#pragma once

#include "gfx/glow.h"
#include "math/rng.h"

enum { SAMPLE_WIDTH = 960, SAMPLE_HEIGHT = 540 };

flock_member_t sample_member(rng_t *rng);

// Takes flock_memory(count) from the arena, and runs on one thread.
flock_t sample_flock(arena_t *arena, int count, kernel_t kernel);

// Something for it to chase, looping round the field faster than any tracker.
vec2_t sample_target(int tick);
void sample_step(flock_t *flock, int tick);
