#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>

static const control_t as_wired[] = {CONTROL_LEFT, CONTROL_RIGHT, CONTROL_UP,
                                     CONTROL_DOWN, CONTROL_A,     CONTROL_B};
// Horizontal and vertical exchanged, one of them inverted, and the buttons crossed.
static const control_t miswired[] = {CONTROL_DOWN,  CONTROL_UP, CONTROL_LEFT,
                                     CONTROL_RIGHT, CONTROL_B,  CONTROL_A};

static wizard_view_t view(void) {
    return wizard_view(rig.panel);
}

static int start_wizard_on(const char *kind) {
    panel_fixture_start();
    int slot = panel_fixture_plug(kind, 1);
    wizard_start(rig.panel, slot, 0);
    return slot;
}

static void wait_for_step(wizard_step_t step) {
    while (view().phase == WIZARD_GREETING ||
           (view().phase == WIZARD_ASKING && view().step < step)) {
        panel_fixture_tick();
    }
    assert_int_equal(view().step, step);
}

static void answer(int slot, int steps) {
    for (int step = 0; step < steps; step++) {
        panel_fixture_try(slot, as_wired[step]);
    }
}

static void finish_with(int slot, control_t control) {
    panel_fixture_finish_wizard(slot, rig.specimens[slot]->controls[control],
                                specimen_release(rig.specimens[slot], control));
}

// The values are passed a tick apart, and the last is kept for a while.
static void sweep(int slot, int code, const int32_t *values, int count) {
    for (int i = 0; i < count; i++) {
        panel_fixture_axis(slot, code, values[i]);
        panel_fixture_tick();
    }
    panel_fixture_wait(20);
}

TEST(an_unknown_device_asks_for_the_wizard_and_is_mapped_by_itself_alone) {
    panel_fixture_start();
    int other = panel_fixture_plug("snes", 1), slot = panel_fixture_plug("unknown", 2);
    assert_int_equal(panel_fixture_seat_of(other), 0);
    assert_contains(panel_fixture_entry(slot).problem, "Press one of its buttons");
    panel_fixture_hold(slot, CONTROL_UP);
    panel_tick_t tick = panel_fixture_tick();
    assert_true(tick.wants_wizard);
    wizard_start(rig.panel, tick.wizard_slot, PANEL_NONE);
    panel_fixture_release(slot, CONTROL_UP);
    wait_for_step(WIZARD_LEFT);
    assert_int_equal(view().seat, 1);
    assert_int_equal(panel_fixture_seat_of(other), PANEL_NONE);
    answer(slot, 6);
    const control_t rest[] = {CONTROL_A, CONTROL_A, CONTROL_START, CONTROL_COIN, CONTROL_A};
    for (int i = 0; i < 5; i++) {
        panel_fixture_try(slot, rest[i]);
    }
    assert_int_equal(view().phase, WIZARD_CONFIRMING);
    assert_string_equal(view().steps[WIZARD_COIN].source, "KEY 710");
    finish_with(slot, CONTROL_A);
    panel_fixture_check_controls(slot, 1);
    panel_fixture_restart();
    slot = panel_fixture_plug("unknown", 2);
    panel_fixture_check_controls(slot, 1);
    assert_string_equal(panel_fixture_entry(slot).profile, "Set up by wizard");
}

TEST(every_device_with_a_stick_works_after_the_wizard_as_before_it) {
    for (const specimen_t *specimen = specimens; specimen <= specimen_find("keyboard");
         specimen++) {
        if (specimen_has(specimen, CONTROL_UP)) {
            int slot = start_wizard_on(specimen->kind);
            panel_fixture_answer_wizard(slot, as_wired);
            panel_fixture_check_controls(slot, 0);
        }
    }
}

