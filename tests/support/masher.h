// A seeded crowd of children at a arcade: they mash every control, feed it coins, pull its
// controllers and its plug, and now and then all walk away, leaving switches wedged or not.
// It aborts, naming the seed and the tick, if the cabinet breaks a promise:
//
// - left alone on any screen, it is back in attract mode within MASHER_PATIENCE seconds;
// - back there it writes nothing, has no game running and no screen setting on trial;
// - every game that starts ends once, and every coin is counted, across power cuts too;
// - all that it saves can be restored.
#pragma once

#include "tests/support/cabinet_fixture.h"

enum { MASHER_PATIENCE = 8 * 60, MASHER_MAX_SCREENS = 80 };

typedef struct {
    const char *name;
    int visits, walk_aways;
    int longest_return; // to attract mode, in ticks
} masher_screen_t;

typedef struct {
    int64_t ticks;
    int games[GAMES_MAX];
    int power_cuts, frames;
    int screen_count;
    masher_screen_t screens[MASHER_MAX_SCREENS];
} masher_report_t;

// Resets the arcade, and mashes for at least that much game time. Besides the first frame of each
// screen, one tick in `draw_every` is drawn.
masher_report_t masher_run(cabinet_fixture_t *arcade, uint64_t seed, int seconds, int draw_every);
