// Closed lines of points.
#pragma once

#include "math/vec2.h"
#include "track/scratch.h"

typedef struct {
    vec2_t *points;
    int count;
} loop_t;

// Any index is allowed: it goes round.
static inline vec2_t loop_at(loop_t loop, int index) {
    return loop.points[int_wrap(index, loop.count)];
}

// The unit direction at a point.
vec2_t loop_along(loop_t loop, int index);

float loop_length(loop_t loop);

// Positive when the loop runs clockwise on the screen.
float loop_area(loop_t loop);

// `count` points at even distances, from the same first one.
loop_t loop_resample(loop_t loop, int count, arena_t *arena);

// Removes wobbles of up to about `radius` points, without shrinking the bends.
void loop_smooth(loop_t loop, int radius, arena_t *scratch);

// Starts the loop at `first`, and reverses it if asked.
loop_t loop_restart(loop_t loop, int first, bool reverse, arena_t *arena);

// The index of the point nearest to `point`.
int loop_nearest(loop_t loop, vec2_t point);
