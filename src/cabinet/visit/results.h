// What a game leaves behind. Scores and laps are entered and saved the moment that it ends, under
// stand-in initials, so that a power cut while players spell their names loses nothing.
#pragma once

#include "cabinet/cabinet.h"

// Enters the match's scores and laps, and fills in the party's results.
void results_enter(cabinet_t *cabinet);

// The seats that earned a place or a lap record, a bit for each.
int results_winners(const cabinet_t *cabinet);

// Puts a seat's initials on all that it earned.
void results_sign(cabinet_t *cabinet, int seat);
