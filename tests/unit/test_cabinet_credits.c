// Coins, credits and the counters.
#include "tests/support/visit.h"

static booth_t *paying_booth(int price, int coins) {
    booth_t *booth = visit_booth();
    booth->settings.coins_per_credit = booth->saved_settings.coins_per_credit = price;
    while (coins-- > 0) {
        booth_coin(booth);
    }
    return booth;
}

static const books_t *books(const booth_t *booth) {
    return &booth->cabinet->ledger.books;
}

TEST(play_is_free_by_default_and_a_coin_is_only_counted) {
    booth_t *booth = visit_booth();
    booth_coin(booth);
    booth_go(booth, P1 | P2, DASH, 0, 0, "play");
    assert_int_equal(books(booth)->coins, 1);
    assert_int_equal(books(booth)->credits + books(booth)->part_paid, 0);
}

TEST(coins_add_up_to_credits_across_a_power_cut) {
    booth_t *booth = paying_booth(3, 2);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "title");
    assert_heard(booth, CUE_REFUSE);
    visit_restart(booth);
    booth_coin(booth);
    assert_int_equal(cabinet_credits(booth->cabinet), 1);
    booth_go(booth, P1, DASH, 0, 0, "play");
    visit_restart(booth);
    assert_int_equal(cabinet_credits(booth->cabinet), 0);
    assert_int_equal(books(booth)->coins, 3);
}

TEST(a_pulse_of_any_length_is_one_coin) {
    static const int lengths[] = {0, 1, 5, 20 * SECOND}; // in ticks
    booth_t *booth = paying_booth(1, 0);
    booth_plug(booth, 0, BOOTH_KEYBOARD);
    for (int index = 0; index < COUNT_OF(lengths); index++) {
        booth_wait(booth, SECOND);
        for (int bounce = 0; bounce < 3; bounce++) {
            booth_event(booth, 0, DEVICE_KEY, KEY_5, 0);
            booth_event(booth, 0, DEVICE_KEY, KEY_5, 1);
        }
        booth_wait(booth, lengths[index]);
        booth_event(booth, 0, DEVICE_KEY, KEY_5, 0);
        booth_wait(booth, 1);
        assert_int_equal(cabinet_credits(booth->cabinet), index + 1);
    }
}

TEST(no_coin_is_lost_in_a_wipe_a_game_or_the_service_menu) {
    booth_t *booth = paying_booth(1, 1);
    booth->held.seats[0].buttons = BUTTON_A;
    int screens = 0;
    int coins = 1;
    for (const screen_t *last = NULL; coins < 900; coins += 2) {
        booth->held.coins = 2;
        booth->held.service = coins == 801;
        booth->held.seats[0].buttons = coins % 40 == 1 ? BUTTON_A : 0;
        booth_wait(booth, 1);
        screens += booth->cabinet->screen != last;
        last = booth->cabinet->screen;
    }
    assert_true(screens >= 6);
    assert_screen(booth, "service");
    assert_int_equal(cabinet_credits(booth->cabinet), coins - 1);
}

TEST(each_player_needs_a_credit_and_the_menus_cost_nothing) {
    booth_t *booth = paying_booth(1, 2);
    booth_go(booth, P1 | P2 | P3, DASH, 0, 0, "ready");
    assert_int_equal(booth->cabinet->party.seats, P1 | P2);
    visit_restart(booth);
    assert_int_equal(cabinet_credits(booth->cabinet), 2);
    booth_go(booth, P1 | P2, DASH, 0, 0, "play");
    assert_int_equal(cabinet_credits(booth->cabinet), 0);
}

TEST(a_track_that_fails_or_never_loads_costs_nothing) {
    booth_t *booth = paying_booth(1, 1);
    for (int slow = 0; slow < 2; slow++) {
        booth->broken_disk = !slow;
        booth->slow_disk = slow;
        booth_go(booth, P1, RALLY, SPRINT, 0, "choose-track");
        assert_true(booth_wait_for(booth, "notice", 90));
        assert_true(booth_wait_for(booth, "title", 10));
        assert_int_equal(cabinet_credits(booth->cabinet), 1);
    }
}

