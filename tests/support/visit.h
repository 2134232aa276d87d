// What the cabinet's tests have in common: one booth of toy games, and checks of it.
#pragma once

#include "cabinet/state.h"
#include "tests/support/cabinet_fixture.h"
#include "tests/support/check.h"
#include "tests/support/toy_games.h"

#include <linux/input-event-codes.h>

enum { DASH, RALLY }; // the booth's games
enum { SPRINT, CUP }; // the rally's modes
enum { P1 = 1 << 0, P2 = 1 << 1, P3 = 1 << 2, P4 = 1 << 3 };

#define assert_screen(booth, name) assert_string_equal(cabinet_screen((booth)->cabinet), name)
#define assert_heard(booth, cue) assert_true((booth)->cues >> (cue)&1)

// As new each time. It lasts as long as the program.
static inline booth_t *visit_booth(void) {
    static booth_t *booth;
    if (booth) {
        booth_reset(booth);
    } else {
        booth = booth_create(BOOTH_TOYS);
    }
    return booth;
}

static inline const toy_t *visit_toy(const booth_t *booth) {
    return booth->cabinet->match.state;
}

static inline void visit_score(booth_t *booth, int seat, int presses) {
    while (presses-- > 0) {
        booth_press(booth, seat, BUTTON_A);
    }
}

static inline void visit_restart(booth_t *booth) {
    booth_cut_power(booth);
    booth_load(booth);
}

// NULL if nobody has scored there.
static inline const scores_table_t *visit_table(booth_t *booth, int game, int mode, int track) {
    scores_key_t key = pick_key(booth->cabinet, (pick_t){game, mode, track});
    return scores_find(&booth->cabinet->ledger.scores, &key);
}

// From the title and back to it: player 1 drives the rally's sprint in about that many ticks.
static inline void visit_sprint(booth_t *booth, int track, int ticks) {
    booth_go(booth, P1, RALLY, SPRINT, track, "play");
    booth_wait(booth, ticks);
    booth_press(booth, 0, BUTTON_B);
    assert_true(booth_wait_for(booth, "title", 60));
}
