#include "tests/support/swarm_match.h"

#include <stdlib.h>

game_options_t swarm_match_options(uint64_t seed, int players, int trackers) {
    game_options_t options = games_default_options(games_find("swarm"));
    options.seed = seed;
    options.seats = (1 << players) - 1;
    options.trackers = trackers;
    return options;
}

static arena_t new_arena(size_t size) {
    arena_t arena;
    if (!arena_create(&arena, size)) {
        abort();
    }
    return arena;
}

swarm_match_t swarm_match_start_unseen(game_options_t options, bot_skill_t skill,
                                       game_host_t host) {
    swarm_match_t match = {games_find("swarm")};
    match.arena = new_arena(match.game->memory(&options));
    match.state = match.game->start(&options, &host, &match.arena);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match.bots[seat] = games_bot(skill, options.seed, seat);
    }
    return match;
}

swarm_match_t swarm_match_start(game_options_t options, bot_skill_t skill, game_host_t host) {
    static arena_t art_arena;
    static const void *art;
    if (!art) {
        art_arena = new_arena(GAME_ART_BYTES);
        art = games_find("swarm")->load(&art_arena);
    }
    host.art = art;
    return swarm_match_start_unseen(options, skill, host);
}

void swarm_match_end(swarm_match_t *match) {
    arena_destroy(&match->arena);
}

void swarm_match_press(swarm_match_t *match, const controls_t seats[SEAT_COUNT]) {
    match->events = (game_events_t){0};
    match->game->tick(match->state, seats, &match->events);
}

void swarm_match_play(swarm_match_t *match, int ticks) {
    for (; ticks > 0 && !match->game->status(match->state).finished; ticks--) {
        controls_t seats[SEAT_COUNT] = {0};
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (match->state->options.seats >> seat & 1) {
                seats[seat] =
                    games_bot_controls(match->game, match->state, seat, &match->bots[seat]);
            }
        }
        swarm_match_press(match, seats);
    }
}

void swarm_match_draw(swarm_match_t *match, game_frame_t frame) {
    static uint32_t pixels[CANVAS_MAX_PIXELS];
    frame.canvas.pixels = pixels;
    frame.canvas.stride = frame.canvas.width;
    match->canvas = frame.canvas;
    game_draw(match->game, match->state, &frame);
}
