// Initials, top tens, lap records and ghosts.
#include "tests/support/visit.h"

static void finish_dash(booth_t *booth, int seats, const int presses[SEAT_COUNT]) {
    booth_go(booth, seats, DASH, 0, 0, "play");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        visit_score(booth, seat, presses[seat]);
        booth_press(booth, seat, BUTTON_B);
    }
    assert_screen(booth, "game-over");
}

static void reach_initials(booth_t *booth) {
    assert_true(booth_wait_for(booth, "initials", 6));
    booth_wait(booth, SECOND);
}

static void spell(booth_t *booth, int seat, const char *letters) {
    for (; *letters; letters++) {
        for (char letter = 'A'; letter < *letters; letter++) {
            booth_push(booth, seat, 0, 1);
        }
        booth_press(booth, seat, BUTTON_A);
    }
}

static void assert_entry(const scores_table_t *table, int place, int score, const char *initials) {
    assert_non_null(table);
    assert_true(place < table->count);
    assert_int_equal(table->entries[place].score, score);
    assert_string_equal(table->entries[place].initials.letters, initials);
}

static const lap_record_t *lap_record(booth_t *booth, int track) {
    return laps_find(&booth->cabinet->ledger.laps, booth->shelf[track].id);
}

TEST(initials_are_spelled_corrected_and_kept) {
    booth_t *booth = visit_booth();
    finish_dash(booth, P1, (int[SEAT_COUNT]){4});
    assert_heard(booth, CUE_FANFARE);
    reach_initials(booth);
    spell(booth, 0, "BT");
    booth_press(booth, 0, BUTTON_B);
    booth_push(booth, 0, 1, 0);
    spell(booth, 0, "AS");
    assert_screen(booth, "table");
    visit_restart(booth);
    assert_entry(visit_table(booth, DASH, 0, 0), 0, 40, "BUS");
}

TEST(a_power_cut_as_the_game_ends_keeps_the_score) {
    booth_t *booth = visit_booth();
    finish_dash(booth, P1, (int[SEAT_COUNT]){4});
    visit_restart(booth);
    assert_entry(visit_table(booth, DASH, 0, 0), 0, 40, "AAA");
}

TEST(half_spelled_initials_are_kept_when_time_runs_out) {
    booth_t *booth = visit_booth();
    finish_dash(booth, P1, (int[SEAT_COUNT]){1});
    reach_initials(booth);
    spell(booth, 0, "Z");
    booth_push(booth, 0, 0, -1);
    assert_true(booth_wait_for(booth, "title", 45));
    visit_restart(booth);
    assert_entry(visit_table(booth, DASH, 0, 0), 0, 10, "Z A");
}

TEST(buttons_hammered_at_the_end_skip_nothing) {
    booth_t *booth = visit_booth();
    finish_dash(booth, P1, (int[SEAT_COUNT]){1});
    visit_score(booth, 0, 25);
    assert_screen(booth, "game-over");
}

TEST(players_spell_at_once_and_each_signs_their_own_place) {
    booth_t *booth = visit_booth();
    finish_dash(booth, P1 | P2 | P3 | P4, (int[SEAT_COUNT]){2, 5, 0, 2});
    reach_initials(booth);
    spell(booth, 3, "DD");
    spell(booth, 0, "CCC");
    spell(booth, 1, "BBB");
    spell(booth, 3, "D");
    assert_screen(booth, "table");
    const scores_table_t *table = visit_table(booth, DASH, 0, 0);
    assert_entry(table, 0, 50, "BBB");
    assert_entry(table, 1, 20, "CCC");
    assert_entry(table, 2, 20, "DDD");
    assert_int_equal(table->count, 3);
}

TEST(only_the_best_ten_are_asked_for_initials) {
    booth_t *booth = visit_booth();
    for (int game = 0; game < SCORES_PLACES - 1; game++) {
        finish_dash(booth, P1, (int[SEAT_COUNT]){5});
        assert_true(booth_wait_for(booth, "title", 60));
    }
    finish_dash(booth, P1 | P2, (int[SEAT_COUNT]){1, 2});
    reach_initials(booth);
    spell(booth, 1, "TEN");
    assert_screen(booth, "table");
    assert_entry(visit_table(booth, DASH, 0, 0), SCORES_PLACES - 1, 20, "TEN");
    assert_true(booth_wait_for(booth, "title", 60));
    finish_dash(booth, P1, (int[SEAT_COUNT]){2});
    assert_true(booth_wait_for(booth, "table", 6));
}

TEST(playing_again_keeps_the_choice_and_the_initials) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, RALLY, CUP, 5, "play");
    for (int game = 1; game <= 2; game++) {
        visit_score(booth, 0, game);
        booth_press(booth, 0, BUTTON_B);
        reach_initials(booth);
        spell(booth, 0, game == 1 ? "KIT" : "AAA");
        assert_entry(visit_table(booth, RALLY, CUP, 5), 0, game * TOY_POINTS, "KIT");
        booth_wait(booth, 2 * SECOND);
        booth_press(booth, 0, BUTTON_A);
        assert_true(booth_wait_for(booth, "play", 90));
    }
}

