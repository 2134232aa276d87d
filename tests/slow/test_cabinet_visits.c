// The real games in the cabinet.
#include "tests/support/masher.h"
#include "tests/support/visit.h"

// Ends the game from the pause menu if the bot has not ended it by then.
static void play_through(booth_t *booth, int game, int mode) {
    enum { LONGEST_GAME = 150 * SECOND };
    booth_go(booth, P1, game, mode, 0, "play");
    booth_let_bots_play(booth, P1, LONGEST_GAME);
    if (booth_shows(booth, "play")) {
        booth_press(booth, 0, BUTTON_START);
        booth_push(booth, 0, 0, 1);
        booth_press(booth, 0, BUTTON_A);
    }
    assert_screen(booth, "game-over");
}

TEST(a_bot_earns_a_place_in_every_mode_and_a_ghost_on_a_track) {
    booth_t *booth = booth_create(BOOTH_REAL_GAMES);
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            booth_reset(booth);
            booth->settings.flock_size = 1000;
            play_through(booth, game, mode);
            assert_true(booth_wait_for(booth, "initials", 10));
            visit_restart(booth);
            assert_non_null(visit_table(booth, game, mode, 0));
            if (mode == 0 && games_at(game)->modes[mode].tracks) {
                booth_go(booth, P1, game, mode, 0, "play");
                const ghost_t *ghost = booth->cabinet->match.host.ghost;
                assert_non_null(ghost);
                assert_in_range(ghost->count * GHOST_STRIDE - ghost->lap_ticks, 0, GHOST_STRIDE);
            }
        }
    }
    booth_destroy(booth);
}

TEST(mashing_the_real_games_breaks_no_promise) {
    booth_t *booth = booth_create(BOOTH_REAL_GAMES);
    masher_report_t report = masher_run(booth, 1, 45 * 60, 300);
    booth_destroy(booth);
    int games = 0;
    for (int game = 0; game < games_count(); game++) {
        games += report.games[game];
    }
    assert_true(games > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_earns_a_place_in_every_mode_and_a_ghost_on_a_track),
        cmocka_unit_test(mashing_the_real_games_breaks_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
