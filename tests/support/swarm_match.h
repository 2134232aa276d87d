// A game of Swarm for tests and tools, with its insides in view.
#pragma once

#include "games/games.h"
#include "games/swarm/rules/state.h"

typedef struct {
    const game_t *game;
    swarm_t *state;
    arena_t arena;
    bot_t bots[SEAT_COUNT];
    game_events_t events; // of the last tick
    canvas_t canvas;      // what swarm_match_draw drew
} swarm_match_t;

game_options_t swarm_match_options(uint64_t seed, int players, int trackers);

// Aborts if there is no memory. The host's art is filled in.
swarm_match_t swarm_match_start(game_options_t options, bot_skill_t skill, game_host_t host);
// With no art: it cannot be drawn, and any thread may start one.
swarm_match_t swarm_match_start_unseen(game_options_t options, bot_skill_t skill, game_host_t host);
void swarm_match_end(swarm_match_t *match);

// One tick, with these controls.
void swarm_match_press(swarm_match_t *match, const controls_t seats[SEAT_COUNT]);
// Bots play the seats that began the game, for `ticks` or until it is finished.
void swarm_match_play(swarm_match_t *match, int ticks);

// `frame` gives the canvas's size. Its pixels last until any match is drawn again.
void swarm_match_draw(swarm_match_t *match, game_frame_t frame);
