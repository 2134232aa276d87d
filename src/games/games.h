// The games on offer, in menu order.
#pragma once

#include "engine/game.h"

enum { GAMES_MAX = 8 };

int games_count(void);
const game_t *games_at(int index);
// Ends with NULL.
const game_t *const *games_all(void);

// NULL, or -1, if there is none of that name.
const game_t *games_find(const char *name);
int games_find_mode(const game_t *game, const char *name);

// Seed 1, the newest rules, one player, a 16:9 screen, normal difficulty, the game's own flock and
// no tracks.
game_options_t games_default_options(const game_t *game);

bot_t games_bot(bot_skill_t skill, uint64_t seed, int seat);

// A bot's controls for this tick, seated.
controls_t games_bot_controls(const game_t *game, const void *state, int seat, bot_t *bot);