TEST(a_miswired_stick_is_mended_by_holding_a_button) {
    panel_fixture_start();
    int slot = panel_fixture_plug("zero-delay", 1);
    panel_fixture_hold(slot, CONTROL_B);
    assert_false(panel_fixture_wait(4 * PANEL_FIXTURE_SECOND).wants_wizard);
    panel_tick_t tick = panel_fixture_wait(PANEL_FIXTURE_SECOND);
    assert_true(tick.wants_wizard);
    wizard_start(rig.panel, tick.wizard_slot, PANEL_NONE);
    panel_fixture_release(slot, CONTROL_B);
    panel_fixture_answer_wizard(slot, miswired);
    assert_int_equal(panel_fixture_try(slot, CONTROL_DOWN).seats[0].x, -127);
    controls_t left = panel_fixture_try(slot, CONTROL_LEFT).seats[0];
    assert_int_equal(left.x, 0);
    assert_int_equal(left.y, -127);
    assert_int_equal(panel_fixture_try(slot, CONTROL_B).seats[0].buttons, BUTTON_A);
    assert_int_equal(panel_fixture_try(slot, CONTROL_COIN).coins, 1);
}

TEST(holding_a_button_in_play_or_when_locked_asks_for_nothing) {
    panel_fixture_start();
    int slot = panel_fixture_plug("zero-delay", 1);
    panel_fixture_hold(slot, CONTROL_A);
    panel_fixture_hold(slot, CONTROL_LEFT);
    assert_false(panel_fixture_wait(6 * PANEL_FIXTURE_SECOND).wants_wizard);
    panel_fixture_release(slot, CONTROL_LEFT);
    panel_options_t options = PANEL_DEFAULTS;
    options.hold_to_remap = false;
    panel_set_options(rig.panel, options);
    assert_false(panel_fixture_wait(6 * PANEL_FIXTURE_SECOND).wants_wizard);
}

TEST(mapping_one_of_two_identical_boards_leaves_the_other_alone) {
    panel_fixture_start();
    panel_fixture_plug("zero-delay", 1);
    int second = panel_fixture_plug("zero-delay", 2);
    wizard_start(rig.panel, second, PANEL_NONE);
    panel_fixture_answer_wizard(second, miswired);
    panel_fixture_restart();
    assert_int_equal(
        panel_fixture_try(panel_fixture_plug("zero-delay", 2), CONTROL_DOWN).seats[1].x, -127);
    panel_fixture_check_controls(panel_fixture_plug("zero-delay", 1), 0);
    // A board in a new port takes the model's mapping as its default, and then keeps it.
    assert_int_equal(
        panel_fixture_try(panel_fixture_plug("zero-delay", 3), CONTROL_DOWN).seats[2].x, -127);
    panel_fixture_restart();
    assert_int_equal(
        panel_fixture_try(panel_fixture_plug("zero-delay", 3), CONTROL_DOWN).seats[2].x, -127);
}

TEST(a_kernel_that_renumbers_the_axes_brings_an_offer_to_map_again) {
    panel_fixture_answer_wizard(start_wizard_on("zero-delay"), miswired);
    panel_fixture_restart();
    device_t device = specimen_device(specimen_find("zero-delay"), 0, 1);
    device.axes |= 1 << ABS_RY;
    int slot = panel_fixture_plug_as("zero-delay", &device);
    assert_contains(panel_fixture_entry(slot).problem, "have changed");
    assert_true(panel_fixture_try(slot, CONTROL_A).wants_wizard);
    wizard_start(rig.panel, slot, 0);
    wizard_cancel(rig.panel);
    assert_false(panel_fixture_try(slot, CONTROL_A).wants_wizard);
    panel_fixture_check_controls(slot, 0);
    panel_fixture_restart();
    assert_int_equal(
        panel_fixture_try(panel_fixture_plug("zero-delay", 1), CONTROL_DOWN).seats[0].x, -127);
}

TEST(jitter_is_never_an_answer_and_left_alone_it_ends_with_nothing_changed) {
    int slot = start_wizard_on("zero-delay"), ticks = 0;
    for (; view().phase == WIZARD_ASKING; ticks++) {
        panel_fixture_axis(slot, ABS_Z, 128 + ticks % 6);
        assert_false(panel_fixture_tick().active || view().held);
    }
    assert_int_equal(view().phase, WIZARD_CANCELLED);
    assert_in_range(ticks, 0, 40 * PANEL_FIXTURE_SECOND);
    panel_fixture_wait(PANEL_FIXTURE_SECOND);
    assert_false(wizard_running(rig.panel) || panel_needs_saving(rig.panel));
}

