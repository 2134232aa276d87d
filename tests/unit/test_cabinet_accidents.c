// What children do without meaning to must not spoil a game.
#include "tests/support/visit.h"

// As in a game: a direction for a while, and the buttons hammered.
static void mash(cabinet_fixture_t *arcade, rng_t *rng, int seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t *controls = &arcade->held.seats[seat];
        if (has_seat(seats, seat) && rng_chance(rng, 0.06f)) {
            controls->x = (int8_t)((rng_below(rng, 3) - 1) * CONTROLS_STICK_MAX);
            controls->y = (int8_t)((rng_below(rng, 3) - 1) * CONTROLS_STICK_MAX);
        }
        if (has_seat(seats, seat) && rng_chance(rng, 0.15f)) {
            controls->buttons ^= BUTTON_A;
        }
    }
    arcade->held.active = true;
    cabinet_fixture_wait(arcade, 1);
}

TEST(no_pause_of_200_ends_the_game_whoever_is_still_mashing) {
    enum { PAUSES = 200 };
    rng_t rng = rng_seed(1, 0);
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, KEYS_ALL_SEATS, DASH, 0, 0, "play");
    for (int pause = 0; pause < 2 * PAUSES; pause++) {
        bool pauser_too = pause >= PAUSES;
        int seat = pause % SEAT_COUNT;
        arcade->held = (panel_tick_t){0};
        cabinet_fixture_press(arcade, seat, BUTTON_START);
        for (int tick = 0; tick < 3 * SECOND; tick++) {
            mash(arcade, &rng, KEYS_ALL_SEATS & ~(!pauser_too << seat));
        }
        assert_int_equal(arcade->games_ended, 0);
        assert_true(pauser_too || cabinet_fixture_shows(arcade, "pause"));
        arcade->held = (panel_tick_t){0};
        cabinet_fixture_press(arcade, seat, cabinet_fixture_shows(arcade, "pause") ? BUTTON_B : 0);
        assert_true(cabinet_fixture_wait_for(arcade, "play", 3));
    }
    cabinet_fixture_end_game(arcade, 3);
    assert_screen(arcade, "game-over");
}

TEST(the_others_can_carry_on_but_not_end_it_when_the_pauser_has_gone) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    cabinet_fixture_press(arcade, 1, BUTTON_START);
    cabinet_fixture_push(arcade, 1, 0, 1);
    cabinet_fixture_wait(arcade, 21 * SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "resume");
}

TEST(a_player_alone_is_asked_before_the_game_ends_and_hammering_says_no) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    cabinet_fixture_push(arcade, 0, 0, 1);
    visit_score(arcade, 0, 5);
    assert_screen(arcade, "resume");
}

TEST(holding_a_is_playing_but_a_wedged_switch_is_not_for_ever) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "play");
    arcade->held.seats[0].buttons = BUTTON_A;
    assert_false(cabinet_fixture_wait_for(arcade, "title", 280));
    assert_true(cabinet_fixture_wait_for(arcade, "title", 10));

    arcade->held.seats[0].buttons = 0;
    cabinet_fixture_go(arcade, P2, RALLY, SPRINT, 0, "play");
    arcade->held.seats[0].buttons = BUTTON_A; // not a player's
    assert_true(cabinet_fixture_wait_for(arcade, "title", 46));
}

TEST(tapping_start_through_the_menus_does_not_pause_the_game) {
    cabinet_fixture_t *arcade = visit_arcade();
    while (!cabinet_fixture_shows(arcade, "play")) {
        cabinet_fixture_press(arcade, 0, BUTTON_START);
    }
    cabinet_fixture_wait(arcade, SECOND / 2);
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    assert_screen(arcade, "play");
    cabinet_fixture_wait(arcade, 2 * SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    assert_screen(arcade, "pause");
}

TEST(holding_a_on_the_title_leads_to_a_game_and_never_to_the_wizard) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_PAD);
    cabinet_fixture_event(arcade, 0, DEVICE_KEY, BTN_SOUTH, 1);
    assert_false(cabinet_fixture_wait_for(arcade, "wizard", 60));
    assert_screen(arcade, "play");
}

static int ticks_of_tapping_on_the_join_screen(int pads) {
    cabinet_fixture_t *arcade = visit_arcade();
    for (int slot = 0; slot < pads; slot++) {
        cabinet_fixture_plug(arcade, slot, CABINET_FIXTURE_PAD);
    }
    cabinet_fixture_tap(arcade, 0, BTN_SOUTH);
    int64_t began = arcade->ticks;
    while (cabinet_fixture_shows(arcade, "join")) {
        cabinet_fixture_press(arcade, 0, BUTTON_A);
    }
    return (int)(arcade->ticks - began);
}

TEST(tapping_a_leaves_time_to_join_only_if_there_is_another_controller) {
    assert_in_range(ticks_of_tapping_on_the_join_screen(1), 1, 5);
    assert_in_range(ticks_of_tapping_on_the_join_screen(2), 2 * SECOND, 3 * SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pause_of_200_ends_the_game_whoever_is_still_mashing),
        cmocka_unit_test(the_others_can_carry_on_but_not_end_it_when_the_pauser_has_gone),
        cmocka_unit_test(a_player_alone_is_asked_before_the_game_ends_and_hammering_says_no),
        cmocka_unit_test(holding_a_is_playing_but_a_wedged_switch_is_not_for_ever),
        cmocka_unit_test(tapping_start_through_the_menus_does_not_pause_the_game),
        cmocka_unit_test(holding_a_on_the_title_leads_to_a_game_and_never_to_the_wizard),
        cmocka_unit_test(tapping_a_leaves_time_to_join_only_if_there_is_another_controller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
