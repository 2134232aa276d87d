// The picture of a top ten.
#pragma once

#include "cabinet/screen.h"

// A whole screen but for its footer. `seats` names who has just earned each place, or holds -1;
// it may be NULL.
void table_draw(context_t *context, const ui_t *ui, pick_t pick, const scores_key_t *key,
                const int seats[SCORES_PLACES]);

// "LAP RECORD 0:21.35 ABC", or false if its track has none.
bool table_lap_record(context_t *context, pick_t pick, char *text, size_t size);
