// From joining to the end of a game.
#include "tests/support/visit.h"

static void assert_play_stands_still(booth_t *booth) {
    int ticks = visit_toy(booth)->ticks;
    booth_wait(booth, SECOND);
    assert_int_equal(visit_toy(booth)->ticks, ticks);
}

TEST(one_stick_and_two_buttons_reach_a_game_and_can_step_back) {
    static const char *const screens[] = {"title",       "join",         "choose-game",
                                          "choose-mode", "choose-track", "ready"};
    booth_t *booth = visit_booth();
    for (int pass = 0; pass < 2; pass++) {
        for (int step = 1; step < COUNT_OF(screens); step++) {
            booth_press(booth, 2, BUTTON_A);
            assert_screen(booth, screens[step]);
            if (pass == 0 && strstr(screens[step], "choose")) {
                booth_push(booth, 2, -1, 0);
            }
        }
        for (int step = COUNT_OF(screens) - 2; step >= 0 && pass == 0; step--) {
            booth_press(booth, 2, BUTTON_B);
            assert_screen(booth, screens[step]);
        }
    }
    booth_press(booth, 2, BUTTON_A);
    assert_screen(booth, "play");
    const game_options_t *options = &visit_toy(booth)->options;
    assert_int_equal(options->seats, P3);
    assert_int_equal(options->mode, CUP);
    assert_int_equal(options->tracks[0]->id, booth->shelf[BOOTH_MAX_TRACKS - 1].id);
    assert_int_equal(options->tracks[2]->id, booth->shelf[1].id);
    assert_heard(booth, CUE_JOIN);
    assert_heard(booth, CUE_MOVE);
    assert_heard(booth, CUE_CHOOSE);
    assert_heard(booth, CUE_BACK);
}

TEST(a_friend_joins_in_the_menus_and_a_bystander_cannot_steer_them) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, DASH, 0, 0, "choose-game");
    booth_push(booth, 1, 1, 0);
    booth_press(booth, 1, BUTTON_B);
    booth_press(booth, 3, BUTTON_A);
    assert_screen(booth, "choose-game");
    assert_true(booth_wait_for(booth, "play", 60));
    assert_ptr_equal(visit_toy(booth)->game, &toy_dash);
    assert_int_equal(visit_toy(booth)->options.seats, P1 | P4);
}

TEST(a_held_stick_repeats_and_a_wobbling_one_does_not) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, RALLY, SPRINT, 0, "choose-track");
    for (int tick = 0; tick < 16; tick++) {
        booth->held.seats[0].x = tick % 2 ? 70 : 58;
        booth_wait(booth, 1);
    }
    assert_int_equal(booth->cabinet->cursor, 1);
    booth_wait(booth, SECOND);
    assert_in_range(booth->cabinet->cursor, 6, 12);
}

TEST(a_wedged_stick_does_not_keep_a_menu_open) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, RALLY, SPRINT, 0, "choose-track");
    booth->held.seats[0].x = CONTROLS_STICK_MAX;
    assert_true(booth_wait_for(booth, "play", 30));
}

TEST(the_owners_settings_and_the_screens_shape_reach_the_game) {
    booth_t *booth = visit_booth();
    booth->settings.difficulty = DIFFICULTY_HARD;
    booth->settings.laps = 7;
    booth_draw(booth);
    booth_go(booth, P1, RALLY, SPRINT, 0, "play");
    assert_int_equal(visit_toy(booth)->options.difficulty, DIFFICULTY_HARD);
    assert_int_equal(visit_toy(booth)->options.laps, 7);
    assert_int_equal(visit_toy(booth)->options.shape, 1333);
}

TEST(the_flock_follows_the_board_the_owner_and_the_memory) {
    static const struct {
        int game, capacity, wanted, expected;
    } cases[] = {
        {DASH, 900000, 0, TOY_DASH_FLOCK}, {DASH, 7000, 0, 7000},
        {DASH, 7000, 200000, 200000},      {RALLY, 7000, 200000, TOY_RALLY_FLOCK},
        {RALLY, 7000, 500, 500},           {DASH, 0, 4000000, 2000000},
    };
    booth_t *booth = visit_booth();
    for (int index = 0; index < COUNT_OF(cases); index++) {
        cabinet_machine(booth->cabinet)->flock_capacity = cases[index].capacity;
        booth->settings.flock_size = cases[index].wanted;
        booth_go(booth, P1, cases[index].game, 0, 0, "play");
        assert_int_equal(visit_toy(booth)->options.trackers, cases[index].expected);
        assert_true(booth_wait_for(booth, "title", 60));
    }
}

TEST(start_pauses_and_play_resumes_after_a_count) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, RALLY, SPRINT, 0, "play");
    booth_press(booth, 1, BUTTON_START);
    assert_screen(booth, "play");
    booth_press(booth, 0, BUTTON_START);
    assert_screen(booth, "pause");
    assert_play_stands_still(booth);
    booth_press(booth, 0, BUTTON_A);
    assert_play_stands_still(booth);
    assert_true(booth_wait_for(booth, "play", 1));
    assert_heard(booth, CUE_COUNT_DOWN);
}

