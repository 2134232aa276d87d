// As in WCAG 2: a flash is a rise and a fall of a tenth of full luminance, and more than three in a
// second are unsafe. Watching each ninth of the screen is stricter than watching the whole.
#pragma once

#include "engine/game.h"

enum { FLASHES_PARTS = 9, FLASHES_SAFE_SWINGS = 6 };

typedef struct {
    double low, high; // since the last swing
    int direction;
    bool swung[GAME_TICKS_PER_SECOND];
} flashes_part_t;

// Ready when zeroed.
typedef struct {
    flashes_part_t parts[FLASHES_PARTS];
    int tick;
} flashes_t;

// Takes each tick's picture in turn. Returns the most swings that any part made in the last second.
int flashes_watch(flashes_t *flashes, const canvas_t *canvas);
