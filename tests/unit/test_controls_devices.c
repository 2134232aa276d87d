// The built-in profiles, against devices as their drivers describe them.
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>
#include <stdio.h>

static int start_with(const char *kind) {
    panel_fixture_start();
    return panel_fixture_plug(kind, 1);
}

static controls_t move_axis(int slot, int code, int32_t value) {
    panel_fixture_axis(slot, code, value);
    return panel_fixture_tick().seats[0];
}

static int buttons_of(int slot, int code) {
    return panel_fixture_try_key(slot, code).seats[0].buttons;
}

static int count_listed(void) {
    roster_entry_t entries[ROSTER_LIMIT];
    return roster_list(rig.panel, entries, ROSTER_LIMIT);
}

TEST(every_known_device_plays_as_player_one) {
    for (const specimen_t *specimen = specimens; specimen <= specimen_find("keyboard");
         specimen++) {
        int slot = start_with(specimen->kind);
        panel_fixture_check_controls(slot, 0);
        assert_int_equal(count_listed(), 1);
        assert_int_equal(panel_fixture_entry(slot).nodes, specimen_node_count(specimen));
        assert_null(panel_fixture_entry(slot).problem);
    }
}

TEST(every_device_left_alone_does_nothing) {
    for (int i = 0; i < specimen_count; i++) {
        int slot = start_with(specimens[i].kind);
        for (int round = 0; round < 4; round++) {
            for (const specimen_axis_t *axis = specimens[i].nodes[0].axes; axis->maximum; axis++) {
                panel_fixture_axis(slot, axis->code,
                                   axis->rest + round % 2 * (axis->maximum - axis->minimum) / 250);
            }
            panel_tick_t tick = panel_fixture_tick();
            assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
            assert_false(tick.active || tick.coins || tick.wants_wizard);
        }
        assert_false(panel_needs_saving(rig.panel));
    }
}

TEST(an_encoders_jitter_is_not_a_player) {
    int slot = start_with("zero-delay");
    for (int i = 0; i < 200; i++) {
        panel_fixture_axis(slot, ABS_Z, 128 + i % 6);
        panel_fixture_axis(slot, ABS_X, 128 + i % 6);
        panel_tick_t tick = panel_fixture_tick();
        assert_false(tick.active);
        assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
    }
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    assert_int_equal(roster_switches(rig.panel, switches), 0);
    assert_true(panel_fixture_try(slot, CONTROL_LEFT).active);
}

TEST(a_zero_delay_stick_works_in_either_mode_and_is_marked_as_a_guess) {
    int slot = start_with("zero-delay");
    assert_int_equal(move_axis(slot, ABS_HAT0X, -1).x, -127);
    assert_int_equal(move_axis(slot, ABS_HAT0X, 0).x, 0);
    assert_int_equal(move_axis(slot, ABS_X, 0).x, -127);
    assert_int_equal(move_axis(slot, ABS_Z, 0).aim_x, 0);
    assert_true(panel_fixture_entry(slot).guessed);
    assert_string_equal(panel_fixture_entry(slot).name,
                        "DragonRise Inc.   Generic   USB  Joystick");
}

TEST(one_dual_encoder_feeds_two_players_with_all_its_buttons) {
    int slot = start_with("xin-mo");
    assert_int_equal(panel_fixture_entry(slot).seats, 3);
    panel_fixture_axis(slot, ABS_X, 1);
    panel_fixture_axis(slot, ABS_Z, -1);
    panel_fixture_axis(slot, ABS_RX, 1);
    panel_tick_t tick = panel_fixture_tick();
    assert_int_equal(tick.seats[0].x, 127);
    assert_int_equal(tick.seats[1].x, -127);
    assert_int_equal(tick.seats[1].y, 127);
    assert_int_equal(panel_fixture_try_key(slot, 299).seats[1].buttons, BUTTON_A);
    assert_int_equal(panel_fixture_try_key(slot, 708).seats[1].buttons, BUTTON_START);
}

