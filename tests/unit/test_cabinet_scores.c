// Initials, top tens, lap records and ghosts.
#include "tests/support/visit.h"

static void finish_dash(cabinet_fixture_t *arcade, int seats, const int presses[SEAT_COUNT]) {
    cabinet_fixture_go(arcade, seats, DASH, 0, 0, "play");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        visit_score(arcade, seat, presses[seat]);
        cabinet_fixture_press(arcade, seat, BUTTON_B);
    }
    assert_screen(arcade, "game-over");
}

static void reach_initials(cabinet_fixture_t *arcade) {
    assert_true(cabinet_fixture_wait_for(arcade, "initials", 11));
    cabinet_fixture_wait(arcade, SECOND);
}

static void spell(cabinet_fixture_t *arcade, int seat, const char *letters) {
    for (; *letters; letters++) {
        for (char letter = 'A'; letter < *letters; letter++) {
            cabinet_fixture_push(arcade, seat, 0, 1);
        }
        cabinet_fixture_press(arcade, seat, BUTTON_A);
    }
}

static void assert_entry(const scores_table_t *table, int place, int score, const char *initials) {
    assert_non_null(table);
    assert_true(place < table->count);
    assert_int_equal(table->entries[place].score, score);
    assert_string_equal(table->entries[place].initials.letters, initials);
}

static const lap_record_t *lap_record(cabinet_fixture_t *arcade, int track) {
    return lap_records_find(&arcade->context->records.laps, arcade->shelf[track].id);
}

TEST(initials_are_spelled_corrected_and_kept) {
    cabinet_fixture_t *arcade = visit_arcade();
    finish_dash(arcade, P1, (int[SEAT_COUNT]){4});
    assert_heard(arcade, CUE_FANFARE);
    reach_initials(arcade);
    spell(arcade, 0, "BT");
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    cabinet_fixture_push(arcade, 0, 1, 0);
    spell(arcade, 0, "AS");
    assert_screen(arcade, "table");
    visit_restart(arcade);
    assert_entry(visit_table(arcade, DASH, 0, 0), 0, 40, "BUS");
}

TEST(a_power_cut_as_the_game_ends_keeps_the_score) {
    cabinet_fixture_t *arcade = visit_arcade();
    finish_dash(arcade, P1, (int[SEAT_COUNT]){4});
    visit_restart(arcade);
    assert_entry(visit_table(arcade, DASH, 0, 0), 0, 40, "AAA");
}

TEST(half_spelled_initials_are_kept_when_time_runs_out) {
    cabinet_fixture_t *arcade = visit_arcade();
    finish_dash(arcade, P1, (int[SEAT_COUNT]){1});
    reach_initials(arcade);
    spell(arcade, 0, "Z");
    cabinet_fixture_push(arcade, 0, 0, -1);
    assert_true(cabinet_fixture_wait_for(arcade, "title", 45));
    visit_restart(arcade);
    assert_entry(visit_table(arcade, DASH, 0, 0), 0, 10, "Z A");
}

TEST(buttons_hammered_at_the_end_skip_nothing) {
    cabinet_fixture_t *arcade = visit_arcade();
    finish_dash(arcade, P1, (int[SEAT_COUNT]){1});
    visit_score(arcade, 0, 25);
    assert_screen(arcade, "game-over");
}

TEST(players_spell_at_once_and_each_signs_their_own_place) {
    cabinet_fixture_t *arcade = visit_arcade();
    finish_dash(arcade, P1 | P2 | P3 | P4, (int[SEAT_COUNT]){2, 5, 0, 2});
    reach_initials(arcade);
    spell(arcade, 3, "DD");
    spell(arcade, 0, "CCC");
    spell(arcade, 1, "BBB");
    spell(arcade, 3, "D");
    assert_screen(arcade, "table");
    const scores_table_t *table = visit_table(arcade, DASH, 0, 0);
    assert_entry(table, 0, 50, "BBB");
    assert_entry(table, 1, 20, "CCC");
    assert_entry(table, 2, 20, "DDD");
    assert_int_equal(table->count, 3);
}

TEST(only_the_best_ten_are_asked_for_initials) {
    cabinet_fixture_t *arcade = visit_arcade();
    for (int game = 0; game < SCORES_PLACES - 1; game++) {
        finish_dash(arcade, P1, (int[SEAT_COUNT]){5});
        assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    }
    finish_dash(arcade, P1 | P2, (int[SEAT_COUNT]){1, 2});
    reach_initials(arcade);
    spell(arcade, 1, "TEN");
    assert_screen(arcade, "table");
    assert_entry(visit_table(arcade, DASH, 0, 0), SCORES_PLACES - 1, 20, "TEN");
    assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    finish_dash(arcade, P1, (int[SEAT_COUNT]){2});
    assert_true(cabinet_fixture_wait_for(arcade, "table", 6));
}

