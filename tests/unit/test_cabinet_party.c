// Winners, the evening's tally, rematches and the Party.
#include "tests/support/visit.h"

// The toy games end when everybody has pressed B. The lower seat scores more, or is quicker, but
// for `winner`, who beats them all.
static void play_out(cabinet_fixture_t *arcade, int winner) {
    assert_true(cabinet_fixture_wait_for(arcade, "play", 35));
    for (int turn = 0; turn <= SEAT_COUNT; turn++) {
        int seat = turn ? turn - 1 : winner;
        if (visit_toy(arcade)->status.playing[seat]) {
            visit_score(arcade, seat, SEAT_COUNT + 1 - turn);
            cabinet_fixture_press(arcade, seat, BUTTON_B);
        }
    }
}

static cabinet_fixture_t *paid_arcade(int credits) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.coins_per_credit = 1;
    while (credits-- > 0) {
        cabinet_fixture_coin(arcade);
    }
    return arcade;
}

static void assert_wins(const cabinet_fixture_t *arcade, int first, int second, int third) {
    const int expected[SEAT_COUNT] = {first, second, third};
    assert_memory_equal(arcade->context->tally.wins, expected, sizeof expected);
}

TEST(ties_share_a_rank_and_nobody_wins_unless_somebody_is_beaten) {
    ranking_t ranking = ranking_make(P1 | P2 | P4, (int32_t[]){5, 9, 99, 9});
    assert_memory_equal(ranking.order, ((int[]){1, 3, 0}), 3 * sizeof(int));
    assert_int_equal(ranking.ranks[0], 2);
    assert_int_equal(ranking.winners, P2 | P4);
    assert_int_equal(ranking_make(P2 | P4, (int32_t[]){5, 9, 99, 9}).winners, 0);
    assert_int_equal(ranking_make(P3, (int32_t[]){5, 9, 99, 9}).winners, 0);
}

TEST(the_winner_has_most_points_the_quickest_time_or_the_games_own_best_place) {
    cabinet_fixture_t *arcade = visit_arcade();
    for (int game = DASH; game <= RALLY; game++) {
        cabinet_fixture_go(arcade, P1 | P2 | P3, game, 0, 0, "play");
        play_out(arcade, 1);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 90));
    }
    assert_wins(arcade, 0, 2, 0);
    cabinet_fixture_go(arcade, P1 | P2 | P3, DASH, 0, 0, "play");
    memcpy(((toy_t *)arcade->context->match.state)->status.places, (int[SEAT_COUNT]){5, 0, 3},
           sizeof(int[SEAT_COUNT]));
    play_out(arcade, 1);
    assert_wins(arcade, 0, 2, 1);
    cabinet_fixture_wait(arcade, TALLY_MINUTES * 60 * SECOND);
    assert_wins(arcade, 0, 0, 0);
}

TEST(one_press_starts_a_rematch_at_once_with_the_same_choices_for_a_credit_each) {
    cabinet_fixture_t *arcade = paid_arcade(5);
    cabinet_fixture_go(arcade, P1 | P3, RALLY, SPRINT, 3, "ready");
    cabinet_fixture_push(arcade, 0, -1, 0);
    cabinet_fixture_push(arcade, 0, -1, 0);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    play_out(arcade, 2);
    arcade->slow_disk = true;
    cabinet_fixture_wait(arcade, SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "play");
    const toy_t *toy = visit_toy(arcade);
    assert_int_equal(toy->options.seats, P1 | P3);
    assert_int_equal(toy->options.tracks[0]->id, arcade->shelf[3].id);
    assert_true(toy->options.skip_menus);
    assert_int_equal(toy->options.choices[0], TOY_CHOICE);
    assert_non_null(toy->host.ghost);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);

    play_out(arcade, 0);
    cabinet_fixture_wait(arcade, SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "initials");
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
    assert_wins(arcade, 1, 0, 1);
}

TEST(hammering_through_the_end_of_a_game_buys_no_rematch) {
    cabinet_fixture_t *arcade = paid_arcade(4);
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    play_out(arcade, 0);
    for (int tap = 0; tap < 10; tap++) {
        cabinet_fixture_wait(arcade, SECOND / 4);
        cabinet_fixture_press(arcade, 1, BUTTON_A);
    }
    assert_screen(arcade, "game-over");
}

TEST(scores_from_before_a_rematch_are_signed_with_the_last) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    play_out(arcade, 1);
    cabinet_fixture_wait(arcade, SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    cabinet_fixture_press(arcade, 1, BUTTON_B);
    assert_true(cabinet_fixture_wait_for(arcade, "initials", 15));
    cabinet_fixture_wait(arcade, SECOND);
    cabinet_fixture_push(arcade, 1, 1, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "table", 60));
    visit_restart(arcade);
    assert_string_equal(visit_table(arcade, DASH, 0, 0)->entries[0].initials.letters, "BAA");
    assert_string_equal(visit_table(arcade, DASH, 0, 0)->entries[1].initials.letters, "AAA");
}