TEST(a_value_beyond_an_axis_is_clamped) {
    int slot = start_with("xin-mo");
    assert_int_equal(move_axis(slot, ABS_Y, -2).y, -127);
    assert_int_equal(move_axis(slot, ABS_Y, INT32_MAX).y, 127);
    assert_int_equal(move_axis(slot, ABS_Y, INT32_MIN).y, -127);
}

TEST(a_keyboard_encoder_is_split_among_players_by_mames_keys) {
    int slot = start_with("ipac");
    assert_int_equal(buttons_of(slot, KEY_SPACE), BUTTON_C);
    assert_int_equal(panel_fixture_try_key(slot, KEY_R).seats[1].y, -127);
    assert_int_equal(panel_fixture_try_key(slot, KEY_G).seats[1].x, 127);
    assert_int_equal(panel_fixture_try_key(slot, KEY_A).seats[1].buttons, BUTTON_A);
    assert_int_equal(panel_fixture_try_key(slot, KEY_2).seats[1].buttons, BUTTON_START);
    assert_int_equal(panel_fixture_try_key(slot, KEY_6).coins, 1);
    assert_true(panel_fixture_try_key(slot, KEY_F2).service);
    assert_true(panel_fixture_try_key(slot, KEY_P).pause);
    // On a two-player board this is player 2's fifth button, and not player 3's stick.
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_try_key(slot, KEY_I)), PANEL_NONE);
    slot = start_with("keyboard");
    assert_int_equal(panel_fixture_try_key(slot, KEY_I).seats[2].y, -127);
    assert_int_equal(panel_fixture_try_key(slot, KEY_KP0).seats[3].buttons, BUTTON_A);
}

TEST(a_picade_has_its_own_coin_start_and_power) {
    int slot = start_with("picade");
    assert_int_equal(panel_fixture_try_key(slot, KEY_I).coins, 1);
    assert_int_equal(buttons_of(slot, KEY_O), BUTTON_START);
    assert_true(panel_fixture_try_key(slot, KEY_POWER).power);
}

TEST(sixty_four_nodes_of_one_key_each_feed_one_player) {
    static const int last_codes[] = {KEY_LEFT, KEY_UP, KEY_LEFTCTRL, BTN_EAST};
    panel_fixture_start();
    for (int i = 0; i < 64; i++) {
        device_t key = {.bus = BUS_HOST, .vendor = 1, .product = 1, .phys = "gpio-keys/input0"};
        int code = i < 60 ? KEY_PLAYCD + i % 40 : last_codes[i - 60];
        snprintf(key.name, sizeof key.name, "button@%x", i);
        device_add_key(&key, code);
        panel_fixture_key(panel_fixture_plug_device(&key), code, 1);
    }
    controls_t controls = panel_fixture_tick().seats[0];
    assert_int_equal(controls.x + controls.y, -254);
    assert_int_equal(controls.buttons, BUTTON_A | BUTTON_B);
    assert_int_equal(count_listed(), 1);
    assert_true(roster_seat_last_pressed(rig.panel, 2));
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), 2);
}

TEST(sensors_touchpads_and_television_remotes_take_no_seat) {
    int remote = start_with("hdmi");
    int pad = panel_fixture_plug("dualshock4", 1), other = panel_fixture_plug("switch-pro", 2);
    panel_fixture_axis(pad + 1, ABS_X, 30000);
    panel_fixture_axis(other + 1, ABS_Y, -30000);
    panel_fixture_axis(pad + 2, ABS_X, 1900);
    panel_fixture_key(pad + 2, BTN_TOUCH, 1);
    panel_fixture_key(remote, KEY_ENTER, 1);
    panel_fixture_key(remote, KEY_POWER, 1);
    panel_tick_t tick = panel_fixture_wait(6 * PANEL_FIXTURE_SECOND);
    assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
    assert_false(tick.active || tick.power || tick.wants_wizard);
    assert_int_equal(panel_fixture_entry(remote).seats, 0);
    assert_int_equal(panel_fixture_seat_of(pad), 0);
    assert_int_equal(panel_fixture_seat_of(other), 1);
}

