// The owner's menu and its pages.
#include "cabinet/service/service.h"
#include "controls/roster.h"
#include "controls/wizard.h"
#include "tests/support/visit.h"

static const char *const pages[SETTINGS_GROUPS] = {"Play", "Sound", "Screen", "Controls",
                                                   "Cabinet"};

static void open_row(booth_t *booth, const char *page, const char *row) {
    booth_service_row(booth, page, row);
    booth_press(booth, 0, BUTTON_A);
}

static void say_yes(booth_t *booth) {
    assert_screen(booth, "question");
    booth_push(booth, 0, 1, 0);
    booth_press(booth, 0, BUTTON_A);
}

static void hold(booth_t *booth, controls_t controls, int ticks) {
    booth->held.seats[0] = controls;
    booth->held.active = true;
    booth_wait(booth, ticks);
    booth_press(booth, 0, 0);
}

static void hold_combination(booth_t *booth, int ticks) {
    hold(booth, (controls_t){.y = CONTROLS_STICK_MAX, .buttons = BUTTON_A | BUTTON_B}, ticks);
}

TEST(the_combination_opens_the_menu_unless_it_is_short_or_turned_off) {
    booth_t *booth = visit_booth();
    hold_combination(booth, 5 * SECOND);
    assert_screen(booth, "service");
    assert_int_equal(booth->cabinet->service.row, 0);
    booth_press(booth, 0, BUTTON_B);
    assert_screen(booth, "title");
    hold_combination(booth, 2 * SECOND);
    assert_screen(booth, "join");
    booth->settings.service_combination = false;
    hold_combination(booth, 5 * SECOND);
    assert_screen(booth, "choose-game");
    booth_service_key(booth);
    assert_screen(booth, "service");
}

TEST(in_a_game_only_the_key_opens_the_menu_and_the_game_waits) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1 | P2, DASH, 0, 0, "play");
    hold_combination(booth, 5 * SECOND);
    assert_screen(booth, "play");
    booth_service_key(booth);
    int ticks = visit_toy(booth)->ticks;
    booth_wait(booth, 10 * SECOND);
    booth_service_key(booth);
    assert_screen(booth, "pause");
    assert_int_equal(visit_toy(booth)->ticks, ticks);
}

TEST(every_setting_can_be_changed_and_is_saved_once) {
    booth_t *booth = visit_booth();
    cabinet_machine_t *machine = cabinet_machine(booth->cabinet);
    strcpy(machine->modes[0], "1280x720");
    strcpy(machine->connectors[0], "HDMI-A-2");
    strcpy(machine->sound_devices[0], "off");
    for (int index = 0; index < settings_count(); index++) {
        const setting_t *setting = settings_at(index);
        settings_t before = booth->settings;
        booth_service_row(booth, pages[setting->group],
                          setting == settings_find("games") ? toy_dash.title : setting->label);
        booth->held.seats[0].x = CONTROLS_STICK_MAX;
        booth_wait(booth, 1);
        assert_true(booth->output.apply_settings);
        booth_press(booth, 0, 0);
        if (setting->risky) {
            hold(booth, (controls_t){.buttons = BUTTON_A}, 2 * SECOND);
        }
        booth_service_key(booth);
        booth_wait(booth, 2 * SECOND);
        assert_int_equal(booth->settings_saves, index + 1);
        assert_false(settings_same(&booth->saved_settings, &before, setting));
        settings_copy(&before, &booth->saved_settings, setting);
        assert_memory_equal(&before, &booth->saved_settings, sizeof before);
    }
}

static void turn_wheel(booth_t *booth, int direction) {
    for (int turned = 1; turned >= 0; turned--) {
        booth_event(booth, 0, DEVICE_AXIS, ABS_WHEEL, 100 * direction * turned);
        booth_wait(booth, 5);
    }
}

static void wheel_to_row(booth_t *booth, const char *label) {
    for (int turns = 0; strcmp(service_row_label(booth->cabinet), label) != 0; turns++) {
        assert_true(turns < INI_MAX_KEYS);
        turn_wheel(booth, 1);
    }
}

