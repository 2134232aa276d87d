// What the cabinet's tests have in common: one arcade of toy games, and checks of it.
#pragma once

#include "cabinet/state.h"
#include "tests/support/cabinet_fixture.h"
#include "tests/support/check.h"
#include "tests/support/toy_games.h"

#include <linux/input-event-codes.h>

enum { DASH, RALLY }; // the arcade's games
enum { SPRINT, CUP }; // the rally's modes
enum { P1 = 1 << 0, P2 = 1 << 1, P3 = 1 << 2, P4 = 1 << 3 };

#define assert_screen(arcade, name) assert_string_equal(cabinet_screen((arcade)->cabinet), name)
#define assert_heard(arcade, cue) assert_true((arcade)->cues >> (cue)&1)

// As new each time. It lasts as long as the program.
static inline cabinet_fixture_t *visit_arcade(void) {
    static cabinet_fixture_t *arcade;
    if (arcade) {
        cabinet_fixture_reset(arcade);
    } else {
        arcade = cabinet_fixture_create(CABINET_FIXTURE_TOYS);
    }
    return arcade;
}

static inline const toy_t *visit_toy(const cabinet_fixture_t *arcade) {
    return arcade->context->match.state;
}

static inline void visit_score(cabinet_fixture_t *arcade, int seat, int presses) {
    while (presses-- > 0) {
        cabinet_fixture_press(arcade, seat, BUTTON_A);
    }
}

static inline void visit_restart(cabinet_fixture_t *arcade) {
    cabinet_fixture_cut_power(arcade);
    cabinet_fixture_load(arcade);
}

// NULL if nobody has scored there.
static inline const scores_table_t *visit_table(cabinet_fixture_t *arcade, int game, int mode,
                                                int track) {
    scores_key_t key =
        catalogue_key(&arcade->context->catalogue, cabinet_fixture_pick(arcade, game, mode, track));
    return scores_find(&arcade->context->records.scores, &key);
}

// From the title and back to it: player 1 drives the rally's sprint in about that many ticks.
static inline void visit_sprint(cabinet_fixture_t *arcade, int track, int ticks) {
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, track, "play");
    cabinet_fixture_wait(arcade, ticks);
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
}
