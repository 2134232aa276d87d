// From joining to the end of a game.
#include "tests/support/visit.h"

static void assert_play_stands_still(cabinet_fixture_t *arcade) {
    int ticks = visit_toy(arcade)->ticks;
    cabinet_fixture_wait(arcade, SECOND);
    assert_int_equal(visit_toy(arcade)->ticks, ticks);
}

TEST(three_presses_reach_a_game_without_its_own_menus) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_KEYBOARD);
    arcade->context->visit.pick = cabinet_fixture_pick(arcade, RALLY, SPRINT, 0);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "choose-game", 4));
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 9));
    assert_ptr_equal(visit_toy(arcade)->game, &toy_rally);
    assert_true(visit_toy(arcade)->options.skip_menus);
}

static void open_offer(cabinet_fixture_t *arcade, int steps, const char *label) {
    while (steps-- > 0) {
        cabinet_fixture_push(arcade, 2, 1, 0);
    }
    assert_string_equal(cabinet_fixture_selected(arcade), label);
    cabinet_fixture_press(arcade, 2, BUTTON_A);
}

TEST(one_stick_and_two_buttons_make_the_other_choices_and_can_step_back) {
    static const char *const way_back[] = {"ready", "choose-game", "join", "title"};
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P3, RALLY, SPRINT, 0, "choose-track");
    cabinet_fixture_push(arcade, 2, 1, 0);
    for (int step = 0; step < COUNT_OF(way_back); step++) {
        cabinet_fixture_press(arcade, 2, BUTTON_B);
        assert_screen(arcade, way_back[step]);
    }
    cabinet_fixture_go(arcade, P3, RALLY, SPRINT, 0, "choose-game");
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    for (int offer = 1; offer <= 2; offer++) {
        open_offer(arcade, offer, offer == 1 ? "MODE" : "TRACK");
        cabinet_fixture_push(arcade, 2, -1, 0);
        cabinet_fixture_press(arcade, 2, BUTTON_A);
    }
    open_offer(arcade, 3, "TOY");
    assert_screen(arcade, "play");
    const game_options_t *options = &visit_toy(arcade)->options;
    assert_int_equal(options->seats, P3);
    assert_int_equal(options->mode, CUP);
    assert_false(options->skip_menus);
    assert_int_equal(options->tracks[0]->id, arcade->shelf[CABINET_FIXTURE_MAX_TRACKS - 1].id);
    assert_int_equal(options->tracks[2]->id, arcade->shelf[1].id);
    assert_heard(arcade, CUE_JOIN);
    assert_heard(arcade, CUE_MOVE);
    assert_heard(arcade, CUE_CHOOSE);
    assert_heard(arcade, CUE_BACK);
}

// The rally with other modes, in a cabinet that has no other game.
static cabinet_fixture_t *arcade_with_modes(const game_mode_t modes[2]) {
    static game_t game;
    game = toy_rally;
    static game_mode_t kept[2];
    game.modes = memcpy(kept, modes, sizeof kept);
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->catalogue.games[RALLY] = &game;
    arcade->context->settings.games = 1 << RALLY;
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    open_offer(arcade, 1, "MODE");
    cabinet_fixture_push(arcade, 2, 1, 0);
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    return arcade;
}

TEST(a_mode_for_two_waits_for_a_friend_and_is_not_left_for_the_next_player) {
    game_mode_t modes[] = {toy_rally.modes[0], toy_rally.modes[1]};
    modes[CUP].least_players = 2;
    cabinet_fixture_t *arcade = arcade_with_modes(modes);
    assert_screen(arcade, "choose-mode");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    assert_int_equal(arcade->context->visit.pick.mode, CUP);
    cabinet_fixture_press(arcade, 2, BUTTON_B);
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 60));
    assert_int_equal(visit_toy(arcade)->options.mode, SPRINT);
}

TEST(cups_are_offered_by_name_before_the_owners_tracks_unless_one_lacks_a_track) {
    static const game_series_t series[] = {
        {"First", {"a", "b", "c"}}, {"Broken", {"c", "gone", "a"}}, {"Odd", {"d", "a", "c"}}};
    game_mode_t modes[] = {toy_rally.modes[0], toy_rally.modes[1]};
    modes[CUP].series = series;
    modes[CUP].series_count = COUNT_OF(series);
    cabinet_fixture_t *arcade = arcade_with_modes(modes);
    for (int track = 0; track < 4; track++) {
        arcade->context->catalogue.tracks[track].built_in[0] = (char)('a' + track);
    }
    open_offer(arcade, 2, "CUP");
    const char *const titles[] = {"First", "Odd", arcade->shelf[4].title};
    for (int card = 0; card < COUNT_OF(titles); card++) {
        cabinet_fixture_push(arcade, 2, card > 0, 0);
        assert_string_equal(cabinet_fixture_selected(arcade), titles[card]);
    }
    cabinet_fixture_push(arcade, 2, -1, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 60));
    const int expected[] = {3, 0, 2};
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        assert_int_equal(visit_toy(arcade)->options.tracks[leg]->id,
                         arcade->shelf[expected[leg]].id);
    }
}

