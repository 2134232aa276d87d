// The cabinet with nobody at it.
#include "tests/support/visit.h"

TEST(the_loop_shows_each_game_in_turn_and_writes_nothing) {
    static const char *const loop[] = {"how-to",       "demo",         "top-ten",
                                       "track-advert", "party-advert", "title"};
    cabinet_fixture_t *arcade = visit_arcade();
    for (int round = 0; round < 20; round++) {
        for (int step = 0; step < COUNT_OF(loop); step++) {
            if (round % 2 != RALLY && strstr(loop[step], "advert")) {
                continue;
            }
            const screen_t *before = arcade->context->screen;
            for (int tick = 0; tick < 30 * SECOND && arcade->context->screen == before; tick++) {
                cabinet_fixture_wait(arcade, 1);
                assert_true(arcade->output.events.rumble[0] == 0 && !arcade->output.game);
            }
            assert_screen(arcade, loop[step]);
        }
        assert_ptr_equal(arcade->context->attract.shown.game, arcade->setup.games[round % 2]);
        assert_true(visit_toy(arcade)->ticks > 20 * SECOND);
    }
    assert_int_equal(arcade->saves + arcade->settings_saves + arcade->games_started, 0);
    assert_false(panel_needs_saving(arcade->panel));
    assert_int_equal(arcade->context->records.scores.count, 0);
}

TEST(the_loop_shows_every_mode_and_the_newest_first) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.games = 1 << RALLY;
    for (int mode = CUP; mode >= SPRINT; mode--) {
        assert_true(cabinet_fixture_wait_for(arcade, "demo", 60));
        assert_int_equal(visit_toy(arcade)->options.mode, mode);
        assert_int_equal(visit_toy(arcade)->options.seats, mode == SPRINT ? P1 | P2 : P1);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    }
}

TEST(a_hidden_game_is_neither_shown_nor_offered) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.games = 1 << RALLY;
    for (int round = 0; round < 2; round++) {
        assert_true(cabinet_fixture_wait_for(arcade, "demo", 60));
        assert_ptr_equal(visit_toy(arcade)->game, &toy_rally);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    }
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "ready");
}

TEST(drawing_a_track_is_advertised_only_where_players_may_do_it) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.games = 1 << RALLY;
    assert_true(cabinet_fixture_wait_for(arcade, "track-advert", 60));
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "join");
    assert_true(cabinet_fixture_wait_for(arcade, "title", 300));
    arcade->context->settings.locked = true;
    assert_false(cabinet_fixture_wait_for(arcade, "track-advert", 120));
}

TEST(attract_sound_can_be_turned_off_but_a_coin_still_rings) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_wait(arcade, 1);
    assert_string_equal(arcade->output.events.sound.tune, "title");
    assert_true(cabinet_fixture_wait_for(arcade, "top-ten", 60));
    assert_heard(arcade, CUE_POP);

    arcade->context->settings.attract_sound = false;
    arcade->cues = 0;
    // Long enough for the same game's demo to come round again.
    for (int tick = 0; tick < 150 * SECOND; tick++) {
        cabinet_fixture_wait(arcade, 1);
        assert_null(arcade->output.events.sound.tune);
    }
    assert_int_equal(arcade->cues, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "demo", 60));
    cabinet_fixture_coin(arcade);
    assert_heard(arcade, CUE_COIN);
}

TEST(the_loop_shows_a_table_that_has_scores_in_it) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 17, 100);
    arcade->context->settings.games = 1 << RALLY;
    assert_true(cabinet_fixture_wait_for(arcade, "top-ten", 60));
    assert_int_equal(arcade->context->attract.shown.mode, SPRINT);
    assert_int_equal(arcade->context->attract.shown.track, arcade->shelf[17].key);
}

