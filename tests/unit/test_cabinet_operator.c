// Prices, takings, deleting scores, rude initials, classic tables, and the stick's screen.
#include "cabinet/records/rude.h"
#include "cabinet/ui/branding.h"
#include "cabinet/visit/credits.h"
#include "tests/support/visit.h"

static void say_yes(cabinet_fixture_t *arcade) {
    assert_screen(arcade, "question");
    cabinet_fixture_push(arcade, 0, 1, 0);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void open_row(cabinet_fixture_t *arcade, const char *page, const char *row) {
    cabinet_fixture_service_row(arcade, page, row);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

TEST(so_many_coins_buy_so_many_credits_and_the_title_says_so) {
    static const struct {
        int coins, credits;
        const char *value, *price, *invitation;
    } prices[] = {{1, 3, "none", "1 COIN · 3 PLAYS", "INSERT COIN"},
                  {2, 3, "£0.50", "£1.00 · 3 PLAYS", "INSERT COIN"},
                  {6, 2, "none", "3 COINS · 1 PLAY", "INSERT 3 COINS"}};
    for (int i = 0; i < COUNT_OF(prices); i++) {
        cabinet_fixture_t *arcade = visit_arcade();
        settings_t *settings = &arcade->context->settings;
        char price[64];
        assert_false(branding_price(settings, price, sizeof price));
        settings->coins_per_credit = prices[i].coins;
        settings->credits_per_coin = prices[i].credits;
        snprintf(settings->coin_value, sizeof settings->coin_value, "%s", prices[i].value);
        assert_true(branding_price(settings, price, sizeof price));
        assert_string_equal(price, prices[i].price);
        assert_string_equal(credits_invitation(arcade->context).text, prices[i].invitation);
        for (int coin = 0; coin < prices[i].coins; coin++) {
            cabinet_fixture_coin(arcade);
        }
        assert_int_equal(cabinet_credits(arcade->cabinet), prices[i].credits);
    }
}

TEST(a_collection_starts_the_count_again_and_outlasts_a_power_cut) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->saved_settings.coins_per_credit = 2;
    visit_restart(arcade);
    for (int coin = 0; coin < 5; coin++) {
        cabinet_fixture_coin(arcade);
    }
    open_row(arcade, NULL, "Takings");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    say_yes(arcade);
    visit_restart(arcade);
    cabinet_fixture_coin(arcade);
    open_row(arcade, "Cabinet", "Add a credit");
    visit_restart(arcade);
    const records_t *records = &arcade->context->records;
    takings_count_t all = takings_report(&records->takings, &records->accounting, "none").all;
    takings_count_t since = takings_report(&records->takings, &records->accounting, "none").since;
    assert_memory_equal(&all, (&(takings_count_t){6, 0, 3, 1}), sizeof all);
    assert_memory_equal(&since, (&(takings_count_t){1, 0, 1, 1}), sizeof since);

    // The same file, found late by a cabinet that has sold one more.
    cabinet_blob_t found = *cabinet_fixture_blob(arcade, CABINET_TAKINGS);
    arcade->context->records.takings = (takings_t){.credits_sold = 1};
    assert_int_equal(cabinet_merge(arcade->cabinet, &(cabinet_blob_t){CABINET_TAKINGS}, &found),
                     CABINET_MERGED);
    assert_int_equal(
        takings_report(&records->takings, &records->accounting, "none").since.credits_sold, 2);
}

TEST(one_score_one_table_or_one_lap_record_can_be_deleted) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 1, 50);
    for (int race = 1; race <= 3; race++) {
        visit_sprint(arcade, 0, 100 * race);
    }
    scores_table_t before = *visit_table(arcade, RALLY, SPRINT, 0);
    open_row(arcade, NULL, "Scores");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_push(arcade, 0, 0, 1);
    visit_score(arcade, 0, 2); // no is the first answer
    assert_int_equal(visit_table(arcade, RALLY, SPRINT, 0)->count, 3);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    say_yes(arcade);
    visit_restart(arcade);
    assert_int_equal(visit_table(arcade, RALLY, SPRINT, 0)->count, 2);
    assert_int_equal(visit_table(arcade, RALLY, SPRINT, 0)->entries[1].score,
                     before.entries[2].score);

    open_row(arcade, NULL, "Scores");
    for (int list = 0; list < 2; list++) { // the last row of the first table, and of the laps
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        cabinet_fixture_push(arcade, 0, 0, -1);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        say_yes(arcade);
        cabinet_fixture_push(arcade, 0, 0, -1);
    }
    visit_restart(arcade);
    assert_null(visit_table(arcade, RALLY, SPRINT, 0));
    assert_non_null(visit_table(arcade, RALLY, SPRINT, 1));
    assert_null(lap_records_find(&arcade->context->records.laps, arcade->shelf[1].id));
    assert_non_null(lap_records_find(&arcade->context->records.laps, arcade->shelf[0].id));
}

