// A lap to race against. It stores positions, not controls, so it outlives a change to the
// handling.
#pragma once

#include <stdint.h>

// A point every GHOST_STRIDE ticks from the start line: laps of up to about four and a half
// minutes.
enum { GHOST_STRIDE = 4, GHOST_MAX_POINTS = 4096 };

typedef struct {
    float x, y, heading;
} ghost_point_t;

typedef struct {
    int32_t lap_ticks;
    int32_t vehicle;
    int32_t count;
    ghost_point_t points[GHOST_MAX_POINTS];
} ghost_t;