TEST(a_trigger_that_first_reads_as_centred_is_not_pulled) {
    device_t device = specimen_device(specimen_find("xbox360"), 0, 1);
    device.axis[ABS_RZ].value = 140;
    panel_fixture_start();
    int slot = panel_fixture_plug_device(&device);
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), PANEL_NONE);
    panel_fixture_axis(slot, ABS_RZ, 0);
    assert_false(panel_fixture_tick().active);
    controls_t pulled = move_axis(slot, ABS_RZ, 140);
    assert_in_range(pulled.go, 130, 145);
    assert_int_equal(pulled.buttons, BUTTON_A);
}

TEST(a_d_pad_on_both_hat_and_keys_steps_once) {
    const char *kinds[] = {"xbox360-wireless", "xbox360-wireless-6.17"};
    for (int i = 0; i < 2; i++) {
        int slot = start_with(kinds[i]);
        panel_fixture_hold(slot, CONTROL_LEFT);
        panel_fixture_axis(slot, ABS_HAT0X, -1);
        panel_fixture_release(slot, CONTROL_LEFT);
        panel_fixture_axis(slot, ABS_HAT0X, 0);
        assert_int_equal(panel_fixture_tick().seats[0].x, -127);
        assert_int_equal(panel_fixture_tick().seats[0].x, 0);
        assert_int_equal(panel_fixture_tick().seats[0].x, 0);
    }
}

TEST(the_left_and_top_buttons_are_the_same_in_every_family) {
    int slot = start_with("xbox360");
    assert_int_equal(buttons_of(slot, 307), BUTTON_C);
    assert_int_equal(buttons_of(slot, 308), BUTTON_D);
    const char *kinds[] = {"dualshock4", "switch-pro"};
    for (int i = 0; i < 2; i++) {
        slot = start_with(kinds[i]);
        assert_int_equal(buttons_of(slot, 308), BUTTON_C);
        assert_int_equal(buttons_of(slot, 307), BUTTON_D);
    }
}

TEST(the_right_stick_aims_wherever_the_driver_puts_it) {
    assert_int_equal(move_axis(start_with("xbox360"), ABS_RX, 32767).aim_x, 127);
    assert_int_equal(move_axis(start_with("xbox-bluetooth"), ABS_RZ, 0).aim_y, -127);
    assert_int_equal(move_axis(start_with("dualsense-plain"), ABS_Z, 255).aim_x, 127);
    assert_int_equal(move_axis(start_with("dualsense-plain"), ABS_RY, 255).go, 255);
    assert_int_equal(move_axis(start_with("dual-action"), ABS_Z, 0).aim_x, -127);
    assert_int_equal(move_axis(start_with("switch-pro"), ABS_RY, 32767).aim_y, 127);
}

TEST(an_analogue_stick_has_a_dead_zone_and_then_steers_in_proportion) {
    int slot = start_with("dualshock4");
    assert_int_equal(move_axis(slot, ABS_X, 145).x, 0);
    assert_in_range(move_axis(slot, ABS_X, 191).x, 45, 55);
}

TEST(pedals_that_rest_high_use_their_whole_travel) {
    int slot = start_with("g923");
    assert_in_range(move_axis(slot, ABS_Z, 230).go, 10, 25);
    assert_in_range(move_axis(slot, ABS_Z, 128).go, 120, 130);
    assert_int_equal(move_axis(slot, ABS_Z, 0).go, 255);
    assert_int_equal(move_axis(slot, ABS_Z, 255).go, 0);
    assert_int_equal(move_axis(slot, ABS_RZ, 0).brake, 255);
    assert_int_equal(move_axis(slot, ABS_Y, 0).y, 0);
}

