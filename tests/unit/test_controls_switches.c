// The cabinet's own switches: the lock, volume, quitting, and what asks for the wizard.
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>

enum { SECOND = PANEL_FIXTURE_SECOND };

static panel_options_t options;

static void start(bool may_quit, bool locked) {
    panel_fixture_start();
    options = PANEL_DEFAULTS;
    options.may_quit = may_quit;
    options.locked = locked;
    panel_set_options(rig.panel, options);
}

// Every key for six seconds, and then all of them together.
static panel_tick_t mash(int slot) {
    panel_tick_t all = {0};
    for (int together = 0; together < 2; together++) {
        for (int code = 1; code < BTN_DIGI; code++) {
            panel_fixture_key(slot, code, 1);
            panel_tick_t tick =
                panel_fixture_wait(code == BTN_EAST || code == KEY_X ? 6 * SECOND : 1);
            panel_fixture_key(slot, code, together);
            all.coins += tick.coins + tick.service_credits;
            all.service |= tick.service;
            all.power |= tick.power;
            all.quit |= tick.quit;
            all.wants_wizard |= tick.wants_wizard;
            all.volume_steps |= tick.volume_steps;
        }
    }
    return all;
}

TEST(locked_nothing_gives_a_credit_quits_or_asks_for_the_wizard) {
    for (const specimen_t *specimen = specimens; specimen < specimens + specimen_count;
         specimen++) {
        start(true, true);
        panel_tick_t all = mash(panel_fixture_plug(specimen->kind, 1));
        assert_false(all.coins || all.quit || all.power || all.wants_wizard);
    }
    start(true, false);
    panel_tick_t all = mash(panel_fixture_plug("keyboard", 1));
    assert_true(all.coins && all.quit && all.power && all.wants_wizard && all.service &&
                all.volume_steps);
}

TEST(a_stranger_plays_and_nothing_more_but_the_cabinets_own_may_be_replugged) {
    start(false, true);
    int own = panel_fixture_plug("keyboard", 1);
    panel_fixture_wait(11 * SECOND);
    panel_tick_t all = mash(panel_fixture_plug("keyboard", 2));
    assert_false(all.coins || all.service || all.power || all.volume_steps);
    panel_fixture_unplug(own + 1);
    panel_fixture_wait(2);
    panel_tick_t tick = panel_fixture_try(panel_fixture_plug("xbox360", 3), CONTROL_A);
    assert_int_equal(1 << panel_fixture_seat_moved(tick), tick.strangers);
    assert_false(panel_needs_saving(rig.panel));
    panel_fixture_unplug(own);
    assert_true(panel_fixture_try_key(panel_fixture_plug("keyboard", 1), KEY_F2).service);
}

TEST(a_named_switch_does_its_job_alone_and_only_in_its_own_port) {
    start(false, true);
    int slot = panel_fixture_plug("zero-delay", 1), keyboard = panel_fixture_plug("keyboard", 3);
    options.coin_switches[1] = panel_fixture_try(slot, CONTROL_B).pressed;
    options.service_switch = panel_fixture_try_key(slot, 299).pressed;
    assert_int_equal(options.service_switch.device, panel_fixture_entry(slot).device);
    panel_fixture_restart();
    panel_set_options(rig.panel, options);
    slot = panel_fixture_plug("zero-delay", 1);
    assert_int_equal(panel_fixture_try(panel_fixture_plug("zero-delay", 2), CONTROL_B).coins, 0);
    panel_fixture_hold(slot, CONTROL_B);
    panel_fixture_release(slot, CONTROL_B); // a bounce
    panel_tick_t tick = panel_fixture_try(slot, CONTROL_B);
    assert_int_equal(tick.coins, 1);
    assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
    assert_int_equal(panel_fixture_try(slot, CONTROL_COIN).coins, 0);
    assert_true(panel_fixture_try_key(slot, 299).service);
    assert_int_equal(panel_fixture_plug("keyboard", 3), keyboard + 1);
    assert_false(panel_fixture_try_key(keyboard + 1, KEY_F2).service);
}

static int plug_nameless_stick(int port) {
    device_t device = specimen_device(specimen_find("zero-delay"), 0, port);
    device.vendor = 0x1209;
    return panel_fixture_plug_as("zero-delay", &device);
}

