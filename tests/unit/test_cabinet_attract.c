// The cabinet with nobody at it.
#include "tests/support/visit.h"

TEST(the_loop_shows_each_game_in_turn_and_writes_nothing) {
    static const char *const loop[] = {"how-to", "demo", "top-ten", "title"};
    booth_t *booth = visit_booth();
    for (int round = 0; round < 20; round++) {
        for (int step = 0; step < COUNT_OF(loop); step++) {
            const screen_t *before = booth->cabinet->screen;
            for (int tick = 0; tick < 30 * SECOND && booth->cabinet->screen == before; tick++) {
                booth_wait(booth, 1);
                assert_true(booth->output.events.rumble[0] == 0 && !booth->output.game);
            }
            assert_screen(booth, loop[step]);
        }
        assert_int_equal(booth->cabinet->shown.game, round % 2);
        assert_true(visit_toy(booth)->ticks > 20 * SECOND);
    }
    assert_int_equal(booth->saves + booth->settings_saves + booth->games_started, 0);
    assert_false(panel_needs_saving(booth->panel));
    assert_int_equal(booth->cabinet->ledger.scores.count, 0);
}

TEST(a_hidden_game_is_neither_shown_nor_offered) {
    booth_t *booth = visit_booth();
    booth->settings.games = 1 << RALLY;
    for (int round = 0; round < 2; round++) {
        assert_true(booth_wait_for(booth, "demo", 60));
        assert_ptr_equal(visit_toy(booth)->game, &toy_rally);
        assert_true(booth_wait_for(booth, "title", 60));
    }
    booth_press(booth, 0, BUTTON_A);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "choose-mode");
}

TEST(attract_sound_can_be_turned_off_but_a_coin_still_rings) {
    booth_t *booth = visit_booth();
    booth_wait(booth, 1);
    assert_string_equal(booth->output.events.sound.tune, "title");
    assert_true(booth_wait_for(booth, "top-ten", 60));
    assert_heard(booth, CUE_POP);

    booth->settings.attract_sound = false;
    booth->cues = 0;
    // Long enough for the same game's demo to come round again.
    for (int tick = 0; tick < 150 * SECOND; tick++) {
        booth_wait(booth, 1);
        assert_null(booth->output.events.sound.tune);
    }
    assert_int_equal(booth->cues, 0);
    assert_true(booth_wait_for(booth, "demo", 60));
    booth_coin(booth);
    assert_heard(booth, CUE_COIN);
}

TEST(the_loop_shows_a_table_that_has_scores_in_it) {
    booth_t *booth = visit_booth();
    visit_sprint(booth, 17, 100);
    booth->settings.games = 1 << RALLY;
    assert_true(booth_wait_for(booth, "top-ten", 60));
    assert_int_equal(booth->cabinet->shown.mode, SPRINT);
    assert_int_equal(booth->cabinet->shown.track, 17);
}

TEST(the_loop_goes_on_before_anything_has_loaded_and_when_tracks_fail) {
    booth_t *booth = visit_booth();
    booth_cut_power(booth);
    assert_false(booth_wait_for(booth, "how-to", 60));
    assert_screen(booth, "title");
    booth_load(booth);
    booth->settings.games = 1 << RALLY;
    booth->broken_disk = true;
    assert_false(booth_wait_for(booth, "demo", 60));
    assert_true(booth_wait_for(booth, "top-ten", 60));
}

TEST(the_screen_blanks_when_idle_and_the_press_that_wakes_it_does_not_join) {
    booth_t *booth = visit_booth();
    booth->settings.idle_blanking = 2;
    assert_false(booth_wait_for(booth, "blank", 119));
    assert_true(booth_wait_for(booth, "blank", 2));
    booth_wait(booth, 300 * SECOND);
    assert_true(booth->output.blanked);
    assert_null(booth->output.events.sound.tune);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "title");
    assert_false(booth->output.blanked);
    assert_int_equal(booth->cabinet->party.seats, 0);
}

TEST(a_service_key_that_chatters_through_a_wipe_does_not_hang_it) {
    booth_t *booth = visit_booth();
    for (int ticks = 1; ticks < 30; ticks++) {
        for (int tick = 0; tick < ticks; tick++) {
            booth->held.service = true;
            booth_wait(booth, 1);
        }
        booth_wait(booth, SECOND);
        assert_null(booth->cabinet->next);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loop_shows_each_game_in_turn_and_writes_nothing),
        cmocka_unit_test(a_hidden_game_is_neither_shown_nor_offered),
        cmocka_unit_test(attract_sound_can_be_turned_off_but_a_coin_still_rings),
        cmocka_unit_test(the_loop_shows_a_table_that_has_scores_in_it),
        cmocka_unit_test(the_loop_goes_on_before_anything_has_loaded_and_when_tracks_fail),
        cmocka_unit_test(the_screen_blanks_when_idle_and_the_press_that_wakes_it_does_not_join),
        cmocka_unit_test(a_service_key_that_chatters_through_a_wipe_does_not_hang_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