TEST(a_jammed_switch_or_a_wild_axis_cannot_keep_it_open) {
    int slot = start_wizard_on("zero-delay");
    panel_fixture_hold(slot, CONTROL_A);
    for (int tick = 0; tick < 100 * PANEL_FIXTURE_SECOND; tick++) {
        panel_fixture_axis(slot, ABS_RZ, tick % 2 * 255);
        panel_fixture_tick();
    }
    assert_false(wizard_running(rig.panel));
}

TEST(an_axis_that_echoes_the_stick_is_not_taken_for_it) {
    int slot = start_wizard_on("zero-delay");
    panel_fixture_axis(slot, ABS_Z, 0);
    panel_fixture_hold(slot, CONTROL_LEFT);
    panel_fixture_wait(5);
    panel_fixture_axis(slot, ABS_Z, 127);
    panel_fixture_release(slot, CONTROL_LEFT);
    panel_fixture_wait(30);
    assert_int_equal(view().step, WIZARD_RIGHT);
    assert_string_equal(view().steps[WIZARD_LEFT].source, "AXIS 0-");
}

TEST(it_waits_for_release_however_long_that_takes) {
    int slot = start_wizard_on("snes");
    panel_fixture_hold(slot, CONTROL_LEFT);
    panel_fixture_wait(PANEL_FIXTURE_SECOND);
    assert_string_equal(view().prompt, "LET GO");
    panel_fixture_wait(4 * PANEL_FIXTURE_SECOND);
    assert_int_equal(view().step, WIZARD_LEFT);
    panel_fixture_release(slot, CONTROL_LEFT);
    for (int tick = 0; tick < 12; tick++) {
        panel_fixture_tick();
        assert_string_not_equal(view().prompt, "PUSH LEFT");
    }
    assert_int_equal(view().step, WIZARD_RIGHT);
    assert_string_equal(view().steps[WIZARD_LEFT].source, "AXIS 0-");
}

TEST(one_pull_of_a_trigger_that_is_also_a_key_answers_once) {
    int slot = start_wizard_on("dualshock4");
    answer(slot, 4);
    panel_fixture_key(slot, BTN_TR2, 1);
    sweep(slot, ABS_RZ, (const int32_t[]){20, 90, 180, 255}, 4);
    panel_fixture_key(slot, BTN_TR2, 0);
    sweep(slot, ABS_RZ, (const int32_t[]){230, 200, 170, 150, 130, 110, 90, 70, 40, 20, 0}, 11);
    assert_int_equal(view().step, WIZARD_B);
    assert_string_equal(view().steps[WIZARD_A].source, "AXIS 5+");
}

TEST(rest_is_where_a_trigger_returns_and_not_what_it_said_at_first) {
    // It reports its true rest unasked, or as the pull begins, or only on being released.
    static const int32_t pulls[][3] = {{0, 0, 0}, {6, 130, 255}, {255, 255, 255}};
    for (int i = 0; i < 3; i++) {
        device_t device = specimen_device(specimen_find("xbox360"), 0, 1);
        device.axis[ABS_Z].value = 127;
        panel_fixture_start();
        int slot = panel_fixture_plug_as("xbox360", &device);
        wizard_start(rig.panel, slot, 0);
        answer(slot, 4);
        sweep(slot, ABS_Z, pulls[i], 3);
        assert_int_equal(view().step, WIZARD_A);
        panel_fixture_axis(slot, ABS_Z, 0);
        panel_fixture_wait(4 * PANEL_FIXTURE_SECOND);
        if (view().step == WIZARD_A) {
            sweep(slot, ABS_Z, (const int32_t[]){127, 255, 255, 127, 0}, 5);
        }
        assert_string_equal(view().steps[WIZARD_A].source, "AXIS 2+");
        panel_fixture_try(slot, CONTROL_B);
        panel_fixture_finish_wizard(slot, (signal_t){DEVICE_AXIS, ABS_Z, 255},
                                    (signal_t){DEVICE_AXIS, ABS_Z});
        panel_fixture_axis(slot, ABS_Z, 64);
        assert_in_range(panel_fixture_tick().seats[0].go, 50, 66);
    }
}