TEST(playing_again_keeps_the_choice_and_the_initials) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, RALLY, CUP, 5, "play");
    for (int game = 1; game <= 2; game++) {
        visit_score(arcade, 0, game);
        cabinet_fixture_press(arcade, 0, BUTTON_B);
        reach_initials(arcade);
        spell(arcade, 0, game == 1 ? "KIT" : "AAA");
        assert_entry(visit_table(arcade, RALLY, CUP, 5), 0, game * TOY_POINTS, "KIT");
        cabinet_fixture_wait(arcade, 2 * SECOND);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        assert_true(cabinet_fixture_wait_for(arcade, "play", 90));
    }
}

TEST(each_game_mode_track_and_length_has_its_own_table_and_quicker_is_better) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 1, 200);
    visit_sprint(arcade, 1, 100);
    const scores_table_t *table = visit_table(arcade, RALLY, SPRINT, 1);
    assert_int_equal(table->entries[1].score - table->entries[0].score, 100);
    assert_null(visit_table(arcade, RALLY, SPRINT, 0));
    assert_null(visit_table(arcade, RALLY, CUP, 1));
    assert_null(visit_table(arcade, DASH, 0, 1));
    arcade->context->settings.laps = 9;
    assert_null(visit_table(arcade, RALLY, SPRINT, 1));
}

TEST(records_follow_a_tracks_content_and_not_its_name_or_place) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 1, 100);
    cabinet_fixture_cut_power(arcade);
    cabinet_track_t shelf[] = {{1, arcade->shelf[1].id, "Renamed"}, arcade->shelf[1]};
    shelf[1].id = 12345; // redrawn
    for (int track = 0; track < COUNT_OF(shelf); track++) {
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_TRACK_ADDED, .added = {shelf[track]}});
    }
    assert_non_null(visit_table(arcade, RALLY, SPRINT, 0));
    assert_null(visit_table(arcade, RALLY, SPRINT, 1));
    assert_non_null(lap_records_find(&arcade->context->records.laps, shelf[0].id));
    assert_null(lap_records_find(&arcade->context->records.laps, shelf[1].id));
}

TEST(the_record_laps_ghost_comes_back_after_a_power_cut) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 2, 300);
    visit_sprint(arcade, 2, 100);
    visit_sprint(arcade, 2, 200);
    visit_restart(arcade);
    assert_in_range(lap_record(arcade, 2)->ticks, 100, 105);
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 2, "play");
    const ghost_t *ghost = visit_toy(arcade)->host.ghost;
    assert_non_null(ghost);
    assert_near(ghost->points[0].x, lap_record(arcade, 2)->ticks, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "title", 60));
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 3, "play");
    assert_null(visit_toy(arcade)->host.ghost);
}

TEST(a_cup_sets_a_signed_lap_record_on_each_of_its_tracks) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P2, RALLY, CUP, 4, "play");
    cabinet_fixture_wait(arcade, 50);
    cabinet_fixture_press(arcade, 1, BUTTON_B);
    reach_initials(arcade);
    spell(arcade, 1, "LAP");
    visit_restart(arcade);
    for (int track = 4; track < 7; track++) {
        assert_string_equal(lap_record(arcade, track)->initials.letters, "LAP");
    }
    assert_int_equal(arcade->blob_count, 2 + GAME_MAX_TRACKS);
}

TEST(when_there_is_no_more_room_the_table_and_lap_left_alone_longest_go) {
    records_t *records = &visit_arcade()->context->records;
    scores_key_t key = {"rally", "sprint"};
    for (key.course = 0; key.course <= SCORES_MAX_TABLES; key.course++) {
        scores_key_t favourite = {"rally", "sprint", 0};
        scores_entry_t entry = {(int32_t)key.course + 1, {"AAA"}};
        scores_add(&records->scores, &key, SCORE_POINTS, entry);
        scores_add(&records->scores, &favourite, SCORE_POINTS, entry);
        lap_records_add(&records->laps, (lap_record_t){key.course, 100, {"AAA"}});
    }
    for (key.course = 0; key.course < 3; key.course++) {
        assert_int_equal(scores_find(&records->scores, &key) != NULL, key.course != 1);
    }
    assert_int_equal(records->laps.count, LAP_RECORDS_MAX);
    assert_null(lap_records_find(&records->laps, SCORES_MAX_TABLES - LAP_RECORDS_MAX));
    assert_non_null(lap_records_find(&records->laps, SCORES_MAX_TABLES));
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
