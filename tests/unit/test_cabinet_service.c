// The owner's menu and its pages.
#include "cabinet/service/service.h"
#include "controls/roster.h"
#include "controls/wizard.h"
#include "tests/support/settings_find.h"
#include "tests/support/visit.h"

static const char *const pages[SETTINGS_GROUPS] = {"Play", "Sound", "Screen", "Controls",
                                                   "Cabinet"};

static void open_row(cabinet_fixture_t *arcade, const char *page, const char *row) {
    cabinet_fixture_service_row(arcade, page, row);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void say_yes(cabinet_fixture_t *arcade) {
    assert_screen(arcade, "question");
    cabinet_fixture_push(arcade, 0, 1, 0);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void hold(cabinet_fixture_t *arcade, controls_t controls, int ticks) {
    arcade->held.seats[0] = controls;
    arcade->held.active = true;
    cabinet_fixture_wait(arcade, ticks);
    cabinet_fixture_press(arcade, 0, 0);
}

static void hold_combination(cabinet_fixture_t *arcade, int ticks) {
    hold(arcade, (controls_t){.y = CONTROLS_STICK_MAX, .buttons = BUTTON_A | BUTTON_B}, ticks);
}

TEST(the_combination_opens_the_menu_unless_it_is_short_or_turned_off) {
    cabinet_fixture_t *arcade = visit_arcade();
    hold_combination(arcade, 5 * SECOND);
    assert_screen(arcade, "service");
    assert_string_equal(cabinet_fixture_selected(arcade), "Problems");
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    assert_screen(arcade, "title");
    hold_combination(arcade, 2 * SECOND);
    assert_screen(arcade, "join");
    arcade->context->settings.service_combination = false;
    hold_combination(arcade, 5 * SECOND);
    assert_screen(arcade, "choose-game");
    cabinet_fixture_service_key(arcade);
    assert_screen(arcade, "service");
}

TEST(in_a_game_only_the_key_opens_the_menu_and_the_game_waits) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1 | P2, DASH, 0, 0, "play");
    hold_combination(arcade, 5 * SECOND);
    assert_screen(arcade, "play");
    cabinet_fixture_service_key(arcade);
    int ticks = visit_toy(arcade)->ticks;
    cabinet_fixture_wait(arcade, 10 * SECOND);
    cabinet_fixture_service_key(arcade);
    assert_screen(arcade, "pause");
    assert_int_equal(visit_toy(arcade)->ticks, ticks);
}

TEST(every_setting_can_be_changed_and_is_saved_once) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_machine_t *machine = &arcade->context->machine;
    strcpy(machine->modes[0], "1280x720");
    strcpy(machine->connectors[0], "HDMI-A-2");
    strcpy(machine->sound_devices[0], "off");
    for (int index = 0, saves = 0; index < settings_count(); index++) {
        const setting_t *setting = settings_at(index);
        if (setting->typed || setting->group == SETTINGS_LOCK ||
            setting == settings_find("service_combination")) {
            continue; // these have screens and tests of their own
        }
        settings_t before = arcade->context->settings;
        cabinet_fixture_service_row(arcade, pages[setting->group],
                                    setting == settings_find("games") ? toy_dash.title
                                                                      : setting->label);
        arcade->held.seats[0].x = CONTROLS_STICK_MAX;
        cabinet_fixture_wait(arcade, 1);
        assert_true(arcade->output.settings);
        cabinet_fixture_press(arcade, 0, 0);
        if (setting->risky) {
            hold(arcade, (controls_t){.buttons = BUTTON_A}, 2 * SECOND);
        }
        cabinet_fixture_service_key(arcade);
        cabinet_fixture_wait(arcade, 2 * SECOND);
        assert_int_equal(arcade->settings_saves, ++saves);
        assert_false(settings_same(&arcade->saved_settings, &before, setting));
        settings_copy(&before, &arcade->saved_settings, setting);
        assert_memory_equal(&before, &arcade->saved_settings, sizeof before);
    }
}

static void turn_wheel(cabinet_fixture_t *arcade, int direction) {
    for (int turned = 1; turned >= 0; turned--) {
        cabinet_fixture_event(arcade, 0, DEVICE_AXIS, ABS_WHEEL, 100 * direction * turned);
        cabinet_fixture_wait(arcade, 5);
    }
}

static void wheel_to_row(cabinet_fixture_t *arcade, const char *label) {
    for (int turns = 0; strcmp(cabinet_fixture_selected(arcade), label) != 0; turns++) {
        assert_true(turns < INI_MAX_KEYS);
        turn_wheel(arcade, 1);
    }
}

