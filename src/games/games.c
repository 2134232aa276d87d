#include "games/games.h"

#include "base/count.h"

#include <string.h>

#define GAME(name) extern const game_t name##_game;
#include "games/list.h"
#undef GAME

static const game_t *const games[] = {
#define GAME(name) &name##_game,
#include "games/list.h"
#undef GAME
    NULL};

_Static_assert(COUNT_OF(games) - 1 <= GAMES_MAX, "raise GAMES_MAX");

int games_count(void) {
    return COUNT_OF(games) - 1;
}

const game_t *games_at(int index) {
    return games[index];
}

const game_t *const *games_all(void) {
    return games;
}

const game_t *games_find(const char *name) {
    for (const game_t *const *game = games; *game; game++) {
        if (strcmp((*game)->name, name) == 0) {
            return *game;
        }
    }
    return NULL;
}

int games_find_mode(const game_t *game, const char *name) {
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (strcmp(game->modes[mode].name, name) == 0) {
            return mode;
        }
    }
    return -1;
}

game_options_t games_default_options(const game_t *game) {
    return (game_options_t){.seed = 1,
                            .rules = game->rules,
                            .difficulty = DIFFICULTY_NORMAL,
                            .seats = 1,
                            .shape = 1778,
                            .trackers = game->trackers};
}

bot_t games_bot(bot_skill_t skill, uint64_t seed, int seat) {
    enum { FIRST_BOT_STREAM = 1000 };
    return (bot_t){.skill = skill, .rng = rng_seed(seed, FIRST_BOT_STREAM + (uint32_t)seat)};
}

controls_t games_bot_controls(const game_t *game, const void *state, int seat, bot_t *bot) {
    controls_t controls = bot->skill == BOT_IDLE     ? (controls_t){0}
                          : bot->skill == BOT_MASHER ? bot_mash(bot)
                                                     : game->bot(state, seat, bot);
    controls = bot->skill == BOT_LATE ? bot_delay(bot, controls) : controls;
    controls.buttons |= BUTTON_SEATED;
    return controls;
}