TEST(joining_in_mid_game_costs_a_credit_and_only_where_the_game_allows_it) {
    booth_t *booth = paying_booth(1, 1);
    booth_go(booth, P1, DASH, 0, 0, "play");
    booth_press(booth, 1, BUTTON_A);
    assert_false(visit_toy(booth)->status.playing[1]);
    booth_coin(booth);
    booth_press(booth, 1, BUTTON_A);
    assert_true(visit_toy(booth)->status.playing[1]);
    assert_int_equal(cabinet_credits(booth->cabinet), 0);

    booth = paying_booth(1, 2);
    booth_go(booth, P1, RALLY, SPRINT, 0, "play");
    booth_press(booth, 1, BUTTON_A);
    booth_wait(booth, 5 * SECOND);
    assert_int_equal(cabinet_credits(booth->cabinet), 1);
}

TEST(a_fallen_player_still_hammering_does_not_pay_again_and_keeps_the_better_score) {
    booth_t *booth = paying_booth(1, 3);
    booth_go(booth, P1 | P2, DASH, 0, 0, "play");
    visit_score(booth, 1, 5);
    booth_press(booth, 1, BUTTON_B);
    visit_score(booth, 1, 200);
    assert_int_equal(cabinet_credits(booth->cabinet), 1);
    booth_wait(booth, 2 * SECOND);
    visit_score(booth, 1, 2);
    assert_int_equal(cabinet_credits(booth->cabinet), 0);
    assert_true(booth_wait_for(booth, "title", 60));
    assert_int_equal(visit_table(booth, DASH, 0, 0)->entries[0].score, 5 * TOY_POINTS);
}

TEST(a_service_credit_is_not_takings) {
    booth_t *booth = paying_booth(2, 0);
    booth->held.service_credits = 1;
    booth_wait(booth, 1);
    assert_int_equal(cabinet_credits(booth->cabinet), 1);
    assert_int_equal(books(booth)->coins, 0);
}

TEST(coins_already_paid_count_at_the_price_that_the_owner_settles_on) {
    booth_t *booth = paying_booth(4, 3);
    booth_service_row(booth, "Play", "Coins per credit");
    for (int step = 0; step < 3; step++) {
        booth_push(booth, 0, -1, 0);
    }
    booth_push(booth, 0, 1, 0);
    booth_service_key(booth);
    booth_wait(booth, 1);
    assert_int_equal(books(booth)->credits, 1);
    assert_int_equal(books(booth)->part_paid, 1);
}

TEST(plays_and_play_time_are_counted_without_pauses_and_survive_a_power_cut) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1 | P2, DASH, 0, 0, "play");
    booth_press(booth, 0, BUTTON_START);
    booth_wait(booth, 100 * SECOND);
    booth_press(booth, 0, BUTTON_A);
    assert_true(booth_wait_for(booth, "play", 3));
    booth->saves = 0;
    booth_let_bots_play(booth, P1, 130 * SECOND);
    assert_int_equal(booth->saves, 2);
    visit_restart(booth);
    assert_int_equal(books_read(books(booth), "dash").plays, 2);
    assert_int_equal(books_read(books(booth), "dash").seconds, 120);
    assert_int_equal(books_read(books(booth), "rally").plays, 0);
}

TEST(credits_and_counters_stop_at_their_limits) {
    books_t full = {.credits = BOOKS_MAX_CREDITS, .coins = INT32_MAX};
    books_add_coin(&full, 1);
    books_count(&full, "dash", INT32_MAX, 0);
    books_count(&full, "dash", 1, 0);
    assert_int_equal(full.credits, BOOKS_MAX_CREDITS);
    assert_int_equal(full.coins, INT32_MAX);
    assert_int_equal(books_read(&full, "dash").plays, INT32_MAX);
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