static void hold_wheel_combination(booth_t *booth, int direction) {
    for (int down = 1; down >= 0; down--) {
        booth_event(booth, 0, DEVICE_KEY, BTN_TRIGGER, down);
        booth_event(booth, 0, DEVICE_KEY, BTN_THUMB, down);
        booth_event(booth, 0, DEVICE_AXIS, ABS_WHEEL, 100 * direction * down);
        booth_wait(booth, down ? 4 * SECOND : SECOND);
    }
}

TEST(a_wheel_with_no_up_or_down_opens_and_works_the_menu) {
    booth_t *booth = visit_booth();
    settings_t expected = booth->settings;
    booth_plug(booth, 0, BOOTH_WHEEL);
    for (int direction = 1; direction >= -1; direction--) {
        assert_false(booth_shows(booth, "service"));
        assert_true(booth_wait_for(booth, "title", 300));
        hold_wheel_combination(booth, direction);
    }
    assert_screen(booth, "service");
    assert_int_equal(booth->cabinet->service.row, 0);
    wheel_to_row(booth, "Sound");
    booth_tap(booth, 0, BTN_TRIGGER);

    wheel_to_row(booth, "Volume");
    booth_tap(booth, 0, BTN_TRIGGER);
    turn_wheel(booth, -1);
    turn_wheel(booth, -1);
    booth_tap(booth, 0, BTN_THUMB);
    assert_string_equal(service_row_label(booth->cabinet), "Volume");
    wheel_to_row(booth, settings_find("attract_sound")->label);
    booth_tap(booth, 0, BTN_TRIGGER);
    booth_wait(booth, 2 * SECOND);

    expected.volume -= 2 * settings_find("volume")->step;
    expected.attract_sound = !expected.attract_sound;
    assert_memory_equal(&booth->saved_settings, &expected, sizeof expected);
}

TEST(turning_left_is_no_combination_where_there_is_a_down) {
    booth_t *booth = visit_booth();
    booth_plug(booth, 0, BOOTH_WHEEL);
    booth_plug(booth, 1, BOOTH_KEYBOARD);
    hold_wheel_combination(booth, -1);
    assert_false(booth_shows(booth, "service"));
}

TEST(a_held_stick_runs_a_number_down_with_one_save) {
    booth_t *booth = visit_booth();
    booth_service_row(booth, "Sound", "Volume");
    hold(booth, (controls_t){.x = -CONTROLS_STICK_MAX}, 3 * SECOND);
    booth_wait(booth, 2 * SECOND);
    assert_int_equal(booth->saved_settings.volume, 0);
    assert_int_equal(booth->settings_saves, 1);
}

TEST(the_last_game_on_offer_cannot_be_hidden) {
    booth_t *booth = visit_booth();
    open_row(booth, "Play", toy_dash.title);
    booth_push(booth, 0, 0, 1);
    booth_press(booth, 0, BUTTON_A);
    assert_heard(booth, CUE_REFUSE);
    assert_int_equal(booth->settings.games, 1 << RALLY);
}

TEST(a_screen_setting_goes_back_unless_it_is_confirmed) {
    enum { WAIT, BACK, JAB_BLINDLY, POWER_OFF, WAYS };
    booth_t *booth = visit_booth();
    for (int way = 0; way < WAYS; way++) {
        open_row(booth, "Screen", "Rotation");
        booth_push(booth, 0, 1, 0);
        assert_int_equal(booth->settings.rotation, 2);
        booth->held.power = way == POWER_OFF;
        booth_press(booth, 0, way == BACK ? BUTTON_B : 0);
        for (int second = 0; second < 15 && booth_shows(booth, "trial"); second++) {
            hold(booth, (controls_t){.buttons = way == JAB_BLINDLY ? BUTTON_A : 0}, SECOND / 2);
            booth_wait(booth, SECOND / 2);
        }
        assert_int_equal(booth->settings.rotation, 0);
        assert_true(booth_wait_for(booth, "title", 125));
    }
    assert_int_equal(booth->settings_saves, 0);
}

