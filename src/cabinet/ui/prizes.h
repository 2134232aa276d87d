// What winners are shown with.
#pragma once

#include "cabinet/ui/ui.h"

// 34 units tall at a size of 1.
void prizes_cup(const ui_t *ui, vec2_t foot, float size);

// One shower, from the moment that the screen appears.
void prizes_confetti(const ui_t *ui);

// "PLAYER 2 WINS!", "1 AND 3 WIN!" or "A DRAW!", for a bit for each winner.
text_short_t prizes_verdict(int winners);
