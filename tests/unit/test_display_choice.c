#include "base/count.h"
#include "platform/display/choice.h"
#include "tests/support/check.h"

static display_report_t report;

// Modes such as "1920x1080i60", parted by spaces. The first is preferred; "!" marks video=.
static display_connector_t *screen_with(const char *modes) {
    report = (display_report_t){.card_count = 1, .connector_count = 1};
    display_connector_t *screen = &report.connectors[0];
    *screen = (display_connector_t){.name = "HDMI-A-1", .state = CONNECTOR_CONNECTED};
    for (char *next = (char *)modes; *next;) {
        display_mode_t *mode = &screen->modes[screen->mode_count++];
        mode->width = (int)strtol(next, &next, 10);
        mode->height = (int)strtol(next + 1, &next, 10);
        mode->interlaced = *next == 'i';
        mode->millihertz = (int)(strtod(next + 1, &next) * 1000 + 0.5);
        mode->booted = *next == '!';
        next += mode->booted;
    }
    screen->modes[0].preferred = true;
    return screen;
}

static void assert_chosen(display_wish_t wish, const char *name) {
    choice_make(&report, &wish, NULL);
    assert_int_equal(report.trouble, DISPLAY_FINE);
    assert_string_equal(display_mode_name(&report.connectors[0].modes[report.choice.mode]).text,
                        name);
}

TEST(each_kind_of_screen_gets_its_best_mode) {
    static const char *const cases[][2] = {
        {"3840x2160p60 2560x1440p60 1920x1080p60 1280x720p60", "1920x1080 at 60 Hz"},
        {"3840x2160p30! 1920x1080p59.94 1920x1080p60", "1920x1080 at 60 Hz"},
        {"4096x2160p24 1920x1080p60 1280x1024p60", "1920x1080 at 60 Hz"},
        {"1920x1080p50 1920x1080p59.94 1920x1080p120", "1920x1080 at 59.94 Hz"},
        {"1920x1080i60 1280x720p50 1280x720p60 720x480p60", "1280x720 at 60 Hz"},
        {"1920x1080p144 1920x1080p60", "1920x1080 at 60 Hz"},
        {"1920x1080p30 3840x2160p60 2560x1440p60", "2560x1440 at 60 Hz"},
        {"1280x1024p75.025 1280x1024p60.02 1024x768p60", "1280x1024 at 60.02 Hz"},
        {"800x480p65.68 1920x1080p60 640x480p60", "800x480 at 65.68 Hz"},
        {"1360x768p60.015 1920x1080p60", "1360x768 at 60.02 Hz"},
        {"1080x1920p75 1920x1080p60 1024x768p60", "1080x1920 at 75 Hz"},
        {"2560x1080p60 1920x1080p60", "2560x1080 at 60 Hz"},
        {"3440x1440p60 2560x1080p60 1920x1080p60", "2560x1080 at 60 Hz"},
        {"3440x1440p49.99 3440x1440p30 2560x1440p60 1920x1080p60", "3440x1440 at 49.99 Hz"},
        {"3440x1440p30 1920x1080p60", "1920x1080 at 60 Hz"},
        {"5120x1440p60 3840x1080p60 1920x1080p60", "3840x1080 at 60 Hz"},
        {"2560x1080p60 1920x1080p60!", "1920x1080 at 60 Hz"},
        {"1920x1080p60 720x576p50!", "720x576 at 50 Hz"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        screen_with(cases[index][0]);
        assert_chosen((display_wish_t){0}, cases[index][1]);
    }
}

TEST(composite_keeps_to_the_television_standard_and_prefers_progressive) {
    screen_with("720x480i59.94 720x576i50 720x288p50.08 720x240p60.05")->television = true;
    assert_chosen((display_wish_t){0}, "720x240 at 60.05 Hz");
    screen_with("720x576i50 720x480i59.94")->television = true;
    assert_chosen((display_wish_t){0}, "720x576i at 50 Hz");
}

TEST(a_wish_wins_if_it_can_be_met) {
    screen_with("1920x1080p60 3840x2160p30 1280x720p50 1280x720p60");
    assert_chosen((display_wish_t){"", 3840, 2160}, "3840x2160 at 30 Hz");
    assert_string_equal(report.choice.why, "chosen by the settings");
    assert_chosen((display_wish_t){"", 1280, 720}, "1280x720 at 60 Hz");
    assert_chosen((display_wish_t){"", 1280, 720, 50}, "1280x720 at 50 Hz");
    assert_chosen((display_wish_t){"", 800, 600, 50}, "1920x1080 at 60 Hz");
    assert_contains(report.choice.why, "lacks the mode in the settings");
    assert_chosen((display_wish_t){"DSI-1"}, "1920x1080 at 60 Hz");
    assert_contains(report.choice.why, "connector in the settings has no screen");
}

TEST(a_connector_of_unknown_status_comes_last_unless_wished_for) {
    report.connectors[1] = *screen_with("640x480p60");
    report.connectors[0].state = CONNECTOR_UNKNOWN;
    memcpy(report.connectors[0].name, "Composite-1", sizeof "Composite-1");
    report.connector_count = 2;
    choice_make(&report, &(display_wish_t){0}, NULL);
    assert_int_equal(report.choice.connector, 1);
    choice_make(&report, &(display_wish_t){"Composite-1"}, NULL);
    assert_int_equal(report.choice.connector, 0);
}

TEST(offers_come_best_first_without_twins) {
    screen_with("1920x1080p60 640x480p60 1920x1080p59.94 1920x1080i60 1280x720p60");
    choice_make(&report, &(display_wish_t){0}, NULL);
    display_status_t status;
    choice_offer(&report, &status);
    assert_int_equal(status.offer_count, 3);
    assert_int_equal(status.offers[0].millihertz, 60000);
    assert_int_equal(status.offers[1].width, 1280);
}

TEST(only_television_and_arcade_modes_have_oblong_pixels) {
    assert_int_equal(choice_shape(&(display_mode_t){720, 576}, false), 1333);
    assert_int_equal(choice_shape(&(display_mode_t){720, 480, .shape = 1778}, false), 1778);
    assert_int_equal(choice_shape(&(display_mode_t){2560, 240}, false), 1333);
    assert_int_equal(choice_shape(&(display_mode_t){768, 288}, true), 1333);
    assert_int_equal(choice_shape(&(display_mode_t){480, 272}, false), 0);
    assert_int_equal(choice_shape(&(display_mode_t){720, 720}, false), 0);
    assert_int_equal(choice_shape(&(display_mode_t){1920, 1080, .shape = 1778}, false), 0);
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_screen_gets_its_best_mode),
        cmocka_unit_test(composite_keeps_to_the_television_standard_and_prefers_progressive),
        cmocka_unit_test(a_wish_wins_if_it_can_be_met),
        cmocka_unit_test(a_connector_of_unknown_status_comes_last_unless_wished_for),
        cmocka_unit_test(offers_come_best_first_without_twins),
        cmocka_unit_test(only_television_and_arcade_modes_have_oblong_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
