// The games on offer, in menu order.
#pragma once

#include "base/fault.h"
#include "engine/game.h"

enum { GAMES_MAX = 8 };

int games_count(void);
const game_t *games_at(int index);

// NULL, or -1, if there is none of that name.
const game_t *games_find(const char *name);
int games_find_mode(const game_t *game, const char *name);

// Seed 1, one player, a 16:9 screen, normal difficulty and the game's own flock. No tracks.
game_options_t games_default_options(const game_t *game);

// False if options that are each within their limits do not go together.
bool games_check_options(const game_options_t *options, fault_t *fault);

bot_t games_bot(bot_skill_t skill, uint64_t seed, int seat);

// A bot's controls for this tick, seated.
controls_t games_bot_controls(const game_t *game, const void *state, int seat, bot_t *bot);
