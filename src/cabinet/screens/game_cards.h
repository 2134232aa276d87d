// The game chooser's cards: one for each game on offer, and then the Party's.
#pragma once

#include "cabinet/screen.h"
#include "cabinet/ui/carousel.h"

int game_cards_count(const context_t *context);
// NULL for the Party.
const game_t *game_cards_game(const context_t *context, int card);

// A tick for which this card is the chosen one.
void game_cards_play(context_t *context, int card);

// Brings their posters up to date for this carousel.
void game_cards_prepare(context_t *context, const ui_t *ui, const carousel_t *carousel);
// Paints one poster ahead, so that the chooser does not open with all of them to paint.
void game_cards_warm(context_t *context, const ui_t *ui);

// A carousel's `draw`, for a context.
const char *game_cards_draw(void *context, const ui_t *ui, rect_t picture, int card,
                            colour_t shade);