TEST(repeating_the_last_control_goes_back_and_so_does_b) {
    int slot = start_wizard_on("snes");
    panel_fixture_try(slot, CONTROL_UP);
    panel_fixture_try(slot, CONTROL_UP);
    assert_int_equal(view().step, WIZARD_LEFT);
    assert_string_equal(view().steps[WIZARD_LEFT].source, "");
    answer(slot, 3);
    panel_fixture_try(slot, CONTROL_LEFT);
    assert_contains(view().hint, "IN USE");
    for (control_t control = CONTROL_DOWN; control <= CONTROL_B; control++) {
        panel_fixture_try(slot, control);
    }
    panel_fixture_try(slot, CONTROL_A);
    assert_int_equal(view().step, WIZARD_D);
    panel_fixture_try(slot, CONTROL_B);
    assert_int_equal(view().step, WIZARD_C);
    panel_fixture_try(slot, CONTROL_B);
    assert_int_equal(view().step, WIZARD_B);
}

TEST(nothing_changes_without_confirmation_or_if_the_device_is_unplugged) {
    int slot = start_wizard_on("snes");
    for (int step = 0; step < 6; step++) {
        panel_fixture_try(slot, miswired[step]);
    }
    panel_fixture_wait(45 * PANEL_FIXTURE_SECOND);
    panel_fixture_check_controls(slot, 0);
    wizard_start(rig.panel, slot, 0);
    panel_fixture_unplug(slot);
    assert_int_equal(view().phase, WIZARD_CANCELLED);
}

TEST(a_tablets_key_codes_can_be_bound) {
    int slot = start_wizard_on("tablet-like");
    panel_fixture_answer_wizard(slot, as_wired);
    assert_int_equal(panel_fixture_try_key(slot, BTN_STYLUS).seats[0].buttons, BUTTON_A);
}

TEST(a_coin_door_can_be_any_input_even_an_axis_of_another_device) {
    panel_fixture_start();
    int stick = panel_fixture_plug("snes", 1), door = panel_fixture_plug("pedals", 2);
    wizard_start(rig.panel, PANEL_NONE, 0);
    answer(stick, 6);
    wait_for_step(WIZARD_COIN);
    panel_fixture_try(door, CONTROL_B);
    finish_with(stick, CONTROL_A);
    assert_int_equal(panel_fixture_try(door, CONTROL_B).coins, 1);
    panel_fixture_restart();
    assert_int_equal(panel_fixture_try(panel_fixture_plug("pedals", 2), CONTROL_B).coins, 1);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("snes", 1)), 0);
}

TEST(separate_pedals_keep_their_own_rest_and_travel_and_share_the_wheels_seat) {
    panel_fixture_start();
    int wheel = panel_fixture_plug("g923", 2), pedals = panel_fixture_plug("pedals", 1);
    wizard_start(rig.panel, PANEL_NONE, 0);
    sweep(wheel, ABS_X, (const int32_t[]){30000, 27000, 30000, 33500}, 4);
    sweep(wheel, ABS_X, (const int32_t[]){36000, 39000, 36000, 32800}, 4);
    wait_for_step(WIZARD_A);
    panel_fixture_try(pedals, CONTROL_A);
    panel_fixture_try(pedals, CONTROL_B);
    finish_with(pedals, CONTROL_A);
    panel_fixture_restart();
    pedals = panel_fixture_plug("pedals", 1);
    wheel = panel_fixture_plug("g923", 2);
    panel_fixture_axis(pedals, ABS_X, 3600);
    panel_fixture_axis(pedals, ABS_Y, 2250);
    panel_fixture_axis(wheel, ABS_X, 32767 + 4096);
    controls_t controls = panel_fixture_tick().seats[0];
    assert_int_equal(controls.go, 255);
    assert_in_range(controls.brake, 120, 130);
    assert_in_range(controls.x, 60, 64);
}

