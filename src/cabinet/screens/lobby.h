// What the screens between attract mode and a game have in common.
#pragma once

#include "cabinet/screen.h"

// Seats whoever presses A or START and can pay. Returns the newcomers, a bit for each.
int lobby_welcome(context_t *context);

// Welcomes newcomers, and returns what those who had already joined pressed.
press_t lobby_press(context_t *context);

// The players' badges, the countdown and the footer.
void lobby_draw_frame(const context_t *context, const ui_t *ui, const char *a_does,
                      const char *b_does);

// Moves the pick's track to one that its mode offers, and returns its place among those.
int lobby_settle_course(const catalogue_t *catalogue, pick_t *pick);

// Makes sure that the picked game is on offer, if any is, in a mode that these players can play.
// Returns its place among those that are.
int lobby_settle_game(context_t *context);
