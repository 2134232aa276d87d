// The shapes that track_maker paints.
#pragma once

#include "math/rng.h"
#include "tests/support/track_maker.h"
#include "track/loop.h"

typedef struct {
    loop_t centre; // a point every few pixels
    vec2_t size;
    float half_width; // at its widest
    float pinch;      // how much of that it loses at its narrowest, 0 to 1
} track_plan_t;

track_plan_t track_plan(rng_t *rng, maker_shape_t shape, arena_t *arena);

// Point 0 is at the widest.
float track_plan_half_width(const track_plan_t *plan, int index);
