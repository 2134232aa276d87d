// An arena used as a stack: note `used`, take what a step needs, and give it all back.
#pragma once

#include "base/arena.h"

static inline void scratch_release(arena_t *scratch, size_t mark) {
    // Resetting the tail lifts the sanitizer's guards between its pieces.
    arena_t tail = {.base = scratch->base + mark, .used = scratch->used - mark};
    arena_reset(&tail);
    scratch->used = mark;
}