static void start_brief_wizard(int slot) {
    assert_true(panel_fixture_try_key(slot, 288).wants_wizard);
    wizard_start(rig.panel, slot, PANEL_NONE);
    assert_int_equal(wizard_view(rig.panel).step, WIZARD_A);
    assert_false(wizard_view(rig.panel).steps[WIZARD_LEFT].asked);
}

TEST(a_guess_asks_for_four_buttons_once_and_its_twin_learns_them_too) {
    start(false, false);
    int slot = plug_nameless_stick(1), twin = plug_nameless_stick(2);
    start_brief_wizard(slot);
    panel_fixture_try(slot, CONTROL_LEFT);
    for (int code = 293; code > 289; code--) {
        panel_fixture_try_key(slot, code);
    }
    panel_fixture_wait(SECOND);
    assert_false(wizard_running(rig.panel));
    assert_int_equal(panel_fixture_try_key(twin, 293).seats[1].buttons, BUTTON_A);
    panel_fixture_restart();
    options.locked = true; // a coin switch that was taught counts even so
    panel_set_options(rig.panel, options);
    slot = plug_nameless_stick(1);
    assert_int_equal(panel_fixture_try_key(slot, 292).seats[0].buttons, BUTTON_B);
    assert_int_equal(panel_fixture_try_key(slot, 291).seats[0].buttons, BUTTON_START);
    assert_int_equal(panel_fixture_try_key(slot, 290).coins, 1);
    assert_int_equal(panel_fixture_try(slot, CONTROL_LEFT).seats[0].x, -127);
}

TEST(however_it_is_treated_the_brief_wizard_is_over_in_under_ten_seconds) {
    for (int gap = 0; gap < 200; gap += 13) {
        for (int keys = 0; keys < 3; keys++) {
            start(false, false);
            int slot = plug_nameless_stick(1);
            start_brief_wizard(slot);
            for (int tick = 0; tick < 10 * SECOND - 1; tick++) {
                int press = tick / (gap + 20), code = 288 + (keys == 1 ? press % 12 : 0);
                panel_fixture_key(slot, code, keys == 2 || tick % (gap + 20) < 4);
                panel_fixture_tick();
            }
            assert_false(wizard_running(rig.panel));
            assert_false(panel_fixture_try_key(slot, 297).wants_wizard);
        }
    }
}

TEST(another_player_need_not_wait_for_the_brief_wizard) {
    start(false, false);
    start_brief_wizard(plug_nameless_stick(1));
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 2)), 1);
}

TEST(a_labelled_encoder_is_asked_only_if_its_first_press_is_unexpected) {
    start(false, false);
    int slot = panel_fixture_plug("zero-delay", 1);
    assert_false(panel_fixture_try(slot, CONTROL_START).wants_wizard);
    assert_false(panel_fixture_try_key(slot, 294).wants_wizard);
    start(false, false);
    slot = panel_fixture_plug("zero-delay", 1);
    assert_true(panel_fixture_try_key(slot, 294).wants_wizard);
    options.hold_to_remap = false;
    panel_set_options(rig.panel, options);
    assert_false(panel_fixture_try_key(slot, 294).wants_wizard);
}

TEST(holding_a_or_start_never_asks_for_the_wizard) {
    for (const specimen_t *specimen = specimens; specimen <= specimen_find("keyboard");
         specimen++) {
        for (control_t control = CONTROL_A; control <= CONTROL_START; control += 2) {
            start(false, false);
            panel_fixture_hold(panel_fixture_plug(specimen->kind, 1), control);
            assert_false(panel_fixture_wait(6 * SECOND).wants_wizard);
        }
    }
}

TEST(volume_keys_step_repeat_and_work_in_the_wizard) {
    start(false, false);
    int slot = panel_fixture_plug("ipac", 1), media = slot + 3, steps = 0;
    wizard_start(rig.panel, slot, 0);
    assert_int_equal(panel_fixture_try_key(media, KEY_VOLUMEDOWN).volume_steps, -1);
    assert_true(panel_fixture_try_key(media, KEY_MUTE).mute);
    assert_int_equal(wizard_view(rig.panel).step, WIZARD_LEFT);
    panel_fixture_key(media, KEY_VOLUMEUP, 1);
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        steps += panel_fixture_tick().volume_steps;
    }
    assert_in_range(steps, 20, 22);
}