TEST(a_setting_on_trial_is_not_saved_along_with_an_earlier_change) {
    booth_t *booth = visit_booth();
    open_row(booth, "Screen", "Effects");
    booth_push(booth, 0, 0, -1);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "trial");
    booth_wait(booth, 10 * SECOND);
    assert_int_equal(booth->saved_settings.canvas_size, CANVAS_SIZE_AUTO);
    booth_wait(booth, 10 * SECOND);
    assert_int_equal(booth->saved_settings.canvas_size, CANVAS_SIZE_AUTO);
    assert_int_equal(booth->saved_settings.effects, EFFECTS_FULL);
}

TEST(scores_are_reset_only_after_a_yes_and_the_counters_stay) {
    booth_t *booth = visit_booth();
    visit_sprint(booth, 0, 100);
    open_row(booth, NULL, "Reset scores");
    booth_press(booth, 0, BUTTON_A);
    booth_press(booth, 0, BUTTON_A);
    booth_push(booth, 0, 1, 0);
    assert_true(booth_wait_for(booth, "service", 21));
    assert_non_null(visit_table(booth, RALLY, SPRINT, 0));
    booth_press(booth, 0, BUTTON_A);
    say_yes(booth);
    visit_restart(booth);
    assert_null(visit_table(booth, RALLY, SPRINT, 0));
    assert_int_equal(books_read(&booth->cabinet->ledger.books, "rally").plays, 1);
    booth_go(booth, P1, RALLY, SPRINT, 0, "play");
    assert_null(visit_toy(booth)->host.ghost);
}

TEST(credits_can_be_cleared) {
    booth_t *booth = visit_booth();
    booth->settings.coins_per_credit = 1;
    booth_coin(booth);
    open_row(booth, "Cabinet", "Clear credits");
    say_yes(booth);
    visit_restart(booth);
    assert_int_equal(cabinet_credits(booth->cabinet), 0);
    assert_int_equal(booth->cabinet->ledger.books.coins, 1);
}

TEST(power_off_asks_first_and_saves_the_game_and_the_settings) {
    booth_t *booth = visit_booth();
    booth_go(booth, P1, DASH, 0, 0, "play");
    visit_score(booth, 0, 2);
    open_row(booth, "Sound", "Volume");
    booth_press(booth, 0, BUTTON_B);
    for (int row = 0; row < 6; row++) {
        booth_push(booth, 0, 0, 1);
    }
    booth_press(booth, 0, BUTTON_A);
    assert_int_equal(booth->power_offs + booth->settings_saves, 0);
    say_yes(booth);
    assert_int_equal(booth->power_offs, 1);
    visit_restart(booth);
    assert_int_equal(booth->settings.volume, settings_default().volume + 5);
    assert_non_null(visit_table(booth, DASH, 0, 0));
}

TEST(only_a_program_run_by_hand_offers_to_quit) {
    booth_t *booth = visit_booth();
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        cabinet_machine(booth->cabinet)->can_quit = by_hand;
        booth_service_row(booth, NULL, "Power off");
        booth_push(booth, 0, 0, 1);
        booth_press(booth, 0, BUTTON_A);
        assert_screen(booth, by_hand ? "question" : "title");
    }
    say_yes(booth);
    assert_int_equal(booth->quits, 1);
}

TEST(problems_are_stepped_through_and_may_clear_while_showing) {
    booth_t *booth = visit_booth();
    cabinet_machine(booth->cabinet)->problem_count = 3;
    open_row(booth, NULL, "Problems");
    booth_press(booth, 0, BUTTON_A);
    booth_press(booth, 0, BUTTON_A);
    assert_int_equal(booth->cabinet->cursor, 2);
    cabinet_machine(booth->cabinet)->problem_count = 0;
    booth_draw(booth);
    booth_press(booth, 0, BUTTON_A);
    assert_screen(booth, "service");
}

