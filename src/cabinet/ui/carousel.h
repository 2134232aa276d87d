// A row of cards, or on an upright screen a column, with the chosen one large in the middle.
#pragma once

#include "cabinet/ui/ui.h"

typedef struct {
    int count, cursor;
    float glide; // how far the picture still lags behind the cursor
    colour_t tint;
    const char *title;
    const char *caption, *record; // under the cards; `record` may be NULL
    // Fills the picture, and returns the name to go under it.
    const char *(*draw)(void *user, const ui_t *ui, rect_t picture, int index);
    void *user;
} carousel_t;

// A whole screen but for its footer.
void carousel_draw(const ui_t *ui, const carousel_t *carousel);
