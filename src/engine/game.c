#include "engine/game.h"

#include "base/assert.h"

bool game_check_options(const game_options_t *options, fault_t *fault) {
    int players = game_players(options);
    if (options->buses > 0 && options->buses < players) {
        return fault_set(fault,
                         "%d players need at least %d buses. Give more buses or fewer players",
                         players, players);
    }
    return true;
}

const void *game_load_no_art(arena_t *arena) {
    return arena_take(arena, 1);
}

void game_draw(const game_t *game, void *state, const game_frame_t *frame) {
    ASSERT(frame->rewind >= 0 && frame->rewind <= 1);
    if (game->prepare) {
        game->prepare(state, frame);
    }
    game->draw(state, frame);
}
