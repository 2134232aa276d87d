#include "engine/game.h"

#include "base/assert.h"

bool game_check_options(const game_t *game, const game_options_t *options, fault_t *fault) {
    int players = game_players(options);
    const game_mode_t *mode = &game->modes[options->mode];
    if (options->rules < mode->least_rules) {
        return fault_set(fault, "rules %d have no mode '%s'. Ask for rules %d", options->rules,
                         mode->name, mode->least_rules);
    }
    if (players < mode->least_players) {
        return fault_set(fault, "mode '%s' needs at least %d players. Give more players",
                         mode->name, mode->least_players);
    }
    if (options->party && !mode->party) {
        return fault_set(fault, "mode '%s' cannot be a Party round. Choose another mode",
                         mode->name);
    }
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
