// What the screens between attract mode and a game have in common.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"

// Seats whoever presses A or START and can pay. Returns the newcomers, a bit for each.
int lobby_welcome(cabinet_t *cabinet);

// Welcomes newcomers, and returns what those who had already joined pressed.
press_t lobby_press(cabinet_t *cabinet);

// The party's badges, the countdown and the footer.
void lobby_draw_frame(const cabinet_t *cabinet, const ui_t *ui, const char *a_does);

// Goes straight to a game for player 1. Does nothing if it is NULL or not one of the cabinet's.
void lobby_open_first_game(cabinet_t *cabinet, const game_t *game);

// Moves through the choices of game, mode and track, passing over any with nothing to choose.
void choose_first(cabinet_t *cabinet);
void choose_again(cabinet_t *cabinet);
