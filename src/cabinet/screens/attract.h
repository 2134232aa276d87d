// What the pages of attract mode have in common.
#pragma once

#include "cabinet/screen.h"

// A press joins, or without a credit asks for the title, which says what is still to pay.
outcome_t attract_tick(context_t *context);

void attract_draw_footer(const context_t *context, const ui_t *ui, bool invite);
