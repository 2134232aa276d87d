// The real games in the cabinet.
#include "tests/support/masher.h"
#include "tests/support/visit.h"

// Ends the game from the pause menu if the bot has not ended it by then.
static void play_through(cabinet_fixture_t *arcade, int game, int mode) {
    enum { LONGEST_GAME = 150 * SECOND };
    int seats = (1 << int_max(1, games_at(game)->modes[mode].least_players)) - 1;
    cabinet_fixture_go(arcade, seats, game, mode, 0, "play");
    cabinet_fixture_let_bots_play(arcade, seats, LONGEST_GAME);
    if (cabinet_fixture_shows(arcade, "play")) {
        cabinet_fixture_end_game(arcade, 0);
    }
    assert_screen(arcade, "game-over");
}

TEST(a_bot_earns_a_place_in_every_mode_and_a_ghost_on_a_track) {
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            cabinet_fixture_reset(arcade);
            arcade->context->settings.flock_size = 1000;
            play_through(arcade, game, mode);
            assert_true(cabinet_fixture_wait_for(arcade, "initials", 15));
            visit_restart(arcade);
            assert_non_null(visit_table(arcade, game, mode, 0));
            if (mode == 0 && games_at(game)->modes[mode].tracks) {
                cabinet_fixture_go(arcade, P1, game, mode, 0, "play");
                const ghost_t *ghost = arcade->context->match.host.ghost;
                assert_non_null(ghost);
                assert_in_range(ghost->count * GHOST_STRIDE - ghost->lap_ticks, 0, GHOST_STRIDE);
            }
        }
    }
    cabinet_fixture_destroy(arcade);
}

TEST(four_bots_play_a_party_of_every_game_to_its_podium) {
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    arcade->context->settings.flock_size = 1000;
    cabinet_fixture_go(arcade, KEYS_ALL_SEATS, CABINET_FIXTURE_PARTY, 0, 0, "ready");
    int games = 0;
    for (int round = 0; round < PARTY_ROUNDS; round++) {
        assert_true(cabinet_fixture_wait_for(arcade, "play", 20));
        games |= 1 << catalogue_find_game(&arcade->context->catalogue, arcade->output.game);
        while (arcade->context->match.live) {
            assert_true(arcade->context->age < 100 * SECOND);
            cabinet_fixture_let_bots_play(arcade, KEYS_ALL_SEATS, 1);
        }
        assert_true(cabinet_fixture_wait_for(arcade, "standings", 1));
    }
    assert_true(cabinet_fixture_wait_for(arcade, "podium", 10));
    assert_int_equal(count_seats(games), games_count());
    cabinet_fixture_destroy(arcade);
}

TEST(mashing_the_real_games_breaks_no_promise) {
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    masher_report_t report = masher_run(arcade, 1, 45 * 60, 300);
    cabinet_fixture_destroy(arcade);
    int games = 0;
    for (int game = 0; game < games_count(); game++) {
        games += report.games[game];
    }
    assert_true(games > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_earns_a_place_in_every_mode_and_a_ghost_on_a_track),
        cmocka_unit_test(four_bots_play_a_party_of_every_game_to_its_podium),
        cmocka_unit_test(mashing_the_real_games_breaks_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