TEST(the_sound_test_plays_each_speaker_and_the_music) {
    static const float pans[] = {0, -1, 1};
    booth_t *booth = visit_booth();
    open_row(booth, "Sound", "Sound test");
    for (int speaker = 0; speaker < COUNT_OF(pans); speaker++) {
        booth->held.seats[0].buttons = BUTTON_A;
        booth_wait(booth, 1);
        assert_int_equal(booth->output.events.sound.cues[0].kind, CUE_TEST_TONE);
        assert_near(booth->output.events.sound.cues[0].pan, pans[speaker], 0);
        assert_null(booth->output.events.sound.tune);
        booth_push(booth, 0, 0, 1);
    }
    booth_press(booth, 0, BUTTON_A);
    assert_string_equal(booth->output.events.sound.tune, "title");
}

TEST(no_switch_leaves_the_switch_test_at_a_touch) {
    booth_t *booth = visit_booth();
    open_row(booth, "Controls", "Switch test");
    booth->held.power = true;
    booth_press(booth, 0, BUTTON_A | BUTTON_B | BUTTON_START);
    booth_service_key(booth);
    assert_screen(booth, "switch-test");
    assert_int_equal(booth->power_offs, 0);
    hold(booth, (controls_t){.buttons = BUTTON_B}, 3 * SECOND);
    assert_screen(booth, "service");
}

static int seats_of(const booth_t *booth, int slot) {
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(booth->panel, entries, ROSTER_LIMIT);
    while (count > 0 && entries[count - 1].slot != slot) {
        count--;
    }
    return count ? entries[count - 1].seats : 0;
}

TEST(two_controllers_change_seats_from_the_panel_and_can_be_forgotten) {
    booth_t *booth = visit_booth();
    booth_plug(booth, 0, BOOTH_PAD);
    booth_plug(booth, 1, BOOTH_PAD);
    open_row(booth, "Controls", "Seats");
    booth_tap(booth, 0, BTN_SOUTH);
    booth_tap(booth, 1, BTN_SOUTH);
    assert_int_equal(seats_of(booth, 0), P2);
    assert_int_equal(seats_of(booth, 1), P1);
    assert_true(panel_needs_saving(booth->panel));
    booth_tap(booth, 1, BTN_EAST);
    assert_screen(booth, "service");

    booth_service_key(booth);
    open_row(booth, "Controls", "Forget controllers");
    say_yes(booth);
    assert_int_equal(seats_of(booth, 0), P1);
}

static void teach_a_stick_and_two_buttons(booth_t *booth) {
    assert_screen(booth, "wizard");
    while (wizard_view(booth->panel).phase == WIZARD_GREETING) {
        booth_wait(booth, 1);
    }
    for (int step = WIZARD_LEFT; step < WIZARD_STEPS; step++) {
        booth_tap(booth, 0, BTN_TRIGGER + (step <= WIZARD_B ? step : WIZARD_A));
    }
    booth_tap(booth, 0, BTN_TRIGGER + WIZARD_A);
}

TEST(an_unknown_board_maps_itself_and_then_joins) {
    booth_t *booth = visit_booth();
    booth_plug(booth, 0, BOOTH_UNKNOWN);
    booth_tap(booth, 0, BTN_BASE6);
    teach_a_stick_and_two_buttons(booth);
    assert_true(booth_wait_for(booth, "title", 2));
    booth_tap(booth, 0, BTN_TRIGGER + WIZARD_A);
    assert_screen(booth, "join");
}

TEST(the_wizard_never_interrupts_a_game_and_returns_to_the_menu_that_called_it) {
    booth_t *booth = visit_booth();
    booth_go(booth, P2, DASH, 0, 0, "play");
    booth_plug(booth, 0, BOOTH_UNKNOWN);
    booth_tap(booth, 0, BTN_BASE6);
    assert_screen(booth, "play");
    open_row(booth, "Controls", "Map a controller");
    teach_a_stick_and_two_buttons(booth);
    assert_true(booth_wait_for(booth, "service", 2));
    assert_int_equal(seats_of(booth, 0), P1);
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