static void hold_wheel_combination(cabinet_fixture_t *arcade, int direction) {
    for (int down = 1; down >= 0; down--) {
        cabinet_fixture_event(arcade, 0, DEVICE_KEY, BTN_TRIGGER, down);
        cabinet_fixture_event(arcade, 0, DEVICE_KEY, BTN_THUMB, down);
        cabinet_fixture_event(arcade, 0, DEVICE_AXIS, ABS_WHEEL, 100 * direction * down);
        cabinet_fixture_wait(arcade, down ? 4 * SECOND : SECOND);
    }
}

TEST(a_wheel_with_no_up_or_down_opens_and_works_the_menu) {
    cabinet_fixture_t *arcade = visit_arcade();
    settings_t expected = arcade->context->settings;
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_WHEEL);
    for (int direction = 1; direction >= -1; direction--) {
        assert_false(cabinet_fixture_shows(arcade, "service"));
        assert_true(cabinet_fixture_wait_for(arcade, "title", 300));
        hold_wheel_combination(arcade, direction);
    }
    assert_screen(arcade, "service");
    assert_string_equal(cabinet_fixture_selected(arcade), "Problems");
    wheel_to_row(arcade, "Sound");
    cabinet_fixture_tap(arcade, 0, BTN_TRIGGER);

    wheel_to_row(arcade, "Volume");
    cabinet_fixture_tap(arcade, 0, BTN_TRIGGER);
    turn_wheel(arcade, -1);
    turn_wheel(arcade, -1);
    cabinet_fixture_tap(arcade, 0, BTN_THUMB);
    assert_string_equal(cabinet_fixture_selected(arcade), "Volume");
    wheel_to_row(arcade, settings_find("attract_sound")->label);
    cabinet_fixture_tap(arcade, 0, BTN_TRIGGER);
    cabinet_fixture_wait(arcade, 2 * SECOND);

    expected.volume -= 2 * settings_find("volume")->step;
    expected.attract_sound = !expected.attract_sound;
    assert_memory_equal(&arcade->saved_settings, &expected, sizeof expected);
}

TEST(turning_left_is_no_combination_where_there_is_a_down) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_WHEEL);
    cabinet_fixture_plug(arcade, 1, CABINET_FIXTURE_KEYBOARD);
    hold_wheel_combination(arcade, -1);
    assert_false(cabinet_fixture_shows(arcade, "service"));
}

TEST(a_held_stick_runs_a_number_down_with_one_save) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_service_row(arcade, "Sound", "Volume");
    hold(arcade, (controls_t){.x = -CONTROLS_STICK_MAX}, 3 * SECOND);
    cabinet_fixture_wait(arcade, 2 * SECOND);
    assert_int_equal(arcade->saved_settings.volume, 0);
    assert_int_equal(arcade->settings_saves, 1);
}

TEST(the_last_game_on_offer_cannot_be_hidden) {
    cabinet_fixture_t *arcade = visit_arcade();
    open_row(arcade, "Play", toy_dash.title);
    cabinet_fixture_push(arcade, 0, 0, 1);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_heard(arcade, CUE_REFUSE);
    assert_int_equal(arcade->context->settings.games, 1 << RALLY);
}

TEST(a_screen_setting_goes_back_unless_it_is_confirmed) {
    enum { WAIT, BACK, JAB_BLINDLY, POWER_OFF, WAYS };
    cabinet_fixture_t *arcade = visit_arcade();
    for (int way = 0; way < WAYS; way++) {
        open_row(arcade, "Screen", "Rotation");
        cabinet_fixture_push(arcade, 0, 1, 0);
        assert_int_equal(arcade->context->settings.rotation, 2);
        arcade->held.power = way == POWER_OFF;
        cabinet_fixture_press(arcade, 0, way == BACK ? BUTTON_B : 0);
        for (int second = 0; second < 15 && cabinet_fixture_shows(arcade, "trial"); second++) {
            hold(arcade, (controls_t){.buttons = way == JAB_BLINDLY ? BUTTON_A : 0}, SECOND / 2);
            cabinet_fixture_wait(arcade, SECOND / 2);
        }
        assert_int_equal(arcade->context->settings.rotation, 0);
        assert_true(cabinet_fixture_wait_for(arcade, "title", 125));
    }
    assert_int_equal(arcade->settings_saves, 0);
}

