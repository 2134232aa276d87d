#include "tests/support/hop_match.h"

static arena_t memory, art_memory;

static hop_t *open_with(const game_options_t *options, const game_host_t *host) {
    const game_t *hop = games_find("hop");
    if (!memory.size && !arena_create(&memory, hop->memory(options))) {
        __builtin_abort();
    }
    arena_reset(&memory);
    return hop->start(options, host, &memory);
}

hop_t *hop_match_open(const game_options_t *options) {
    return open_with(options, &(game_host_t){0});
}

hop_t *hop_match_open_drawn(const game_options_t *options, const parallel_t *parallel) {
    static const void *art;
    if (!art && arena_create(&art_memory, GAME_ART_BYTES)) {
        art = games_find("hop")->load(&art_memory);
    }
    return open_with(options, &(game_host_t){.art = art, .parallel = parallel});
}

hop_t *hop_match_start(int rules, int seats, int stage, int shape) {
    game_options_t options = games_default_options(games_find("hop"));
    options.rules = rules;
    options.seats = seats;
    options.shape = shape;
    hop_t *game = hop_match_open(&options);
    if (stage) {
        hop_flow_begin_stage(game, stage);
    }
    while (game->world.phase == STAGE_READY) {
        hop_match_tick(game, (controls_t){0});
    }
    return game;
}

game_events_t hop_match_tick(hop_t *game, controls_t controls) {
    game_events_t events = {0};
    games_find("hop")->tick(game, (controls_t[SEAT_COUNT]){controls}, &events);
    return events;
}

void hop_match_hold(hop_t *game, controls_t controls, int ticks) {
    while (ticks--) {
        hop_match_tick(game, controls);
    }
}

void hop_match_tick_bots(hop_t *game, bot_t bots[SEAT_COUNT]) {
    const game_t *hop = games_find("hop");
    controls_t seats[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        seats[seat] = games_bot_controls(hop, game, seat, &bots[seat]);
    }
    hop->tick(game, seats, &(game_events_t){0});
}

int hop_match_play(hop_t *game, bot_t bot, int stage) {
    const game_t *hop = games_find("hop");
    while (game->world.stage < stage && !hop->status(game).finished) {
        hop_match_tick(game, games_bot_controls(hop, game, 0, &bot));
    }
    return game->world.tick;
}
