// A row of cards, or on an upright screen a column, with the chosen one large in the middle.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/ui/ui.h"

typedef struct {
    int count;
    colour_t tint;
    const char *title;
    const char *caption, *record; // under the cards; `record` may be NULL
    // Fills the picture, and returns the name to go under it.
    const char *(*draw)(cabinet_t *cabinet, const ui_t *ui, rect_t picture, int index);
} carousel_t;

// A whole screen of the lobby, with the cabinet's cursor on the chosen card.
void carousel_draw(cabinet_t *cabinet, const ui_t *ui, const carousel_t *carousel);
