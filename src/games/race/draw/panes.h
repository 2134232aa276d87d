// How the screen is shared between players, and how much of the world each sees.
#pragma once

#include "controls/controls.h"
#include "gfx/canvas.h"

typedef struct {
    rect_t areas[SEAT_COUNT]; // in reading order; the first is the largest
    int count;                // 1, 2 or 4: three players leave one spare
    float zoom;
} panes_t;

// The panes cover `whole` exactly.
panes_t panes_split(rect_t whole, int players);
