// A row of cards, or on an upright screen a column, with the chosen one large in the middle.
#pragma once

#include "cabinet/ui/ui.h"

#define CAROUSEL_GLIDE_KEPT 0.78f // in a tick

typedef struct {
    int count, cursor;
    float glide; // how far the picture still lags behind the cursor
    colour_t tint;
    const char *title;
    const char *caption, *record; // under the cards; `record` may be NULL
    // Fills the picture, lays `shade` over it, and returns the name to go under it.
    const char *(*draw)(void *user, const ui_t *ui, rect_t picture, int index, colour_t shade);
    void *user;
} carousel_t;

// A whole screen but for its footer.
void carousel_draw(const ui_t *ui, const carousel_t *carousel);

// The size of a card's picture, or none if it is out of sight.
rect_t carousel_picture(const ui_t *ui, const carousel_t *carousel, int index);
// The size that pictures come to rest at.
rect_t carousel_resting_picture(const ui_t *ui, bool chosen);
// `focus` is 1 for the card in the middle, and 0 at the sides.
colour_t carousel_shade(float focus);
