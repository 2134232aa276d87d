// Presses, coins and the cabinet's own keys.
#include "math/rng.h"
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>

static void pulse(int slot, control_t control, int down_milliseconds, int up_milliseconds) {
    panel_fixture_hold(slot, control);
    rig.time += down_milliseconds * PANEL_FIXTURE_MILLISECOND;
    panel_fixture_release(slot, control);
    rig.time += up_milliseconds * PANEL_FIXTURE_MILLISECOND;
}

static void run_by_hand(void) {
    panel_options_t options = PANEL_DEFAULTS;
    options.may_quit = true;
    panel_set_options(rig.panel, options);
}

TEST(a_press_shorter_than_a_tick_lasts_one_tick) {
    panel_fixture_start();
    int slot = panel_fixture_plug("zero-delay", 1);
    pulse(slot, CONTROL_A, 1, 0);
    pulse(slot, CONTROL_UP, 1, 0);
    controls_t controls = panel_fixture_tick().seats[0];
    assert_int_equal(controls.buttons, BUTTON_A);
    assert_int_equal(controls.y, -127);
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), PANEL_NONE);
}

TEST(a_double_tap_within_one_late_frame_is_two_presses) {
    panel_fixture_start();
    int slot = panel_fixture_plug("snes", 1);
    pulse(slot, CONTROL_A, 20, 30);
    pulse(slot, CONTROL_A, 20, 30);
    const int wanted[] = {BUTTON_A, 0, BUTTON_A, 0, 0};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(panel_fixture_tick().seats[0].buttons, wanted[i]);
    }
}

TEST(a_bounce_does_not_interrupt_a_held_button) {
    panel_fixture_start();
    int slot = panel_fixture_plug("snes", 1);
    pulse(slot, CONTROL_A, 1, 2);
    panel_fixture_hold(slot, CONTROL_A);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(panel_fixture_tick().seats[0].buttons, BUTTON_A);
    }
}

TEST(each_coin_pulse_counts_once_whatever_its_length) {
    panel_fixture_start();
    int slot = panel_fixture_plug("zero-delay", 1);
    pulse(slot, CONTROL_COIN, 1, 100);
    assert_int_equal(panel_fixture_wait(5).coins, 1);
    for (int i = 0; i < 5; i++) {
        pulse(slot, CONTROL_COIN, 20, 20);
    }
    assert_int_equal(panel_fixture_tick().coins, 5);
    panel_fixture_hold(slot, CONTROL_COIN);
    panel_fixture_key(slot, 296, 2);
    panel_tick_t jammed = panel_fixture_wait(10 * PANEL_FIXTURE_SECOND);
    assert_int_equal(jammed.coins, 1);
    assert_false(jammed.wants_wizard);
    assert_false(panel_fixture_tick().active);
}

TEST(a_bouncing_coin_switch_counts_once) {
    panel_fixture_start();
    int slot = panel_fixture_plug("ipac", 1);
    pulse(slot, CONTROL_COIN, 1, 2);
    pulse(slot, CONTROL_COIN, 1, 10);
    pulse(slot, CONTROL_COIN, 80, 3);
    pulse(slot, CONTROL_COIN, 1, 200);
    assert_int_equal(panel_fixture_wait(3).coins, 1);
}

TEST(two_coin_slots_at_once_both_count_and_a_free_credit_is_not_a_coin) {
    panel_fixture_start();
    int slot = panel_fixture_plug("ipac", 1);
    panel_fixture_key(slot, KEY_5, 1);
    panel_fixture_key(slot, KEY_6, 1);
    panel_fixture_key(slot, KEY_9, 1);
    panel_tick_t tick = panel_fixture_tick();
    assert_int_equal(tick.coins, 2);
    assert_int_equal(tick.service_credits, 1);
}

TEST(the_window_has_the_keys_that_a_desktop_user_tries) {
    const int keys[][2] = {{KEY_Z, BUTTON_A},
                           {KEY_X, BUTTON_B},
                           {KEY_SPACE, BUTTON_A},
                           {KEY_ENTER, BUTTON_START},
                           {KEY_LEFTCTRL, BUTTON_A}};
    for (int i = 0; i < 5; i++) {
        panel_fixture_start();
        panel_window_key(rig.panel, keys[i][0], true, 0);
        panel_window_key(rig.panel, KEY_RIGHT, true, 0);
        controls_t controls = panel_fixture_tick().seats[0];
        assert_int_equal(controls.buttons, keys[i][1]);
        assert_int_equal(controls.x, 127);
    }
}

TEST(a_cabinets_players_cannot_quit) {
    panel_fixture_start();
    int slot = panel_fixture_plug("keyboard", 1);
    assert_true(panel_fixture_try_key(slot, KEY_ESC).pause);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        panel_fixture_key(slot, KEY_LEFTCTRL, 1);
        panel_fixture_key(slot, code, 1);
        panel_fixture_key(slot, code, 0);
    }
    assert_false(panel_fixture_tick().quit);
}

TEST(run_by_hand_a_keyboard_always_quits) {
    panel_fixture_start();
    run_by_hand();
    int slot = panel_fixture_plug("keyboard", 1);
    assert_true(panel_fixture_try_key(slot, KEY_ESC).quit);
    assert_false(panel_fixture_try_key(slot, KEY_C).quit);
    wizard_start(rig.panel, slot, 0);
    assert_true(panel_fixture_try_key(slot, KEY_ESC).quit);
    panel_fixture_key(slot, KEY_LEFTCTRL, 1);
    assert_true(panel_fixture_try_key(slot, KEY_C).quit);
    wizard_cancel(rig.panel);
    assert_true(panel_fixture_try_key(panel_fixture_plug("picade", 1), KEY_ESC).quit);
}

