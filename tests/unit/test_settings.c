#include "base/count.h"
#include "math/rng.h"
#include "platform/storage/storage.h"
#include "settings/lock.h"
#include "settings/money.h"
#include "settings/sources.h"
#include "tests/support/check.h"
#include "tests/support/settings_find.h"

#include <stdio.h>

static settings_sources_t sources;
static char stored[SETTINGS_PARTS][SETTINGS_TEXT_BYTES];
static fault_t last_told;

static void remember(void *context, const fault_t *fault, bool bad) {
    (void)context;
    assert_false(bad);
    last_told = *fault;
}

static void store(const settings_t *settings) {
    settings_sources_change(&sources, settings);
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        settings_sources_text(&sources, part, stored[part]);
    }
}

// Starts up as the cabinet does, with these two files and whatever was last stored.
static settings_t boot(const char *etc, const char *card) {
    last_told.text[0] = 0;
    settings_sources_start(&sources);
    sources.listener.tell = remember;
    settings_sources_add_file(&sources, "etc.ini", etc, strlen(etc));
    settings_sources_add_file(&sources, "boot.ini", card, strlen(card));
    bool overtaken = false;
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        overtaken |=
            settings_sources_add_stored(&sources, part, stored[part], strlen(stored[part]));
    }
    settings_t settings = settings_sources_resolve(&sources);
    if (overtaken) {
        store(&settings);
    }
    return settings;
}

static void choose_volume(const char *etc, int volume) {
    memset(stored, 0, sizeof stored);
    settings_t settings = boot(etc, "");
    settings.volume = volume;
    store(&settings);
}

static void assert_same(const settings_t *a, const settings_t *b) {
    for (int i = 0; i < settings_count(); i++) {
        if (!settings_same(a, b, settings_at(i))) {
            fail_msg("%s differs", settings_at(i)->key.name);
        }
    }
}

TEST(every_default_is_valid_and_every_label_fits) {
    settings_t settings = settings_default();
    for (int i = 0; i < settings_count(); i++) {
        const setting_t *setting = settings_at(i);
        char text[SETTINGS_TEXT];
        ini_format(&setting->key, &settings, text, sizeof text);
        assert_string_equal(text, setting->standard);
        assert_in_range(strlen(setting->label), 1, 18);
        assert_ptr_equal(settings_find(setting->key.name), setting);
        assert_true(i == 0 || setting->group >= settings_at(i - 1)->group);
    }
    assert_int_equal(settings.coins_per_credit, 0);
}

TEST(the_boot_partition_wins_over_etc_and_says_so) {
    memset(stored, 0, sizeof stored);
    settings_t settings = boot("laps = 4\nvolume = 10", "volume = 20");
    assert_int_equal(settings.laps, 4);
    assert_int_equal(settings.volume, 20);
    assert_string_equal(last_told.text,
                        "etc.ini: line 2: volume = 10 is not in force: boot.ini sets it to 20.");
}

TEST(a_change_in_the_menu_outlasts_a_restart_and_edits_to_other_lines) {
    choose_volume("volume = 10", 30);
    settings_t settings = boot("laps = 9\nvolume = 10", "");
    assert_int_equal(settings.volume, 30);
    assert_int_equal(settings.laps, 9);
    assert_contains(last_told.text, "a later change in the service menu sets it to 30");
}

TEST(a_later_edit_wins_over_the_menu_even_after_it_is_undone) {
    choose_volume("volume = 10", 30);
    assert_int_equal(boot("volume = 50", "").volume, 50);
    assert_int_equal(boot("volume = 10", "").volume, 10);
}

TEST(writing_the_default_into_the_file_is_an_edit) {
    choose_volume("", 30);
    assert_int_equal(boot("", "volume = 80").volume, settings_default().volume);
}

TEST(a_file_that_is_missing_for_one_boot_undoes_nothing) {
    choose_volume("volume = 10", 80);
    settings_t settings = boot("", "");
    settings.laps = 2;
    store(&settings);
    assert_int_equal(boot("volume = 10", "").volume, 80);
}

TEST(whatever_the_menu_can_reach_is_stored_and_read_back) {
    static const char *const offers[] = {"1280x720@60", "HDMI-A-2", "hw:CARD=a;b,DEV=0"};
    memset(stored, 0, sizeof stored);
    settings_t settings = boot("", "");
    rng_t rng = rng_seed(1, 1);
    for (int press = 0; press < 2000; press++) {
        const setting_t *setting = settings_at(rng_below(&rng, settings_count()));
        int direction = rng_below(&rng, 3) ? 1 : -1;
        settings_step(&settings, setting, direction, offers, COUNT_OF(offers));
        if (press % 20 == 0) {
            store(&settings);
            settings_t again = boot("", "");
            assert_same(&settings, &again);
        }
    }
}

static void assert_steps(const char *name, int direction, const char *expected) {
    static const char *const offers[] = {"not a mode", "640x480@60"};
    settings_t settings = settings_default();
    char shown[256] = "";
    for (int i = 0; i < 4; i++) {
        settings_step(&settings, settings_find(name), direction, offers, COUNT_OF(offers));
        size_t used = strlen(shown);
        shown[used] = '/';
        settings_show(&settings, settings_find(name), shown + used + 1, SETTINGS_TEXT);
    }
    assert_string_equal(shown, expected);
}

TEST(numbers_stop_at_their_ends_and_choices_go_round) {
    assert_steps("flock_size", 1, "/100/200/500/1000");
    assert_steps("coins_per_credit", -1, "/free/free/free/free");
    assert_steps("steering_lock", -1, "/225/180/135/90");
    assert_steps("idle_blanking", 1, "/1 min/2 min/5 min/10 min");
    assert_steps("rotation", -1, "/270/180/90/0");
    assert_steps("screen_mode", 1, "/640x480@60/auto/640x480@60/auto");
}