TEST(a_friend_joins_in_the_menus_and_a_bystander_cannot_steer_them) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "choose-game");
    cabinet_fixture_push(arcade, 1, 1, 0);
    cabinet_fixture_press(arcade, 1, BUTTON_B);
    cabinet_fixture_press(arcade, 3, BUTTON_A);
    assert_screen(arcade, "choose-game");
    assert_true(cabinet_fixture_wait_for(arcade, "play", 60));
    assert_ptr_equal(visit_toy(arcade)->game, &toy_dash);
    assert_int_equal(visit_toy(arcade)->options.seats, P1 | P4);
}

TEST(a_held_stick_repeats_and_a_wobbling_one_does_not) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "choose-track");
    for (int tick = 0; tick < 16; tick++) {
        arcade->held.seats[0].x = tick % 2 ? 70 : 58;
        cabinet_fixture_wait(arcade, 1);
    }
    assert_int_equal(
        catalogue_find_track(&arcade->context->catalogue, arcade->context->visit.pick.track), 1);
    cabinet_fixture_wait(arcade, SECOND);
    assert_in_range(
        catalogue_find_track(&arcade->context->catalogue, arcade->context->visit.pick.track), 6,
        12);
}

static void remove_track(cabinet_fixture_t *arcade, int track) {
    cabinet_event(arcade->cabinet,
                  &(cabinet_event_t){CABINET_TRACK_REMOVED, .removed = arcade->shelf[track].key});
}

TEST(the_cursor_stays_on_its_track_as_others_come_and_go_and_a_game_outlives_its_own) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "choose-track");
    cabinet_fixture_push(arcade, 0, 1, 0);
    remove_track(arcade, 0);
    remove_track(arcade, 9);
    cabinet_event(
        arcade->cabinet,
        &(cabinet_event_t){CABINET_TRACK_ADDED, .added = {arcade->shelf[9], arcade->shelf[2].key}});
    cabinet_fixture_push(arcade, 0, 1, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 60));
    assert_int_equal(visit_toy(arcade)->options.tracks[0]->id, arcade->shelf[9].id);
    for (int track = 0; track < arcade->track_count; track++) {
        remove_track(arcade, track);
    }
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    assert_true(cabinet_fixture_wait_for(arcade, "table", 60));
    cabinet_fixture_draw(arcade);
    visit_restart(arcade);
    assert_non_null(visit_table(arcade, RALLY, SPRINT, 9));
}

TEST(a_wedged_stick_does_not_keep_a_menu_open) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "choose-track");
    arcade->held.seats[0].x = CONTROLS_STICK_MAX;
    assert_true(cabinet_fixture_wait_for(arcade, "play", 30));
}

TEST(the_owners_settings_and_the_screens_shape_reach_the_game) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.difficulty = DIFFICULTY_HARD;
    arcade->context->settings.laps = 7;
    cabinet_fixture_draw(arcade);
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "play");
    assert_int_equal(visit_toy(arcade)->options.difficulty, DIFFICULTY_HARD);
    assert_int_equal(visit_toy(arcade)->options.laps, 7);
    assert_int_equal(visit_toy(arcade)->options.shape, 1333);
}

TEST(the_flock_follows_the_board_the_owner_and_the_memory) {
    static const struct {
        int game, capacity, wanted, expected;
    } cases[] = {
        {DASH, 900000, 0, TOY_DASH_FLOCK}, {DASH, 7000, 0, 7000},
        {DASH, 7000, 200000, 200000},      {RALLY, 7000, 200000, TOY_RALLY_FLOCK},
        {RALLY, 7000, 500, 500},           {DASH, 0, 4000000, 2000000},
    };
    cabinet_fixture_t *arcade = visit_arcade();
    for (int index = 0; index < COUNT_OF(cases); index++) {
        arcade->context->flock_capacity = cases[index].capacity;
        arcade->context->settings.flock_size = cases[index].wanted;
        cabinet_fixture_go(arcade, P1, cases[index].game, 0, 0, "play");
        assert_int_equal(visit_toy(arcade)->options.trackers, cases[index].expected);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    }
}

TEST(start_pauses_and_play_resumes_after_a_count) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "play");
    cabinet_fixture_press(arcade, 1, BUTTON_START);
    assert_screen(arcade, "play");
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    assert_screen(arcade, "pause");
    assert_play_stands_still(arcade);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_play_stands_still(arcade);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 1));
    assert_heard(arcade, CUE_COUNT_DOWN);
}