TEST(a_lap_record_goes_by_the_first_of_two_tracks_with_one_road) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_track_t twin = {.key = UINT64_MAX, .id = arcade->shelf[0].id, .title = "Twin"};
    cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_TRACK_ADDED, .added = {twin}});
    lap_records_add(&arcade->context->records.laps, (lap_record_t){twin.id, 600, {"ABC"}});
    open_row(arcade, NULL, "Scores");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "question");
    assert_contains(arcade->context->message.text, arcade->shelf[0].title);
}

TEST(rude_initials_are_never_stored_unless_the_owner_allows_them) {
    assert_true(rude_initials((initials_t){"A55"}));
    assert_false(rude_initials((initials_t){"S A"}) || rude_initials((initials_t){"SAM"}));
    for (int allowed = 0; allowed < 2; allowed++) {
        cabinet_fixture_t *arcade = visit_arcade();
        arcade->context->settings.rude_initials = allowed;
        cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
        visit_score(arcade, 0, 3);
        cabinet_fixture_press(arcade, 0, BUTTON_B);
        assert_true(cabinet_fixture_wait_for(arcade, "initials", 30));
        cabinet_fixture_wait(arcade, SECOND);
        arcade->context->visit.results.initials[0] = (initials_t){"FUK"};
        visit_score(arcade, 0, 3);
        assert_int_equal(cabinet_fixture_shows(arcade, "initials"), !allowed);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 90));
        assert_string_equal(visit_table(arcade, DASH, 0, 0)->entries[0].initials.letters,
                            allowed ? "FUK" : "AAA");
    }
}

TEST(new_rules_start_a_new_table_and_the_old_one_stays) {
    static scores_t scores, again;
    static uint8_t packed[1024];
    game_mode_t modes[] = {{"survival"}, {"trial", .scores_stand = true}};
    game_t game = {.name = "race", .rules = 1, .modes = modes, .mode_count = 2};
    scores_key_t old = scores_key(&game, 0, NULL, 0);
    scores_add(&scores, &old, SCORE_POINTS, (scores_entry_t){900, {"OLD"}});
    game.rules = 2;
    scores_key_t key = scores_key(&game, 0, NULL, 0);
    assert_int_equal(scores_key(&game, 1, NULL, 0).rules, 1);
    assert_int_equal(scores_add(&scores, &key, SCORE_POINTS, (scores_entry_t){5, {"NEW"}}), 0);
    bytes_t to = bytes_packer(packed, sizeof packed);
    scores_carry(&to, &scores);
    assert_non_null(memmem(packed, to.used, "survival@2", 10));
    bytes_t from = bytes_unpacker(packed, to.used);
    scores_carry(&from, &again);
    assert_true(bytes_finish(&from));
    assert_int_equal(scores_find(&again, &key)->entries[0].score, 5);
    assert_int_equal(scores_find_classic(&again, &key)->entries[0].score, 900);
    assert_null(scores_find_classic(&again, &old));
}

TEST(the_name_is_typed_with_the_stick) {
    cabinet_fixture_t *arcade = visit_arcade();
    open_row(arcade, "Cabinet", "Name");
    cabinet_fixture_push(arcade, 0, 1, 0);
    visit_score(arcade, 0, 2);
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    cabinet_fixture_wait(arcade, 2 * SECOND);
    assert_string_equal(arcade->saved_settings.name, "Aa");
}

TEST(only_an_empty_unlocked_cabinet_offers_to_restore) {
    enum { EMPTY, PLAYED, LOCKED, GUARDED };
    for (int kind = EMPTY; kind <= GUARDED; kind++) {
        cabinet_fixture_t *arcade = visit_arcade();
        arcade->context->records.accounting.coins = kind == PLAYED;
        arcade->context->settings.locked = kind == LOCKED;
        snprintf(arcade->context->settings.service_pin,
                 sizeof arcade->context->settings.service_pin, "%s",
                 kind == GUARDED ? "1234" : "none");
        cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_BACKUP_FOUND});
        assert_int_equal(cabinet_fixture_wait_for(arcade, "usb-stick", 2), kind == EMPTY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(so_many_coins_buy_so_many_credits_and_the_title_says_so),
        cmocka_unit_test(a_collection_starts_the_count_again_and_outlasts_a_power_cut),
        cmocka_unit_test(one_score_one_table_or_one_lap_record_can_be_deleted),
        cmocka_unit_test(a_lap_record_goes_by_the_first_of_two_tracks_with_one_road),
        cmocka_unit_test(rude_initials_are_never_stored_unless_the_owner_allows_them),
        cmocka_unit_test(new_rules_start_a_new_table_and_the_old_one_stays),
        cmocka_unit_test(the_name_is_typed_with_the_stick),
        cmocka_unit_test(only_an_empty_unlocked_cabinet_offers_to_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
