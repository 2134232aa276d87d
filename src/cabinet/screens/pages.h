// Pictures that both attract mode and players' screens show.
#pragma once

#include "cabinet/ui/ui.h"
#include "cabinet/visit/catalogue.h"

// The game's poster, or the picked track's thumbnail, filling an area that may be partly off
// the screen.
void pages_poster(cabinet_t *cabinet, const ui_t *ui, rect_t area, int game);
void pages_thumbnail(const cabinet_t *cabinet, const ui_t *ui, rect_t area, int track);

// Draws the poster on a card beside or above the area that it returns, which is at least
// `height` tall. Where there is no room for both, the poster is left out.
rect_t pages_beside_poster(cabinet_t *cabinet, const ui_t *ui, int game, int height);

// The game's goal and controls.
void pages_how_to(cabinet_t *cabinet, const ui_t *ui, pick_t pick);
