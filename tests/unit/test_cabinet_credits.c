// Coins, credits and the counters.
#include "tests/support/visit.h"

static cabinet_fixture_t *paying_arcade(int price, int coins) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.coins_per_credit = arcade->saved_settings.coins_per_credit = price;
    while (coins-- > 0) {
        cabinet_fixture_coin(arcade);
    }
    return arcade;
}

static const accounting_t *accounting_of(const cabinet_fixture_t *arcade) {
    return &arcade->context->records.accounting;
}

TEST(play_is_free_by_default_and_a_coin_is_only_counted) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_coin(arcade);
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    assert_int_equal(accounting_of(arcade)->coins, 1);
    assert_int_equal(accounting_of(arcade)->credits + accounting_of(arcade)->part_paid, 0);
}

TEST(coins_add_up_to_credits_across_a_power_cut) {
    cabinet_fixture_t *arcade = paying_arcade(3, 2);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "title");
    assert_heard(arcade, CUE_REFUSE);
    visit_restart(arcade);
    cabinet_fixture_coin(arcade);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    visit_restart(arcade);
    assert_int_equal(cabinet_credits(arcade->cabinet), 0);
    assert_int_equal(accounting_of(arcade)->coins, 3);
}

TEST(a_pulse_of_any_length_is_one_coin) {
    static const int lengths[] = {0, 1, 5, 20 * SECOND}; // in ticks
    cabinet_fixture_t *arcade = paying_arcade(1, 0);
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_KEYBOARD);
    for (int index = 0; index < COUNT_OF(lengths); index++) {
        cabinet_fixture_wait(arcade, SECOND);
        for (int bounce = 0; bounce < 3; bounce++) {
            cabinet_fixture_event(arcade, 0, DEVICE_KEY, KEY_5, 0);
            cabinet_fixture_event(arcade, 0, DEVICE_KEY, KEY_5, 1);
        }
        cabinet_fixture_wait(arcade, lengths[index]);
        cabinet_fixture_event(arcade, 0, DEVICE_KEY, KEY_5, 0);
        cabinet_fixture_wait(arcade, 1);
        assert_int_equal(cabinet_credits(arcade->cabinet), index + 1);
    }
}

TEST(no_coin_is_lost_in_a_wipe_a_game_or_the_service_menu) {
    cabinet_fixture_t *arcade = paying_arcade(1, 1);
    arcade->held.seats[0].buttons = BUTTON_A;
    int screens = 0;
    int coins = 1;
    for (const screen_t *last = NULL; coins < 900; coins += 2) {
        arcade->held.coins = 2;
        arcade->held.service = coins == 801;
        arcade->held.seats[0].buttons = coins % 40 == 1 ? BUTTON_A : 0;
        cabinet_fixture_wait(arcade, 1);
        screens += arcade->context->screen != last;
        last = arcade->context->screen;
    }
    assert_true(screens >= 6);
    assert_screen(arcade, "service");
    assert_int_equal(cabinet_credits(arcade->cabinet), coins - 1);
}

TEST(each_player_needs_a_credit_and_the_menus_cost_nothing) {
    cabinet_fixture_t *arcade = paying_arcade(1, 2);
    cabinet_fixture_go(arcade, P1 | P2 | P3, DASH, 0, 0, "ready");
    assert_int_equal(arcade->context->visit.seats, P1 | P2);
    visit_restart(arcade);
    assert_int_equal(cabinet_credits(arcade->cabinet), 2);
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    assert_int_equal(cabinet_credits(arcade->cabinet), 0);
}

TEST(a_track_that_fails_or_never_loads_costs_nothing) {
    cabinet_fixture_t *arcade = paying_arcade(1, 1);
    for (int slow = 0; slow < 2; slow++) {
        arcade->broken_disk = !slow;
        arcade->slow_disk = slow;
        cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "choose-track");
        assert_true(cabinet_fixture_wait_for(arcade, "notice", 90));
        assert_true(cabinet_fixture_wait_for(arcade, "title", 10));
        assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    }
}