TEST(two_buttons_alone_pause_and_end_a_game_but_not_while_steering) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, DASH, 0, 0, "play");
    booth->held.seats[0] = (controls_t){CONTROLS_STICK_MAX, .buttons = BUTTON_A | BUTTON_B};
    assert_false(booth_wait_for(booth, "pause", 10));
    booth->held.seats[0].x = 0;
    assert_false(booth_wait_for(booth, "pause", 1));
    assert_true(booth_wait_for(booth, "pause", 2));
    booth_wait(booth, SECOND);
    booth_push(booth, 0, 0, 1);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "game-over");
    assert_int_equal(booth->games_ended, 1);
}

TEST(an_abandoned_game_returns_to_attract_mode_and_keeps_its_score) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, DASH, 0, 0, "play");
    assert_false(booth_wait_for(booth, "title", 44));
    visit_score(booth, 0, 3);
    assert_false(booth_wait_for(booth, "title", 44));
    assert_true(booth_wait_for(booth, "title", 2));
    assert_int_equal(booth->games_ended, 1);
    visit_restart(booth);
    assert_int_equal(visit_table(booth, DASH, 0, 0)->entries[0].score, 3 * TOY_POINTS);
}

static booth_t *play_and_unplug_player_two(void) {
    booth_t *booth = visit_booth();
    booth_plug(booth, 0, BOOTH_PAD);
    booth_plug(booth, 1, BOOTH_PAD);
    booth_tap(booth, 0, BTN_SOUTH);
    booth_tap(booth, 1, BTN_SOUTH);
    assert_true(booth_wait_for(booth, "play", 60));
    booth_event(booth, 1, DEVICE_UNPLUGGED, 0, 0);
    assert_true(booth_wait_for(booth, "unplugged", 1));
    assert_play_stands_still(booth);
    return booth;
}

TEST(unplugging_pauses_and_plugging_back_resumes_in_the_same_seat) {
    booth_t *booth = play_and_unplug_player_two();
    booth_plug(booth, 1, BOOTH_PAD);
    assert_true(booth_wait_for(booth, "play", 3));
    booth_tap(booth, 1, BTN_SOUTH);
    assert_int_equal(visit_toy(booth)->status.scores[1], TOY_POINTS);
}

TEST(the_others_may_play_on_without_an_unplugged_controller) {
    booth_t *booth = play_and_unplug_player_two();
    booth_tap(booth, 0, BTN_SOUTH);
    assert_true(booth_wait_for(booth, "play", 3));
    assert_false(booth_wait_for(booth, "unplugged", 10));
}

TEST(a_controller_that_never_comes_back_ends_the_game) {
    booth_t *booth = play_and_unplug_player_two();
    int ticks = visit_toy(booth)->ticks;
    assert_true(booth_wait_for(booth, "title", 100));
    assert_int_equal(visit_toy(booth)->ticks, ticks);
}

TEST(rumble_can_be_turned_off) {
    booth_t *booth = visit_booth();
    booth_go(booth, P2, DASH, 0, 0, "play");
    for (int wanted = 1; wanted >= 0; wanted--) {
        booth->settings.rumble = wanted;
        booth_press(booth, 1, 0);
        booth->held.seats[1].buttons = BUTTON_A;
        booth_wait(booth, 1);
        assert_near(booth->output.events.rumble[1], wanted, 0);
    }
}

TEST(a_game_named_on_the_command_line_starts_free_once_it_has_loaded) {
    booth_t *booth = visit_booth();
    booth->saved_settings.coins_per_credit = 1;
    booth->setup.first_game = &toy_rally;
    booth_cut_power(booth);
    assert_false(booth_wait_for(booth, "play", 20));
    booth_draw(booth);
    booth_load(booth);
    assert_true(booth_wait_for(booth, "play", 1));
    assert_true(booth_wait_for(booth, "title", 60));
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "title");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_stick_and_two_buttons_reach_a_game_and_can_step_back),
        cmocka_unit_test(a_friend_joins_in_the_menus_and_a_bystander_cannot_steer_them),
        cmocka_unit_test(a_held_stick_repeats_and_a_wobbling_one_does_not),
        cmocka_unit_test(a_wedged_stick_does_not_keep_a_menu_open),
        cmocka_unit_test(the_owners_settings_and_the_screens_shape_reach_the_game),
        cmocka_unit_test(the_flock_follows_the_board_the_owner_and_the_memory),
        cmocka_unit_test(start_pauses_and_play_resumes_after_a_count),
        cmocka_unit_test(two_buttons_alone_pause_and_end_a_game_but_not_while_steering),
        cmocka_unit_test(an_abandoned_game_returns_to_attract_mode_and_keeps_its_score),
        cmocka_unit_test(unplugging_pauses_and_plugging_back_resumes_in_the_same_seat),
        cmocka_unit_test(the_others_may_play_on_without_an_unplugged_controller),
        cmocka_unit_test(a_controller_that_never_comes_back_ends_the_game),
        cmocka_unit_test(rumble_can_be_turned_off),
        cmocka_unit_test(a_game_named_on_the_command_line_starts_free_once_it_has_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
