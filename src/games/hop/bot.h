// Stand-ins for players, one for each mode.
#pragma once

#include "games/hop/state.h"

controls_t hop_bot_stages(const hop_t *game, int seat, bot_t *bot);
controls_t hop_bot_versus(const hop_t *game, int seat, bot_t *bot);