TEST(pedals_that_have_not_reported_are_not_floored) {
    device_t wheel = specimen_device(specimen_find("g923"), 0, 1);
    wheel.axis[ABS_X].value = wheel.axis[ABS_Z].value = wheel.axis[ABS_RZ].value = 0;
    panel_fixture_start();
    panel_fixture_plug_device(&wheel);
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), PANEL_NONE);
}

TEST(a_wheel_steers_inside_the_kernels_flat_and_obeys_the_lock) {
    int slot = start_with("g923");
    assert_in_range(move_axis(slot, ABS_X, 32767 + 2048).x, 27, 32);
    assert_int_equal(move_axis(slot, ABS_X, 32767 + 8192).x, 127);
    panel_options_t options = PANEL_DEFAULTS;
    options.steering_lock = 50;
    panel_set_options(rig.panel, options);
    assert_in_range(panel_fixture_tick().seats[0].x, 61, 64);
}

TEST(a_spinners_movement_within_a_frame_is_summed_scaled_and_reversible) {
    int slot = start_with("spintrak");
    for (int i = 0; i < 5; i++) {
        panel_fixture_send(slot, (signal_t){DEVICE_MOTION, REL_X, i == 2 ? -1 : 1});
    }
    assert_int_equal(panel_fixture_tick().seats[0].x, 30);
    assert_int_equal(panel_fixture_tick().seats[0].x, 0);
    panel_options_t options = PANEL_DEFAULTS;
    options.spinner_speed = 200;
    options.spinner_reversed = true;
    panel_set_options(rig.panel, options);
    panel_fixture_send(slot, (signal_t){DEVICE_MOTION, REL_X, 10});
    assert_int_equal(panel_fixture_tick().seats[0].x, -127);
    assert_int_equal(panel_fixture_tick().seats[0].x, -73);
}

TEST(a_mouse_does_not_steer_until_it_is_set_up) {
    int slot = start_with("mouse");
    panel_fixture_send(slot, (signal_t){DEVICE_MOTION, REL_X, 500});
    panel_tick_t tick = panel_fixture_tick();
    assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
    assert_false(tick.active);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_known_device_plays_as_player_one),
        cmocka_unit_test(every_device_left_alone_does_nothing),
        cmocka_unit_test(an_encoders_jitter_is_not_a_player),
        cmocka_unit_test(a_zero_delay_stick_works_in_either_mode_and_is_marked_as_a_guess),
        cmocka_unit_test(one_dual_encoder_feeds_two_players_with_all_its_buttons),
        cmocka_unit_test(a_value_beyond_an_axis_is_clamped),
        cmocka_unit_test(a_keyboard_encoder_is_split_among_players_by_mames_keys),
        cmocka_unit_test(a_picade_has_its_own_coin_start_and_power),
        cmocka_unit_test(sixty_four_nodes_of_one_key_each_feed_one_player),
        cmocka_unit_test(sensors_touchpads_and_television_remotes_take_no_seat),
        cmocka_unit_test(a_trigger_that_first_reads_as_centred_is_not_pulled),
        cmocka_unit_test(a_d_pad_on_both_hat_and_keys_steps_once),
        cmocka_unit_test(the_left_and_top_buttons_are_the_same_in_every_family),
        cmocka_unit_test(the_right_stick_aims_wherever_the_driver_puts_it),
        cmocka_unit_test(an_analogue_stick_has_a_dead_zone_and_then_steers_in_proportion),
        cmocka_unit_test(pedals_that_rest_high_use_their_whole_travel),
        cmocka_unit_test(pedals_that_have_not_reported_are_not_floored),
        cmocka_unit_test(a_wheel_steers_inside_the_kernels_flat_and_obeys_the_lock),
        cmocka_unit_test(a_spinners_movement_within_a_frame_is_summed_scaled_and_reversible),
        cmocka_unit_test(a_mouse_does_not_steer_until_it_is_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