TEST(the_loop_goes_on_before_anything_has_loaded_and_when_tracks_fail) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_cut_power(arcade);
    assert_false(cabinet_fixture_wait_for(arcade, "how-to", 60));
    assert_screen(arcade, "title");
    cabinet_fixture_load(arcade);
    arcade->context->settings.games = 1 << RALLY;
    arcade->broken_disk = true;
    assert_false(cabinet_fixture_wait_for(arcade, "demo", 60));
    assert_true(cabinet_fixture_wait_for(arcade, "top-ten", 60));
}

TEST(the_screen_blanks_when_idle_and_the_press_that_wakes_it_does_not_join) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.idle_blanking = 2;
    assert_false(cabinet_fixture_wait_for(arcade, "blank", 119));
    assert_true(cabinet_fixture_wait_for(arcade, "blank", 2));
    cabinet_fixture_wait(arcade, 300 * SECOND);
    assert_true(arcade->output.blanked);
    assert_null(arcade->output.events.sound.tune);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "title");
    assert_false(arcade->output.blanked);
    assert_int_equal(arcade->context->visit.seats, 0);
}

TEST(volume_keys_work_on_any_screen_with_one_save_and_muting_is_not_saved) {
    static const char *const screens[] = {"title", "join", "play"};
    for (int index = 0; index < COUNT_OF(screens); index++) {
        cabinet_fixture_t *arcade = visit_arcade();
        if (index) {
            cabinet_fixture_go(arcade, P1, DASH, 0, 0, screens[index]);
        }
        cabinet_fixture_wait(arcade, SECOND);
        cabinet_fixture_draw(arcade);
        const uint32_t *on_the_bar = &canvas_row(&arcade->canvas, 21)[104];
        assert_int_not_equal(*on_the_bar, COLOUR_LIME);
        for (int step = 0; step < 2; step++) {
            arcade->held.volume_steps = -1;
            cabinet_fixture_wait(arcade, 1);
            assert_non_null(arcade->output.settings);
        }
        cabinet_fixture_draw(arcade);
        assert_int_equal(*on_the_bar, COLOUR_LIME);
        arcade->held.mute = true;
        cabinet_fixture_wait(arcade, 3 * SECOND);
        assert_true(arcade->output.muted);
        assert_screen(arcade, screens[index]);
        assert_int_equal(arcade->settings_saves, 1);
        assert_int_equal(arcade->saved_settings.volume, settings_default().volume - 10);
        arcade->held.volume_steps = 1;
        cabinet_fixture_wait(arcade, 1);
        assert_false(arcade->output.muted);
    }
}

TEST(a_service_key_that_chatters_through_a_wipe_does_not_hang_it) {
    cabinet_fixture_t *arcade = visit_arcade();
    for (int ticks = 1; ticks < 30; ticks++) {
        for (int tick = 0; tick < ticks; tick++) {
            arcade->held.service = true;
            cabinet_fixture_wait(arcade, 1);
        }
        cabinet_fixture_wait(arcade, SECOND);
        assert_false(arcade->context->leaving);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loop_shows_each_game_in_turn_and_writes_nothing),
        cmocka_unit_test(the_loop_shows_every_mode_and_the_newest_first),
        cmocka_unit_test(a_hidden_game_is_neither_shown_nor_offered),
        cmocka_unit_test(drawing_a_track_is_advertised_only_where_players_may_do_it),
        cmocka_unit_test(attract_sound_can_be_turned_off_but_a_coin_still_rings),
        cmocka_unit_test(the_loop_shows_a_table_that_has_scores_in_it),
        cmocka_unit_test(the_loop_goes_on_before_anything_has_loaded_and_when_tracks_fail),
        cmocka_unit_test(the_screen_blanks_when_idle_and_the_press_that_wakes_it_does_not_join),
        cmocka_unit_test(volume_keys_work_on_any_screen_with_one_save_and_muting_is_not_saved),
        cmocka_unit_test(a_service_key_that_chatters_through_a_wipe_does_not_hang_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
