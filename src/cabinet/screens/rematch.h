// The offer of a rematch, made to players who may still be hammering their buttons.
#pragma once

#include "cabinet/screen.h"

// Ready when zeroed.
typedef struct {
    int pressed_at[SEAT_COUNT]; // by the screen's age
} rematch_t;

// Call in each tick. OUTCOME_REMATCH once one of `seats` asks and they have all been seated again,
// and OUTCOME_DONE if one declines.
outcome_t rematch_tick(rematch_t *rematch, context_t *context, int seats);

void rematch_draw_footer(const context_t *context, const ui_t *ui, int seats, const char *b_does);