TEST(a_setting_on_trial_is_not_saved_along_with_an_earlier_change) {
    cabinet_fixture_t *arcade = visit_arcade();
    open_row(arcade, "Screen", "Effects");
    cabinet_fixture_push(arcade, 0, 0, -1);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "trial");
    cabinet_fixture_wait(arcade, 10 * SECOND);
    assert_int_equal(arcade->saved_settings.canvas_size, CANVAS_SIZE_AUTO);
    cabinet_fixture_wait(arcade, 10 * SECOND);
    assert_int_equal(arcade->saved_settings.canvas_size, CANVAS_SIZE_AUTO);
    assert_int_equal(arcade->saved_settings.effects, EFFECTS_FULL);
}

TEST(scores_are_reset_only_after_a_yes_and_the_counters_stay) {
    cabinet_fixture_t *arcade = visit_arcade();
    visit_sprint(arcade, 0, 100);
    open_row(arcade, NULL, "Reset scores");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_push(arcade, 0, 1, 0);
    assert_true(cabinet_fixture_wait_for(arcade, "service", 21));
    assert_non_null(visit_table(arcade, RALLY, SPRINT, 0));
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    say_yes(arcade);
    visit_restart(arcade);
    assert_null(visit_table(arcade, RALLY, SPRINT, 0));
    assert_int_equal(accounting_read(&arcade->context->records.accounting, "rally").plays, 1);
    cabinet_fixture_go(arcade, P1, RALLY, SPRINT, 0, "play");
    assert_null(visit_toy(arcade)->host.ghost);
}

TEST(credits_can_be_cleared) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->settings.coins_per_credit = 1;
    cabinet_fixture_coin(arcade);
    open_row(arcade, "Cabinet", "Clear credits");
    say_yes(arcade);
    visit_restart(arcade);
    assert_int_equal(cabinet_credits(arcade->cabinet), 0);
    assert_int_equal(arcade->context->records.accounting.coins, 1);
}

TEST(power_off_asks_first_and_saves_the_game_and_the_settings) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P1, DASH, 0, 0, "play");
    visit_score(arcade, 0, 2);
    open_row(arcade, "Sound", "Volume");
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    while (strcmp(cabinet_fixture_selected(arcade), "Power off") != 0) {
        cabinet_fixture_push(arcade, 0, 0, -1);
    }
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_int_equal(arcade->power_offs + arcade->settings_saves, 0);
    say_yes(arcade);
    assert_int_equal(arcade->power_offs, 1);
    visit_restart(arcade);
    assert_int_equal(arcade->context->settings.volume, settings_default().volume + 5);
    assert_non_null(visit_table(arcade, DASH, 0, 0));
}

TEST(only_a_program_run_by_hand_offers_to_quit) {
    cabinet_fixture_t *arcade = visit_arcade();
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        arcade->context->can_quit = by_hand;
        cabinet_fixture_service_row(arcade, NULL, "Power off");
        cabinet_fixture_push(arcade, 0, 0, 1);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        assert_screen(arcade, by_hand ? "question" : "title");
    }
    say_yes(arcade);
    assert_int_equal(arcade->quits, 1);
}

TEST(problems_are_stepped_through_and_may_clear_while_showing) {
    cabinet_fixture_t *arcade = visit_arcade();
    arcade->context->machine.problem_count = 3;
    open_row(arcade, NULL, "Problems");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "problems");
    assert_int_equal(*(int *)arcade->context->own, 2);
    arcade->context->machine.problem_count = 0;
    cabinet_fixture_draw(arcade);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_screen(arcade, "service");
}

TEST(the_sound_test_plays_each_speaker_and_the_music) {
    static const float pans[] = {0, -1, 1};
    cabinet_fixture_t *arcade = visit_arcade();
    open_row(arcade, "Sound", "Sound test");
    for (int speaker = 0; speaker < COUNT_OF(pans); speaker++) {
        arcade->held.seats[0].buttons = BUTTON_A;
        cabinet_fixture_wait(arcade, 1);
        assert_int_equal(arcade->output.events.sound.cues[0].kind, CUE_TEST_TONE);
        assert_near(arcade->output.events.sound.cues[0].pan, pans[speaker], 0);
        assert_null(arcade->output.events.sound.tune);
        cabinet_fixture_push(arcade, 0, 0, 1);
    }
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_string_equal(arcade->output.events.sound.tune, "title");
}

TEST(no_switch_leaves_the_switch_test_at_a_touch) {
    cabinet_fixture_t *arcade = visit_arcade();
    open_row(arcade, "Controls", "Switch test");
    arcade->held.power = true;
    cabinet_fixture_press(arcade, 0, BUTTON_A | BUTTON_B | BUTTON_START);
    cabinet_fixture_service_key(arcade);
    assert_screen(arcade, "switch-test");
    assert_int_equal(arcade->power_offs, 0);
    hold(arcade, (controls_t){.buttons = BUTTON_B}, 3 * SECOND);
    assert_screen(arcade, "service");
}

