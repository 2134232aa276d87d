// The evening's tally: how many games against others each seat has won. It outlasts a visit, so
// that friends keep it from game to game, and is never stored.
#pragma once

#include "controls/controls.h"

#include <stdbool.h>

enum { TALLY_MINUTES = 15 }; // with no game played, after which it is another evening

// Ready when zeroed.
typedef struct {
    int wins[SEAT_COUNT];
    int idle_ticks;
} tally_t;

void tally_tick(tally_t *tally, bool playing);

// `winners` has a bit for each.
void tally_add(tally_t *tally, int winners);
