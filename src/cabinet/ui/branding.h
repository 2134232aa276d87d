// The owner's own logo, name, message and price on the title.
#pragma once

#include "cabinet/ui/ui.h"
#include "gfx/sprite.h"
#include "settings/settings.h"

// As large as fits `area`, growing into it as the screen appears.
void branding_draw_logo(const ui_t *ui, const sprite_t *logo, rect_t area);

// On a board like a bus's destination blind, centred on `y`.
void branding_draw_name(const ui_t *ui, int y, const char *name);

// A strip across the top of the screen. A message too long for it scrolls.
void branding_draw_message(const ui_t *ui, const char *message);

// "1 COIN · 3 PLAYS", or in money if a coin has a value. False for free play.
bool branding_price(const settings_t *settings, char *text, size_t size);
