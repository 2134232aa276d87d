#include "engine/game.h"

#include "base/assert.h"
#include "gfx/bands.h"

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

typedef struct {
    const game_frame_t *frame;
    void (*draw)(const void *context, const game_frame_t *band);
    const void *context;
} picture_t;

static void draw_band(const void *context, const canvas_t *band) {
    const picture_t *picture = context;
    game_frame_t frame = *picture->frame;
    frame.canvas = *band;
    picture->draw(picture->context, &frame);
}

void game_draw_bands(const game_frame_t *frame,
                     void (*draw)(const void *context, const game_frame_t *band),
                     const void *context) {
    bands_draw(&frame->canvas, draw_band, &(picture_t){frame, draw, context});
}

void game_draw(const game_t *game, void *state, const game_frame_t *frame) {
    ASSERT(frame->rewind >= 0 && frame->rewind <= 1);
    if (game->prepare && !frame->prepared) {
        game_frame_t whole = *frame;
        whole.canvas.above = whole.canvas.below = 0;
        game->prepare(state, &whole);
    }
    if (canvas_has_row(&frame->canvas, frame->canvas.above)) {
        game_draw_bands(frame, game->draw, state);
    }
}
