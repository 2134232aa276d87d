// The ways to play: how each is offered, and how it differs from the rest.
#pragma once

#include "games/race/rules/state.h"

enum { MODE_RACE, MODE_CUP, MODE_TRIAL, MODE_SURVIVAL, MODE_RUSH, MODE_KNOCKOUT, MODE_COUNT };

extern const game_mode_t race_mode_menu[MODE_COUNT];
extern const race_mode_t race_modes[MODE_COUNT];