static int seats_of(const cabinet_fixture_t *arcade, int slot) {
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(arcade->panel, entries, ROSTER_LIMIT);
    while (count > 0 && entries[count - 1].slot != slot) {
        count--;
    }
    return count ? entries[count - 1].seats : 0;
}

TEST(two_controllers_change_seats_from_the_panel_and_can_be_forgotten) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_PAD);
    cabinet_fixture_plug(arcade, 1, CABINET_FIXTURE_PAD);
    open_row(arcade, "Controls", "Seats");
    cabinet_fixture_tap(arcade, 0, BTN_SOUTH);
    cabinet_fixture_tap(arcade, 1, BTN_SOUTH);
    assert_int_equal(seats_of(arcade, 0), P2);
    assert_int_equal(seats_of(arcade, 1), P1);
    assert_true(panel_needs_saving(arcade->panel));
    cabinet_fixture_tap(arcade, 1, BTN_EAST);
    assert_screen(arcade, "service");

    cabinet_fixture_service_key(arcade);
    open_row(arcade, "Controls", "Forget controllers");
    say_yes(arcade);
    assert_int_equal(seats_of(arcade, 0), P1);
}

static void teach_a_stick_and_two_buttons(cabinet_fixture_t *arcade) {
    assert_screen(arcade, "wizard");
    while (wizard_view(arcade->panel).phase == WIZARD_GREETING) {
        cabinet_fixture_wait(arcade, 1);
    }
    for (int step = WIZARD_LEFT; step < WIZARD_STEPS; step++) {
        cabinet_fixture_tap(arcade, 0, BTN_TRIGGER + (step <= WIZARD_B ? step : WIZARD_A));
    }
    cabinet_fixture_tap(arcade, 0, BTN_TRIGGER + WIZARD_A);
}

TEST(an_unknown_board_maps_itself_and_then_joins) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_UNKNOWN);
    cabinet_fixture_tap(arcade, 0, BTN_BASE6);
    teach_a_stick_and_two_buttons(arcade);
    assert_true(cabinet_fixture_wait_for(arcade, "title", 2));
    cabinet_fixture_tap(arcade, 0, BTN_TRIGGER + WIZARD_A);
    assert_screen(arcade, "join");
}

TEST(the_wizard_never_interrupts_a_game_and_returns_to_the_menu_that_called_it) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_go(arcade, P2, DASH, 0, 0, "play");
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_UNKNOWN);
    cabinet_fixture_tap(arcade, 0, BTN_BASE6);
    assert_screen(arcade, "play");
    open_row(arcade, "Controls", "Map a controller");
    teach_a_stick_and_two_buttons(arcade);
    assert_true(cabinet_fixture_wait_for(arcade, "service", 2));
    assert_int_equal(seats_of(arcade, 0), P1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_combination_opens_the_menu_unless_it_is_short_or_turned_off),
        cmocka_unit_test(in_a_game_only_the_key_opens_the_menu_and_the_game_waits),
        cmocka_unit_test(every_setting_can_be_changed_and_is_saved_once),
        cmocka_unit_test(a_wheel_with_no_up_or_down_opens_and_works_the_menu),
        cmocka_unit_test(turning_left_is_no_combination_where_there_is_a_down),
        cmocka_unit_test(a_held_stick_runs_a_number_down_with_one_save),
        cmocka_unit_test(the_last_game_on_offer_cannot_be_hidden),
        cmocka_unit_test(a_screen_setting_goes_back_unless_it_is_confirmed),
        cmocka_unit_test(a_setting_on_trial_is_not_saved_along_with_an_earlier_change),
        cmocka_unit_test(scores_are_reset_only_after_a_yes_and_the_counters_stay),
        cmocka_unit_test(credits_can_be_cleared),
        cmocka_unit_test(power_off_asks_first_and_saves_the_game_and_the_settings),
        cmocka_unit_test(only_a_program_run_by_hand_offers_to_quit),
        cmocka_unit_test(problems_are_stepped_through_and_may_clear_while_showing),
        cmocka_unit_test(the_sound_test_plays_each_speaker_and_the_music),
        cmocka_unit_test(no_switch_leaves_the_switch_test_at_a_touch),
        cmocka_unit_test(two_controllers_change_seats_from_the_panel_and_can_be_forgotten),
        cmocka_unit_test(an_unknown_board_maps_itself_and_then_joins),
        cmocka_unit_test(the_wizard_never_interrupts_a_game_and_returns_to_the_menu_that_called_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
