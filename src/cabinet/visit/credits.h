// Paying to play. Joining only reserves a credit, which is spent when play begins, so backing out
// of the menus or a power cut in them costs nothing.
#pragma once

#include "cabinet/cabinet.h"
#include "gfx/text.h"

// Banks this tick's coins.
void credits_tick(cabinet_t *cabinet);

// Whether one more player could join.
bool credits_spare(const cabinet_t *cabinet);

// Adds the seat to the party, with a sound either way. False if there is no credit for it.
bool credits_reserve(cabinet_t *cabinet, int seat);
void credits_spend(cabinet_t *cabinet);

text_short_t credits_note(const cabinet_t *cabinet);       // FREE PLAY, CREDITS 2
text_short_t credits_invitation(const cabinet_t *cabinet); // PRESS START, INSERT 2 COINS