TEST(screen_modes_are_tidied_or_refused) {
    memset(stored, 0, sizeof stored);
    settings_t settings = boot("screen_mode = 720 X 576 @ 59.94 Hz", "");
    assert_string_equal(settings.screen_mode, "720x576@60");
    assert_int_equal(settings_screen_mode(&settings).height, 576);
    static const char *const bad[] = {"720", "720x", "1x1", "720x576@", "720x576@nan", "640x480x3"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        fault_t fault;
        assert_false(ini_set(&settings_find("screen_mode")->key, &settings, bad[i], &fault));
    }
}

TEST(the_example_changes_nothing_with_or_without_its_semicolons) {
    char example[SETTINGS_TEXT_BYTES];
    settings_example(example);
    for (char *mark = example; (mark = strstr(mark, "\n;")) != NULL; mark++) {
        mark[1] = mark[2] == ' ' ? ';' : ' ';
    }
    memset(stored, 0, sizeof stored);
    settings_t settings = boot(example, ""), standard = settings_default();
    assert_same(&settings, &standard);
    for (int i = 0; i < settings_count(); i++) {
        assert_true(sources.filed.lines[i] > 0);
    }
}

TEST(settings_stored_by_version_1_still_open) {
    storage_t *storage = storage_open("tests/data/state-1", NULL);
    storage_blob_t blob;
    assert_true(storage_load(storage, "settings", SETTINGS_BLOB_VERSION, &blob));
    snprintf(stored[0], sizeof stored[0], "%s", (char *)blob.bytes);
    free(blob.bytes);
    storage_close(storage);
    settings_t settings = boot("volume = 50", "");
    assert_int_equal(settings.volume, 35);
    assert_int_equal(settings.rotation, 1);
    assert_string_equal(settings.screen_mode, "1280x720@60");
}

// Version 1.0.0 writes the first part again with only the keys that it knows.
TEST(later_settings_are_stored_where_version_1_leaves_them_alone) {
    memset(stored, 0, sizeof stored);
    settings_t settings = boot("", "");
    settings.locked = true;
    settings.volume = 5;
    store(&settings);
    assert_string_equal(stored[0], "[menu]\nvolume = 5\n[files]\n");
    stored[0][0] = 0;
    assert_true(boot("", "").locked);
    int first_part = 0;
    for (int i = 0; i < settings_count(); i++) {
        first_part += settings_at(i)->part == 0;
    }
    assert_int_equal(first_part, 28);
}

TEST(money_is_written_as_the_coin_was_and_a_doubtful_amount_is_refused) {
    static const char *const sums[][2] = {
        {"$0.25", "$14.25"}, {"0,5 €", "28,50 €"}, {"£1", "£57"}, {"100 Kč", "5700 Kč"}};
    money_t money;
    for (int i = 0; i < COUNT_OF(sums); i++) {
        assert_true(money_of_coins(sums[i][0], 57, &money));
        assert_string_equal(money.text, sums[i][1]);
    }
    assert_true(money_of_coins("999999.99", INT32_MAX, &money));
    static const char *const bad[] = {"none", "1.000", "1,000", ".50",    "$.25",
                                      "-1",   "1 000", "1.2.3", "1234567"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(money_of_coins(bad[i], 1, &money));
    }
}

TEST(switches_and_pins_are_tidied_or_refused) {
    memset(stored, 0, sizeof stored);
    settings_t settings = boot("coin_switches = 3FA9C2D1:296 00000001:6\nservice_pin = 0042", "");
    assert_string_equal(settings.coin_switches, "3fa9c2d1:296, 00000001:6");
    assert_string_equal(settings.service_pin, "0042");
    panel_options_t options = {0};
    lock_set_panel(&settings, &options);
    assert_int_equal(options.coin_switches[1].code, 6);
    static const char *const bad[] = {"5",
                                      "123",
                                      "3fa9c2d1",
                                      "3fa9c2d1:0",
                                      "3fa9c2d1:9999",
                                      "123456789",
                                      "3fa9c2d1:1, 3fa9c2d1:2"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        fault_t fault;
        assert_false(ini_set(&settings_find("service_switch")->key, &settings, bad[i], &fault));
        assert_false(ini_set(&settings_find("service_pin")->key, &settings, bad[i], &fault));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_valid_and_every_label_fits),
        cmocka_unit_test(the_boot_partition_wins_over_etc_and_says_so),
        cmocka_unit_test(a_change_in_the_menu_outlasts_a_restart_and_edits_to_other_lines),
        cmocka_unit_test(a_later_edit_wins_over_the_menu_even_after_it_is_undone),
        cmocka_unit_test(writing_the_default_into_the_file_is_an_edit),
        cmocka_unit_test(a_file_that_is_missing_for_one_boot_undoes_nothing),
        cmocka_unit_test(whatever_the_menu_can_reach_is_stored_and_read_back),
        cmocka_unit_test(numbers_stop_at_their_ends_and_choices_go_round),
        cmocka_unit_test(screen_modes_are_tidied_or_refused),
        cmocka_unit_test(the_example_changes_nothing_with_or_without_its_semicolons),
        cmocka_unit_test(settings_stored_by_version_1_still_open),
        cmocka_unit_test(later_settings_are_stored_where_version_1_leaves_them_alone),
        cmocka_unit_test(money_is_written_as_the_coin_was_and_a_doubtful_amount_is_refused),
        cmocka_unit_test(switches_and_pins_are_tidied_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
