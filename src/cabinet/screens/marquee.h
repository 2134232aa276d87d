// What a second screen shows.
#pragma once

#include "cabinet/screen.h"

// The logo, and the best score of each of the tables that changed last.
void marquee_draw(context_t *context, const ui_t *ui);