TEST(each_game_mode_track_and_length_has_its_own_table_and_quicker_is_better) {
    booth_t *booth = visit_booth();
    visit_sprint(booth, 1, 200);
    visit_sprint(booth, 1, 100);
    const scores_table_t *table = visit_table(booth, RALLY, SPRINT, 1);
    assert_int_equal(table->entries[1].score - table->entries[0].score, 100);
    assert_null(visit_table(booth, RALLY, SPRINT, 0));
    assert_null(visit_table(booth, RALLY, CUP, 1));
    assert_null(visit_table(booth, DASH, 0, 1));
    booth->settings.laps = 9;
    assert_null(visit_table(booth, RALLY, SPRINT, 1));
}

TEST(records_follow_a_tracks_content_and_not_its_name_or_place) {
    booth_t *booth = visit_booth();
    visit_sprint(booth, 1, 100);
    booth_cut_power(booth);
    cabinet_track_t shelf[] = {{booth->shelf[1].id, "Renamed"}, booth->shelf[1]};
    shelf[1].id = 12345; // redrawn
    cabinet_give_shelf(booth->cabinet, shelf, COUNT_OF(shelf));
    assert_non_null(visit_table(booth, RALLY, SPRINT, 0));
    assert_null(visit_table(booth, RALLY, SPRINT, 1));
    assert_non_null(laps_find(&booth->cabinet->ledger.laps, shelf[0].id));
    assert_null(laps_find(&booth->cabinet->ledger.laps, shelf[1].id));
}

TEST(the_record_laps_ghost_comes_back_after_a_power_cut) {
    booth_t *booth = visit_booth();
    visit_sprint(booth, 2, 300);
    visit_sprint(booth, 2, 100);
    visit_sprint(booth, 2, 200);
    visit_restart(booth);
    assert_in_range(lap_record(booth, 2)->ticks, 100, 105);
    booth_go(booth, P1, RALLY, SPRINT, 2, "play");
    const ghost_t *ghost = visit_toy(booth)->host.ghost;
    assert_non_null(ghost);
    assert_near(ghost->points[0].x, lap_record(booth, 2)->ticks, 0);
    assert_true(booth_wait_for(booth, "title", 60));
    booth_go(booth, P1, RALLY, SPRINT, 3, "play");
    assert_null(visit_toy(booth)->host.ghost);
}

TEST(a_cup_sets_a_signed_lap_record_on_each_of_its_tracks) {
    booth_t *booth = visit_booth();
    booth_go(booth, P2, RALLY, CUP, 4, "play");
    booth_wait(booth, 50);
    booth_press(booth, 1, BUTTON_B);
    reach_initials(booth);
    spell(booth, 1, "LAP");
    visit_restart(booth);
    for (int track = 4; track < 7; track++) {
        assert_string_equal(lap_record(booth, track)->initials.letters, "LAP");
    }
    assert_int_equal(booth->blob_count, 2 + GAME_MAX_TRACKS);
}

TEST(when_there_is_no_more_room_the_table_and_lap_left_alone_longest_go) {
    ledger_t *ledger = &visit_booth()->cabinet->ledger;
    scores_key_t key = {"rally", "sprint"};
    for (key.course = 0; key.course <= SCORES_MAX_TABLES; key.course++) {
        scores_key_t favourite = {"rally", "sprint", 0};
        scores_entry_t entry = {(int32_t)key.course + 1, {"AAA"}};
        scores_add(&ledger->scores, &key, SCORE_POINTS, entry);
        scores_add(&ledger->scores, &favourite, SCORE_POINTS, entry);
        laps_add(&ledger->laps, (lap_record_t){key.course, 100, {"AAA"}});
    }
    for (key.course = 0; key.course < 3; key.course++) {
        assert_int_equal(scores_find(&ledger->scores, &key) != NULL, key.course != 1);
    }
    assert_int_equal(ledger->laps.count, LAPS_MAX_RECORDS);
    assert_null(laps_find(&ledger->laps, SCORES_MAX_TABLES - LAPS_MAX_RECORDS));
    assert_non_null(laps_find(&ledger->laps, SCORES_MAX_TABLES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(initials_are_spelled_corrected_and_kept),
        cmocka_unit_test(a_power_cut_as_the_game_ends_keeps_the_score),
        cmocka_unit_test(half_spelled_initials_are_kept_when_time_runs_out),
        cmocka_unit_test(buttons_hammered_at_the_end_skip_nothing),
        cmocka_unit_test(players_spell_at_once_and_each_signs_their_own_place),
        cmocka_unit_test(only_the_best_ten_are_asked_for_initials),
        cmocka_unit_test(playing_again_keeps_the_choice_and_the_initials),
        cmocka_unit_test(each_game_mode_track_and_length_has_its_own_table_and_quicker_is_better),
        cmocka_unit_test(records_follow_a_tracks_content_and_not_its_name_or_place),
        cmocka_unit_test(the_record_laps_ghost_comes_back_after_a_power_cut),
        cmocka_unit_test(a_cup_sets_a_signed_lap_record_on_each_of_its_tracks),
        cmocka_unit_test(when_there_is_no_more_room_the_table_and_lap_left_alone_longest_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
