// Two games with next to no rules, for testing the cabinet.
#pragma once

#include "engine/game.h"

// In both, A scores TOY_POINTS and B alone ends that seat's game; it is over when nobody is left.
// The first mode of each can be a round of a Party. With menus, player 1 chooses TOY_CHOICE.
// The dash can be joined in mid-game and needs no track.
extern const game_t toy_dash;

// The rally cannot be joined. Its modes are "sprint" (one track; the score is the tick of B, which
// is also a lap) and "cup" (three tracks, for points).
extern const game_t toy_rally;

enum { TOY_POINTS = 10, TOY_CHOICE = 7, TOY_DASH_FLOCK = 50000, TOY_RALLY_FLOCK = 2000 };

typedef struct {
    const game_t *game;
    game_options_t options;
    game_host_t host;
    game_status_t status;
    controls_t last[SEAT_COUNT];
    int32_t ticks;
    uint64_t track_sum; // read from the tracks in every tick and frame
    ghost_t ghost;
} toy_t;