TEST(select_with_start_and_alt_f4_quit_only_by_hand) {
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        start(by_hand, false);
        int pad = panel_fixture_plug("xbox360", 1), keyboard = panel_fixture_plug("keyboard", 2);
        assert_false(panel_fixture_try(pad, CONTROL_START).quit ||
                     panel_fixture_try_key(keyboard, KEY_F4).quit);
        panel_fixture_hold(pad, CONTROL_COIN);
        assert_int_equal(panel_fixture_try(pad, CONTROL_START).quit, by_hand);
        panel_fixture_key(keyboard, KEY_LEFTALT, 1);
        assert_int_equal(panel_fixture_try_key(keyboard, KEY_F4).quit, by_hand);
    }
}

TEST(prompts_name_the_keys_of_a_desktop_until_a_pad_is_played) {
    start(true, false);
    assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_A), "A");
    panel_window_letter(rig.panel, KEY_A, 'Q');
    int pad = panel_fixture_plug("xbox360", 1);
    assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_A), "Z");
    assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_B), "X");
    assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_START), "ENTER");
    assert_string_equal(panel_button_name(rig.panel, 1, BUTTON_A), "Q");
    assert_string_equal(panel_button_name(rig.panel, 2, BUTTON_B), "R SHIFT");
    assert_string_equal(panel_stick_name(rig.panel, 0), "ARROWS");
    panel_fixture_try(pad, CONTROL_A);
    assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_A), "A");
    assert_string_equal(panel_stick_name(rig.panel, 0), "STICK");
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        start(by_hand, false);
        panel_fixture_plug("keyboard", 1);
        assert_string_equal(panel_button_name(rig.panel, 0, BUTTON_A), by_hand ? "Z" : "A");
    }
}

TEST(locked_a_taught_coin_switch_counts_only_while_none_is_named) {
    start(false, false);
    int slot = plug_nameless_stick(1);
    start_brief_wizard(slot);
    for (int code = 293; code > 289; code--) {
        panel_fixture_try_key(slot, code);
    }
    panel_fixture_wait(SECOND);
    options.locked = true;
    panel_set_options(rig.panel, options);
    assert_int_equal(panel_fixture_try_key(slot, 290).coins, 1);
    options.coin_switches[0] = panel_fixture_try_key(slot, 299).pressed;
    panel_set_options(rig.panel, options);
    assert_int_equal(panel_fixture_try_key(slot, 290).coins, 0);
    assert_int_equal(panel_fixture_try_key(slot, 299).coins, 1);
}

TEST(locked_a_default_coin_button_does_not_count_though_others_were_taught) {
    start(false, false);
    int slot = plug_nameless_stick(1);
    start_brief_wizard(slot);
    panel_fixture_try_key(slot, 293);
    panel_fixture_try_key(slot, 292);
    panel_fixture_wait(5 * SECOND);
    assert_int_equal(panel_fixture_try_key(slot, 292).seats[0].buttons, BUTTON_B);
    assert_int_equal(panel_fixture_try(slot, CONTROL_COIN).coins, 1);
    options.locked = true;
    panel_set_options(rig.panel, options);
    assert_int_equal(panel_fixture_try(slot, CONTROL_COIN).coins, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locked_nothing_gives_a_credit_quits_or_asks_for_the_wizard),
        cmocka_unit_test(a_stranger_plays_and_nothing_more_but_the_cabinets_own_may_be_replugged),
        cmocka_unit_test(a_named_switch_does_its_job_alone_and_only_in_its_own_port),
        cmocka_unit_test(a_guess_asks_for_four_buttons_once_and_its_twin_learns_them_too),
        cmocka_unit_test(however_it_is_treated_the_brief_wizard_is_over_in_under_ten_seconds),
        cmocka_unit_test(another_player_need_not_wait_for_the_brief_wizard),
        cmocka_unit_test(a_labelled_encoder_is_asked_only_if_its_first_press_is_unexpected),
        cmocka_unit_test(holding_a_or_start_never_asks_for_the_wizard),
        cmocka_unit_test(volume_keys_step_repeat_and_work_in_the_wizard),
        cmocka_unit_test(select_with_start_and_alt_f4_quit_only_by_hand),
        cmocka_unit_test(prompts_name_the_keys_of_a_desktop_until_a_pad_is_played),
        cmocka_unit_test(locked_a_taught_coin_switch_counts_only_while_none_is_named),
        cmocka_unit_test(locked_a_default_coin_button_does_not_count_though_others_were_taught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
