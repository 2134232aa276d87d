// Pictures that both attract mode and players' screens show.
#pragma once

#include "cabinet/screen.h"

// A track's thumbnail, filling an area that may be partly off the screen.
void pages_thumbnail(const ui_t *ui, rect_t area, image_t image);

// Draws the poster on a card beside or above the area that it returns, which is at least
// `height` tall. Where there is no room for both, the poster is left out.
rect_t pages_beside_poster(context_t *context, const ui_t *ui, const game_t *game, int height);

// The mode, its goal and the controls, in the screen's body.
void pages_how_to(context_t *context, const ui_t *ui, pick_t pick);
