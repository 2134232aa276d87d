// Bots that take a player's seat, for attract mode and tests.
#pragma once

#include "engine/game.h"

controls_t race_bot(const void *game, int seat, bot_t *bot);