TEST(a_party_costs_a_credit_each_alternates_the_games_and_ends_on_a_podium) {
    cabinet_fixture_t *arcade = paid_arcade(7);
    cabinet_fixture_go(arcade, P1 | P2 | P3, CABINET_FIXTURE_PARTY, 0, 0, "ready");
    const game_t *last = NULL;
    for (int round = 0; round < PARTY_ROUNDS; round++) {
        play_out(arcade, round < 3 ? 1 : 2);
        assert_screen(arcade, "standings");
        const toy_t *toy = visit_toy(arcade);
        assert_true(toy->options.party && toy->game != last && toy->options.mode == 0);
        assert_int_equal(toy->options.seats, P1 | P2 | P3);
        last = toy->game;
    }
    const int32_t expected[SEAT_COUNT] = {7 * 3, 3 * 5 + 4 * 2, 3 * 2 + 4 * 5};
    assert_memory_equal(arcade->context->visit.party.points, expected, sizeof expected);
    assert_true(cabinet_fixture_wait_for(arcade, "podium", 10));
    assert_wins(arcade, 0, 0, 1);
    assert_int_equal(cabinet_credits(arcade->cabinet), 4);
    assert_int_equal(arcade->context->records.scores.count + arcade->context->records.laps.count,
                     0);

    cabinet_fixture_wait(arcade, 2 * SECOND);
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 1));
    assert_true(visit_toy(arcade)->options.party);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
}

TEST(a_press_leaves_the_how_to_page_at_once_but_a_party_round_is_read_first) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "ready");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 1));
    arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, CABINET_FIXTURE_PARTY, 0, 0, "ready");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_false(cabinet_fixture_wait_for(arcade, "play", 2));
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 1));
}

TEST(a_party_uses_only_built_in_tracks_and_none_twice) {
    context_t *context = visit_arcade()->context;
    catalogue_t *catalogue = &context->catalogue;
    for (int index = 0; index < catalogue->track_count; index++) {
        catalogue->tracks[index].built_in[0] = index < PARTY_ROUNDS ? 'x' : '\0';
    }
    for (int plan = 0; plan < 10; plan++) {
        party_t party = party_plan(catalogue, &context->rng);
        uint64_t used = 0;
        for (int round = 0; round < party.count; round++) {
            used |= 1ULL << catalogue_find_track(catalogue, party.rounds[round].track);
        }
        assert_int_equal(used, (1 << PARTY_ROUNDS) - 1);
    }
}

TEST(a_party_needs_two_and_a_friend_pays_to_join_between_rounds_only) {
    cabinet_fixture_t *arcade = paid_arcade(4);
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "choose-game");
    cabinet_fixture_push(arcade, 0, -1, 0);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "choose-game");
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    for (int round = 0; round < 2; round++) {
        assert_true(cabinet_fixture_wait_for(arcade, "play", 20));
        cabinet_fixture_press(arcade, 2, BUTTON_START);
        play_out(arcade, 0);
    }
    assert_int_equal(cabinet_credits(arcade->cabinet), 2);
    assert_true(cabinet_fixture_wait_for(arcade, "ready", 10));
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    cabinet_fixture_press(arcade, 2, BUTTON_A);
    assert_true(cabinet_fixture_wait_for(arcade, "play", 20));
    assert_int_equal(visit_toy(arcade)->options.seats, P1 | P2 | P3);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
}

TEST(a_party_outlasts_the_service_menu_and_a_broken_disk_and_can_be_ended_early) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, CABINET_FIXTURE_PARTY, 0, 0, "play");
    play_out(arcade, 1);
    cabinet_fixture_service_key(arcade);
    cabinet_fixture_service_key(arcade);
    assert_screen(arcade, "standings");
    arcade->broken_disk = true;
    for (int round = 0; round < 2; round++) {
        play_out(arcade, 1);
        assert_ptr_equal(visit_toy(arcade)->game, &toy_dash);
    }
    arcade->broken_disk = false;
    assert_true(cabinet_fixture_wait_for(arcade, "play", 30));
    cabinet_fixture_end_game(arcade, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "podium", 10));
    assert_wins(arcade, 0, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_share_a_rank_and_nobody_wins_unless_somebody_is_beaten),
        cmocka_unit_test(the_winner_has_most_points_the_quickest_time_or_the_games_own_best_place),
        cmocka_unit_test(
            one_press_starts_a_rematch_at_once_with_the_same_choices_for_a_credit_each),
        cmocka_unit_test(hammering_through_the_end_of_a_game_buys_no_rematch),
        cmocka_unit_test(scores_from_before_a_rematch_are_signed_with_the_last),
        cmocka_unit_test(a_party_costs_a_credit_each_alternates_the_games_and_ends_on_a_podium),
        cmocka_unit_test(a_press_leaves_the_how_to_page_at_once_but_a_party_round_is_read_first),
        cmocka_unit_test(a_party_uses_only_built_in_tracks_and_none_twice),
        cmocka_unit_test(a_party_needs_two_and_a_friend_pays_to_join_between_rounds_only),
        cmocka_unit_test(
            a_party_outlasts_the_service_menu_and_a_broken_disk_and_can_be_ended_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