TEST(a_spinner_on_the_scroll_wheel_steers_either_way_round) {
    int slot = start_wizard_on("mouse");
    panel_fixture_send(slot, (signal_t){DEVICE_MOTION, REL_WHEEL_HI_RES, 240});
    answer(slot, 2);
    wait_for_step(WIZARD_A);
    panel_fixture_try(slot, CONTROL_A);
    panel_fixture_try(slot, CONTROL_B);
    finish_with(slot, CONTROL_A);
    panel_fixture_check_controls(slot, 0);
    panel_fixture_send(slot, (signal_t){DEVICE_MOTION, REL_WHEEL, 1});
    assert_int_equal(panel_fixture_wait(3).seats[0].x, -127);
    assert_int_equal(panel_fixture_tick().seats[0].x, 0);
}

TEST(a_second_player_can_be_mapped_on_any_node_and_a_tap_picks_the_seat) {
    static const int32_t pushes[][2] = {{ABS_RX, 0}, {ABS_RX, 255}, {ABS_RZ, 0}, {ABS_RZ, 255}};
    panel_fixture_start();
    int slot = panel_fixture_plug("zero-delay", 1);
    wizard_start(rig.panel, slot, PANEL_NONE);
    panel_fixture_try(slot, CONTROL_A);
    panel_fixture_try(slot, CONTROL_A);
    wait_for_step(WIZARD_LEFT);
    assert_int_equal(view().seat, 2);
    for (int i = 0; i < 4; i++) {
        sweep(slot, pushes[i][0], (const int32_t[]){pushes[i][1], 127}, 2);
    }
    panel_fixture_try_key(slot, 298);
    panel_fixture_try_key(slot, 299);
    panel_fixture_finish_wizard(slot, (signal_t){DEVICE_KEY, 298, 1},
                                (signal_t){DEVICE_KEY, 298, 0});
    panel_fixture_restart();
    slot = panel_fixture_plug("zero-delay", 1);
    panel_fixture_check_controls(slot, 0);
    panel_fixture_axis(slot, ABS_RZ, 255);
    assert_int_equal(panel_fixture_tick().seats[2].y, 127);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_device_asks_for_the_wizard_and_is_mapped_by_itself_alone),
        cmocka_unit_test(every_device_with_a_stick_works_after_the_wizard_as_before_it),
        cmocka_unit_test(a_miswired_stick_is_mended_by_holding_a_button),
        cmocka_unit_test(holding_a_button_in_play_or_when_locked_asks_for_nothing),
        cmocka_unit_test(mapping_one_of_two_identical_boards_leaves_the_other_alone),
        cmocka_unit_test(a_kernel_that_renumbers_the_axes_brings_an_offer_to_map_again),
        cmocka_unit_test(jitter_is_never_an_answer_and_left_alone_it_ends_with_nothing_changed),
        cmocka_unit_test(a_jammed_switch_or_a_wild_axis_cannot_keep_it_open),
        cmocka_unit_test(an_axis_that_echoes_the_stick_is_not_taken_for_it),
        cmocka_unit_test(it_waits_for_release_however_long_that_takes),
        cmocka_unit_test(one_pull_of_a_trigger_that_is_also_a_key_answers_once),
        cmocka_unit_test(rest_is_where_a_trigger_returns_and_not_what_it_said_at_first),
        cmocka_unit_test(repeating_the_last_control_goes_back_and_so_does_b),
        cmocka_unit_test(nothing_changes_without_confirmation_or_if_the_device_is_unplugged),
        cmocka_unit_test(a_tablets_key_codes_can_be_bound),
        cmocka_unit_test(a_coin_door_can_be_any_input_even_an_axis_of_another_device),
        cmocka_unit_test(separate_pedals_keep_their_own_rest_and_travel_and_share_the_wheels_seat),
        cmocka_unit_test(a_spinner_on_the_scroll_wheel_steers_either_way_round),
        cmocka_unit_test(a_second_player_can_be_mapped_on_any_node_and_a_tap_picks_the_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