TEST(a_power_button_asks_for_power_off_and_takes_no_seat) {
    panel_fixture_start();
    int slot = panel_fixture_plug("power-button", 1);
    assert_true(panel_fixture_try_key(slot, KEY_POWER).power);
    assert_int_equal(panel_fixture_entry(slot).seats, 0);
}

TEST(rumble_goes_to_the_pad_in_the_players_hands) {
    panel_fixture_start();
    int plain = panel_fixture_plug("snes", 1), pad = panel_fixture_plug("xbox360", 2);
    panel_fixture_try(plain, CONTROL_A);
    panel_fixture_try(pad, CONTROL_A);
    assert_int_equal(panel_rumble_slot(rig.panel, 0), PANEL_NONE);
    assert_int_equal(panel_rumble_slot(rig.panel, 1), pad);
    panel_fixture_unplug(pad);
    assert_int_equal(panel_rumble_slot(rig.panel, 1), PANEL_NONE);
}

TEST(the_switch_test_shows_raw_codes_and_their_meaning) {
    panel_fixture_start();
    panel_fixture_plug("zero-delay", 1);
    int slot = panel_fixture_plug("zero-delay", 2);
    panel_fixture_key(slot, 299, 1);
    panel_fixture_hold(slot, CONTROL_A);
    panel_fixture_hold(slot, CONTROL_COIN);
    panel_fixture_hold(slot, CONTROL_RIGHT);
    panel_fixture_release(slot, CONTROL_A);
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    assert_int_equal(roster_switches(rig.panel, switches), 4);
    assert_string_equal(switches[0].text, "KEY 288 = 0  P2 A");
    assert_string_equal(switches[1].text, "AXIS 0 = 255  P2 RIGHT");
    assert_string_equal(switches[2].text, "KEY 296 = 1  COIN");
    assert_string_equal(switches[3].text, "KEY 299 = 1");
    for (int code = 288; code < 300; code++) {
        panel_fixture_try_key(slot, code);
    }
    assert_int_equal(roster_switches(rig.panel, switches), ROSTER_SWITCH_LIMIT);
    assert_int_equal(switches[0].code, 299);
}

TEST(a_devices_name_cannot_forge_a_line) {
    device_t device = specimen_device(specimen_find("snes"), 0, 1);
    strcpy(device.name, "pad\n\x1b[2J\xff");
    panel_fixture_start();
    assert_string_equal(panel_fixture_entry(panel_fixture_plug_device(&device)).name,
                        "pad??[2J\xef\xbf\xbd");
}

TEST(after_any_mashing_and_unplugging_everything_comes_to_rest) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        rng_t rng = rng_seed(seed, 0);
        panel_fixture_start();
        int slots[6];
        for (int i = 0; i < 6; i++) {
            slots[i] = panel_fixture_plug(specimens[rng_below(&rng, specimen_count)].kind, i);
        }
        for (int i = 0; i < 1500; i++) {
            int *slot = &slots[rng_below(&rng, 6)];
            int choice = (int)rng_below(&rng, 400);
            if (choice < 3) {
                panel_fixture_unplug(*slot);
                *slot = panel_fixture_plug(specimens[rng_below(&rng, specimen_count)].kind, choice);
            } else if (choice == 3) {
                wizard_start(rig.panel, *slot, 1);
            } else {
                (choice % 3 ? panel_fixture_release
                            : panel_fixture_hold)(*slot, rng_below(&rng, CONTROL_COUNT));
                panel_fixture_wait(choice % 16 ? 0 : 10);
            }
        }
        for (int i = 0; i < 6; i++) {
            panel_fixture_unplug(slots[i]);
        }
        assert_int_equal(panel_fixture_seat_moved(panel_fixture_wait(2 * PANEL_FIXTURE_SECOND)),
                         PANEL_NONE);
        assert_false(wizard_running(rig.panel));
        panel_fixture_restart();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_shorter_than_a_tick_lasts_one_tick),
        cmocka_unit_test(a_double_tap_within_one_late_frame_is_two_presses),
        cmocka_unit_test(a_bounce_does_not_interrupt_a_held_button),
        cmocka_unit_test(each_coin_pulse_counts_once_whatever_its_length),
        cmocka_unit_test(a_bouncing_coin_switch_counts_once),
        cmocka_unit_test(two_coin_slots_at_once_both_count_and_a_free_credit_is_not_a_coin),
        cmocka_unit_test(the_window_has_the_keys_that_a_desktop_user_tries),
        cmocka_unit_test(a_cabinets_players_cannot_quit),
        cmocka_unit_test(run_by_hand_a_keyboard_always_quits),
        cmocka_unit_test(a_power_button_asks_for_power_off_and_takes_no_seat),
        cmocka_unit_test(rumble_goes_to_the_pad_in_the_players_hands),
        cmocka_unit_test(the_switch_test_shows_raw_codes_and_their_meaning),
        cmocka_unit_test(a_devices_name_cannot_forge_a_line),
        cmocka_unit_test(after_any_mashing_and_unplugging_everything_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
