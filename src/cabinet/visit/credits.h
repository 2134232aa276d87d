// Paying to play. Joining only reserves a credit, which is spent when play begins, so backing out
// of the menus or a power cut in them costs nothing.
#pragma once

#include "cabinet/screen.h"
#include "gfx/text.h"

// Banks this tick's coins.
void credits_tick(context_t *context);

// Whether that many more players, or one more, could join.
bool credits_cover(const context_t *context, int players);
bool credits_spare(const context_t *context);

// Adds the seat to the visit, with a sound either way. False if there is no credit for it.
bool credits_reserve(context_t *context, int seat);
void credits_spend(context_t *context);

text_short_t credits_note(const context_t *context);       // FREE PLAY, CREDITS 2
text_short_t credits_invitation(const context_t *context); // PRESS START, INSERT 2 COINS