TEST(two_buttons_alone_pause_and_end_a_game_but_not_while_steering) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    arcade->held.seats[0] = (controls_t){CONTROLS_STICK_MAX, .buttons = BUTTON_A | BUTTON_B};
    assert_false(cabinet_fixture_wait_for(arcade, "pause", 10));
    arcade->held.seats[0].x = 0;
    assert_false(cabinet_fixture_wait_for(arcade, "pause", 1));
    assert_true(cabinet_fixture_wait_for(arcade, "pause", 2));
    cabinet_fixture_wait(arcade, SECOND);
    cabinet_fixture_push(arcade, 0, 0, 1);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "pause");
    cabinet_fixture_push(arcade, 0, 0, 1);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "game-over");
    assert_int_equal(arcade->games_ended, 1);
}

TEST(an_abandoned_game_returns_to_attract_mode_and_keeps_its_score) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    assert_false(cabinet_fixture_wait_for(arcade, "title", 44));
    visit_score(arcade, 0, 3);
    assert_false(cabinet_fixture_wait_for(arcade, "title", 44));
    assert_true(cabinet_fixture_wait_for(arcade, "title", 2));
    assert_int_equal(arcade->games_ended, 1);
    visit_restart(arcade);
    assert_int_equal(visit_table(arcade, DASH, 0, 0)->entries[0].score, 3 * TOY_POINTS);
}

static cabinet_fixture_t *play_and_unplug_player_two(void) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_PAD);
    cabinet_fixture_plug(arcade, 1, CABINET_FIXTURE_PAD);
    cabinet_fixture_tap(arcade, 0, BTN_SOUTH);
    cabinet_fixture_tap(arcade, 1, BTN_SOUTH);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 60));
    cabinet_fixture_event(arcade, 1, DEVICE_UNPLUGGED, 0, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "unplugged", 1));
    assert_play_stands_still(arcade);
    return arcade;
}

TEST(unplugging_pauses_and_plugging_back_resumes_in_the_same_seat) {
    cabinet_fixture_t *arcade = play_and_unplug_player_two();
    cabinet_fixture_plug(arcade, 1, CABINET_FIXTURE_PAD);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 3));
    cabinet_fixture_tap(arcade, 1, BTN_SOUTH);
    assert_int_equal(visit_toy(arcade)->status.scores[1], TOY_POINTS);
}

TEST(the_others_may_play_on_without_an_unplugged_controller) {
    cabinet_fixture_t *arcade = play_and_unplug_player_two();
    cabinet_fixture_tap(arcade, 0, BTN_SOUTH);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 3));
    assert_false(cabinet_fixture_wait_for(arcade, "unplugged", 10));
}

TEST(a_controller_that_never_comes_back_ends_the_game) {
    cabinet_fixture_t *arcade = play_and_unplug_player_two();
    int ticks = visit_toy(arcade)->ticks;
    assert_true(cabinet_fixture_wait_for(arcade, "title", 100));
    assert_int_equal(visit_toy(arcade)->ticks, ticks);
}

TEST(rumble_can_be_turned_off) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P2, DASH, 0, 0, "play");
    for (int wanted = 1; wanted >= 0; wanted--) {
        arcade->context->settings.rumble = wanted;
        cabinet_fixture_press(arcade, 1, 0);
        arcade->held.seats[1].buttons = BUTTON_A;
        cabinet_fixture_wait(arcade, 1);
        assert_near(arcade->output.events.rumble[1], wanted, 0);
    }
}

TEST(a_game_named_on_the_command_line_starts_free_once_it_has_loaded) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->saved_settings.coins_per_credit = 1;
    arcade->setup.first_game = &toy_rally;
    cabinet_fixture_cut_power(arcade);
    assert_false(cabinet_fixture_wait_for(arcade, "play", 20));
    cabinet_fixture_draw(arcade);
    cabinet_fixture_load(arcade);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 1));
    assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "title");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_presses_reach_a_game_without_its_own_menus),
        cmocka_unit_test(one_stick_and_two_buttons_make_the_other_choices_and_can_step_back),
        cmocka_unit_test(a_mode_for_two_waits_for_a_friend_and_is_not_left_for_the_next_player),
        cmocka_unit_test(
            cups_are_offered_by_name_before_the_owners_tracks_unless_one_lacks_a_track),
        cmocka_unit_test(a_friend_joins_in_the_menus_and_a_bystander_cannot_steer_them),
        cmocka_unit_test(a_held_stick_repeats_and_a_wobbling_one_does_not),
        cmocka_unit_test(
            the_cursor_stays_on_its_track_as_others_come_and_go_and_a_game_outlives_its_own),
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