TEST(joining_in_mid_game_costs_a_credit_and_only_where_the_game_allows_it) {
    cabinet_fixture_t *arcade = paying_arcade(1, 1);
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    assert_false(visit_toy(arcade)->status.playing[1]);
    cabinet_fixture_coin(arcade);
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    assert_true(visit_toy(arcade)->status.playing[1]);
    assert_int_equal(cabinet_credits(arcade->cabinet), 0);

    arcade = paying_arcade(1, 2);
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "play");
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    cabinet_fixture_wait(arcade, 5 * SECOND);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
}

TEST(a_fallen_player_still_hammering_does_not_pay_again_and_keeps_the_better_score) {
    cabinet_fixture_t *arcade = paying_arcade(1, 3);
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    visit_score(arcade, 1, 5);
    cabinet_fixture_press(arcade, 1, BUTTON_B);
    visit_score(arcade, 1, 200);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    cabinet_fixture_wait(arcade, 2 * SECOND);
    visit_score(arcade, 1, 2);
    assert_int_equal(cabinet_credits(arcade->cabinet), 0);
    assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    assert_int_equal(visit_table(arcade, DASH, 0, 0)->entries[0].score, 5 * TOY_POINTS);
}

TEST(a_service_credit_is_not_takings) {
    cabinet_fixture_t *arcade = paying_arcade(2, 0);
    arcade->held.service_credits = 1;
    cabinet_fixture_wait(arcade, 1);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    assert_int_equal(accounting_of(arcade)->coins, 0);
}

TEST(coins_already_paid_count_at_the_price_that_the_owner_settles_on) {
    cabinet_fixture_t *arcade = paying_arcade(4, 3);
    cabinet_fixture_service_row(arcade, "Play", "Coins per credit");
    for (int step = 0; step < 3; step++) {
        cabinet_fixture_push(arcade, 0, -1, 0);
    }
    cabinet_fixture_push(arcade, 0, 1, 0);
    cabinet_fixture_service_key(arcade);
    cabinet_fixture_wait(arcade, 1);
    assert_int_equal(accounting_of(arcade)->credits, 1);
    assert_int_equal(accounting_of(arcade)->part_paid, 1);
}

TEST(plays_and_play_time_are_counted_without_pauses_and_survive_a_power_cut) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    cabinet_fixture_wait(arcade, 100 * SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 3));
    arcade->saves = 0;
    cabinet_fixture_let_bots_play(arcade, P1, 130 * SECOND);
    assert_int_equal(arcade->saves, 2);
    visit_restart(arcade);
    assert_int_equal(accounting_read(accounting_of(arcade), "dash").plays, 2);
    assert_int_equal(accounting_read(accounting_of(arcade), "dash").seconds, 120);
    assert_int_equal(accounting_read(accounting_of(arcade), "rally").plays, 0);
}

TEST(credits_and_counters_stop_at_their_limits) {
    static records_t records;
    accounting_t *full = &records.accounting;
    *full = (accounting_t){.credits = ACCOUNTING_MAX_CREDITS, .coins = INT32_MAX};
    records_add_coin(&records, 1, 1);
    accounting_count(full, "dash", INT32_MAX, 0);
    accounting_count(full, "dash", 1, 0);
    assert_int_equal(full->credits, ACCOUNTING_MAX_CREDITS);
    assert_int_equal(full->coins, INT32_MAX);
    assert_int_equal(accounting_read(full, "dash").plays, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_is_free_by_default_and_a_coin_is_only_counted),
        cmocka_unit_test(coins_add_up_to_credits_across_a_power_cut),
        cmocka_unit_test(a_pulse_of_any_length_is_one_coin),
        cmocka_unit_test(no_coin_is_lost_in_a_wipe_a_game_or_the_service_menu),
        cmocka_unit_test(each_player_needs_a_credit_and_the_menus_cost_nothing),
        cmocka_unit_test(a_track_that_fails_or_never_loads_costs_nothing),
        cmocka_unit_test(joining_in_mid_game_costs_a_credit_and_only_where_the_game_allows_it),
        cmocka_unit_test(
            a_fallen_player_still_hammering_does_not_pay_again_and_keeps_the_better_score),
        cmocka_unit_test(a_service_credit_is_not_takings),
        cmocka_unit_test(coins_already_paid_count_at_the_price_that_the_owner_settles_on),
        cmocka_unit_test(plays_and_play_time_are_counted_without_pauses_and_survive_a_power_cut),
        cmocka_unit_test(credits_and_counters_stop_at_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
