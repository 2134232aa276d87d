// Who sits where, through replugging and restarts.
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>

TEST(identical_encoders_sit_by_port_in_every_order_of_plugging) {
    for (int order = 0; order < 24; order++) {
        int ports[] = {0, 1, 2, 3}, slots[4];
        panel_fixture_start();
        for (int left = 4, rest = order; left > 0; rest /= left--) {
            int port = ports[rest % left];
            ports[rest % left] = ports[left - 1];
            slots[port] = panel_fixture_plug("zero-delay", port);
        }
        for (int port = 3; port >= 0; port--) {
            assert_int_equal(panel_fixture_seat_of(slots[port]), port);
        }
    }
}

TEST(a_remembered_encoder_keeps_its_seat_even_when_it_comes_first_or_alone) {
    panel_fixture_start();
    int first = panel_fixture_plug("zero-delay", 4);
    assert_int_equal(panel_fixture_seat_of(first), 0);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("zero-delay", 2)), 1);
    assert_true(panel_needs_saving(rig.panel));
    panel_fixture_restart();
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("zero-delay", 2)), 1);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("zero-delay", 4)), 0);
    assert_false(panel_needs_saving(rig.panel));
}

TEST(the_idle_half_of_a_pair_does_not_take_the_other_halfs_seat) {
    panel_fixture_start();
    int idle = panel_fixture_plug("zero-delay", 1), played = panel_fixture_plug("zero-delay", 2);
    assert_int_equal(panel_fixture_seat_of(played), 1);
    panel_fixture_unplug(idle);
    panel_fixture_unplug(played);
    idle = panel_fixture_plug("zero-delay", 1);
    assert_int_equal(panel_fixture_tick().lost, 2);
    assert_int_equal(panel_fixture_seat_of(idle), 0);
}

TEST(the_halves_of_a_split_encoder_keep_the_kernels_order) {
    device_t half = specimen_device(specimen_find("xin-mo-split"), 0, 1);
    panel_fixture_start();
    half.number = 8;
    int second = panel_fixture_plug_as("xin-mo-split", &half);
    half.number = 7;
    int first = panel_fixture_plug_as("xin-mo-split", &half);
    panel_fixture_check_controls(second, 1);
    panel_fixture_check_controls(first, 0);
    assert_int_equal(panel_fixture_entry(second).seats, 2);
}

TEST(wireless_pads_are_told_apart_by_their_addresses) {
    panel_fixture_start();
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox-bluetooth", 9)), 0);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox-bluetooth", 3)), 1);
    panel_fixture_restart();
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox-bluetooth", 3)), 1);
}

TEST(a_lone_pad_beside_an_idle_keyboard_is_player_one) {
    panel_fixture_start();
    int keyboard = panel_fixture_plug("keyboard", 1);
    panel_fixture_plug("mouse", 2);
    panel_fixture_try_key(keyboard, KEY_F2);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 3)), 0);
}

TEST(a_pad_picked_up_during_play_on_keys_is_player_two_for_that_once) {
    panel_fixture_start();
    int keyboard = panel_fixture_plug("keyboard", 1), pad = panel_fixture_plug("xbox360", 3);
    assert_int_equal(panel_fixture_seat_of(keyboard), 0);
    assert_int_equal(panel_fixture_seat_of(pad), 1);
    panel_fixture_unplug(pad);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 3)), 1);
    panel_fixture_restart();
    panel_fixture_plug("keyboard", 1);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 3)), 0);
}

TEST(the_owners_keyboard_never_moves_an_encoder) {
    panel_fixture_start();
    int encoder = panel_fixture_plug("zero-delay", 2);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("keyboard", 1)), 0);
    assert_int_equal(panel_fixture_seat_of(encoder), 0);
}

TEST(two_pads_that_were_each_player_one_do_not_share_the_seat) {
    panel_fixture_start();
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 1)), 0);
    panel_fixture_restart();
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("snes", 2)), 0);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 1)), 1);
}

TEST(unplugging_releases_the_buttons_and_holds_the_seat_until_it_is_back) {
    panel_fixture_start();
    int first = panel_fixture_plug("xbox360", 1), second = panel_fixture_plug("xbox360", 2);
    panel_fixture_hold(first, CONTROL_A);
    panel_fixture_hold(first, CONTROL_LEFT);
    assert_int_equal(panel_fixture_tick().lost, 0);
    panel_fixture_unplug(first);
    panel_tick_t tick = panel_fixture_tick();
    assert_int_equal(panel_fixture_seat_moved(tick), PANEL_NONE);
    assert_int_equal(tick.lost, 1);
    assert_int_equal(panel_fixture_seat_of(second), 1);
    assert_int_equal(panel_fixture_tick().lost, 1);
    first = panel_fixture_plug("xbox360", 1);
    assert_int_equal(panel_fixture_tick().lost, 0);
    assert_int_equal(panel_fixture_seat_of(first), 0);
}

TEST(a_pad_put_back_in_another_port_resumes_in_its_seat) {
    panel_fixture_start();
    int first = panel_fixture_plug("snes", 1), second = panel_fixture_plug("snes", 2);
    assert_int_equal(panel_fixture_seat_of(second), 1);
    panel_fixture_unplug(first);
    panel_fixture_unplug(second);
    second = panel_fixture_plug("snes", 5);
    assert_int_equal(panel_fixture_tick().lost, 0);
    assert_int_equal(panel_fixture_seat_of(second), 1);
}

TEST(a_dual_encoder_put_back_in_another_port_resumes_in_both_seats) {
    for (int side = 0; side < 2; side++) {
        panel_fixture_start();
        int slot = panel_fixture_plug("xin-mo", 1);
        panel_fixture_try_key(slot, side ? 299 : 288);
        panel_fixture_unplug(slot);
        slot = panel_fixture_plug("xin-mo", 2);
        assert_int_equal(panel_fixture_tick().lost, 0);
        assert_int_equal(panel_fixture_seat_of(slot), 0);
        assert_int_equal(panel_fixture_seat_moved(panel_fixture_try_key(slot, 299)), 1);
    }
}

TEST(a_split_encoder_put_back_in_another_port_keeps_its_halves_in_order) {
    for (int side = 0; side < 2; side++) {
        panel_fixture_start();
        int halves[] = {panel_fixture_plug("xin-mo-split", 1),
                        panel_fixture_plug("xin-mo-split", 1)};
        assert_int_equal(panel_fixture_seat_of(halves[side]), side);
        panel_fixture_unplug(halves[0]);
        panel_fixture_unplug(halves[1]);
        int first = panel_fixture_plug("xin-mo-split", 2),
            second = panel_fixture_plug("xin-mo-split", 2);
        assert_int_equal(panel_fixture_tick().lost, 0);
        assert_int_equal(panel_fixture_seat_of(first), 0);
        assert_int_equal(panel_fixture_seat_of(second), 1);
    }
}

TEST(a_keyboard_encoder_is_missed_and_a_keyboard_can_stand_in) {
    panel_fixture_start();
    int encoder = panel_fixture_plug("ipac", 1), keyboard = panel_fixture_plug("keyboard", 2);
    panel_fixture_try_key(encoder, KEY_A);
    panel_fixture_unplug(encoder);
    assert_int_equal(panel_fixture_tick().lost, 2);
    encoder = panel_fixture_plug("ipac", 1);
    assert_int_equal(panel_fixture_tick().lost, 0);
    panel_fixture_unplug(encoder);
    assert_int_equal(panel_fixture_tick().lost, 2);
    assert_int_equal(panel_fixture_try_key(keyboard, KEY_A).lost, 0);
}

TEST(an_unused_device_is_not_missed_and_a_seat_is_not_held_for_ever) {
    panel_fixture_start();
    int pad = panel_fixture_plug("snes", 1);
    panel_fixture_try(pad, CONTROL_A);
    panel_fixture_unplug(panel_fixture_plug("keyboard", 2));
    panel_fixture_unplug(panel_fixture_plug("xbox360", 3));
    assert_int_equal(panel_fixture_tick().lost, 0);
    panel_fixture_unplug(pad);
    assert_int_equal(panel_fixture_wait(119 * PANEL_FIXTURE_SECOND).lost, 1);
    assert_int_equal(panel_fixture_wait(2 * PANEL_FIXTURE_SECOND).lost, 0);
}

TEST(a_fifth_pad_waits_for_a_seat_but_its_coins_count) {
    panel_fixture_start();
    int slots[5];
    for (int i = 0; i < 5; i++) {
        slots[i] = panel_fixture_plug("snes", i);
    }
    for (int i = 0; i < 4; i++) {
        assert_int_equal(panel_fixture_seat_of(slots[i]), i);
    }
    assert_int_equal(panel_fixture_seat_of(slots[4]), PANEL_NONE);
    assert_contains(panel_fixture_entry(slots[4]).problem, "seats are taken");
    assert_int_equal(panel_fixture_try(slots[4], CONTROL_COIN).coins, 1);
    assert_int_equal(panel_fixture_seat_of(slots[2]), 2);
    panel_fixture_unplug(slots[2]);
    assert_int_equal(panel_fixture_tick().lost, 4);
    assert_int_equal(panel_fixture_seat_of(slots[4]), 2);
}

TEST(a_swap_from_the_panel_lasts_until_it_is_forgotten) {
    panel_fixture_start();
    int keyboard = panel_fixture_plug("keyboard", 5), first = panel_fixture_plug("zero-delay", 1);
    panel_fixture_plug("zero-delay", 2);
    roster_swap_seats(rig.panel, 0, 1);
    assert_int_equal(panel_fixture_seat_of(first), 1);
    assert_int_equal(panel_fixture_seat_of(keyboard), 0);
    panel_fixture_restart();
    first = panel_fixture_plug("zero-delay", 1);
    assert_int_equal(panel_fixture_seat_of(first), 1);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("zero-delay", 2)), 0);
    roster_forget(rig.panel);
    assert_int_equal(panel_fixture_seat_of(first), 0);
}

TEST(the_two_sides_of_one_encoder_can_be_swapped) {
    const char *kinds[] = {"xin-mo", "ipac", "keyboard"};
    for (int i = 0; i < 3; i++) {
        panel_fixture_start();
        panel_fixture_plug(kinds[i], 1);
        roster_swap_seats(rig.panel, 0, 1);
        panel_fixture_restart();
        panel_fixture_check_controls(panel_fixture_plug(kinds[i], 1), 1);
    }
}

TEST(two_controllers_can_be_given_one_seat) {
    panel_fixture_start();
    assert_false(roster_seat_last_pressed(rig.panel, 0));
    panel_fixture_try(panel_fixture_plug("zero-delay", 1), CONTROL_A);
    panel_fixture_try(panel_fixture_plug("g923", 2), CONTROL_START);
    assert_true(roster_seat_last_pressed(rig.panel, 0));
    panel_fixture_restart();
    int wheel = panel_fixture_plug("g923", 2), stick = panel_fixture_plug("zero-delay", 1);
    panel_fixture_hold(wheel, CONTROL_LEFT);
    panel_fixture_hold(stick, CONTROL_B);
    controls_t controls = panel_fixture_tick().seats[0];
    assert_int_equal(controls.x, -127);
    assert_int_equal(controls.buttons, BUTTON_B);
}

TEST(an_idle_controller_of_any_kind_holds_no_seat) {
    for (const specimen_t *idle = specimens; idle < specimens + specimen_count; idle++) {
        panel_fixture_start();
        panel_fixture_plug(idle->kind, 1);
        const char *kind = strcmp(idle->kind, "dual-action") == 0 ? "snes" : "dual-action";
        assert_int_equal(panel_fixture_seat_of(panel_fixture_plug(kind, 2)), 0);
    }
}

TEST(a_gentle_push_already_steers_the_seat_that_a_press_will) {
    panel_fixture_start();
    panel_fixture_plug("snes", 1);
    int pad = panel_fixture_plug("xbox360", 2);
    assert_int_equal(panel_fixture_tick().offered, 3);
    panel_fixture_axis(pad, ABS_X, 12000);
    assert_int_equal(panel_fixture_seat_moved(panel_fixture_tick()), 0);
}

TEST(a_guests_pad_does_not_take_the_seat_of_an_idle_cabinet) {
    panel_fixture_start();
    panel_fixture_plug("zero-delay", 2);
    int second = panel_fixture_plug("zero-delay", 3);
    assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 1)), 2);
    assert_int_equal(panel_fixture_seat_of(second), 1);
}

TEST(sockets_that_were_all_played_once_do_not_keep_a_stick_out) {
    for (int restart = 0; restart < 2; restart++) {
        panel_fixture_start();
        for (int socket = 0; socket < 4; socket++) {
            assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("xbox360", 1)), socket);
        }
        panel_fixture_wait(121 * PANEL_FIXTURE_SECOND);
        if (restart) {
            panel_fixture_restart();
            for (int socket = 0; socket < 4; socket++) {
                panel_fixture_plug("xbox360", 1);
            }
            assert_int_equal(panel_fixture_tick().offered, 0);
        }
        assert_int_equal(panel_fixture_seat_of(panel_fixture_plug("zero-delay", 2)), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identical_encoders_sit_by_port_in_every_order_of_plugging),
        cmocka_unit_test(a_remembered_encoder_keeps_its_seat_even_when_it_comes_first_or_alone),
        cmocka_unit_test(the_idle_half_of_a_pair_does_not_take_the_other_halfs_seat),
        cmocka_unit_test(the_halves_of_a_split_encoder_keep_the_kernels_order),
        cmocka_unit_test(wireless_pads_are_told_apart_by_their_addresses),
        cmocka_unit_test(a_lone_pad_beside_an_idle_keyboard_is_player_one),
        cmocka_unit_test(a_pad_picked_up_during_play_on_keys_is_player_two_for_that_once),
        cmocka_unit_test(the_owners_keyboard_never_moves_an_encoder),
        cmocka_unit_test(two_pads_that_were_each_player_one_do_not_share_the_seat),
        cmocka_unit_test(unplugging_releases_the_buttons_and_holds_the_seat_until_it_is_back),
        cmocka_unit_test(a_pad_put_back_in_another_port_resumes_in_its_seat),
        cmocka_unit_test(a_dual_encoder_put_back_in_another_port_resumes_in_both_seats),
        cmocka_unit_test(a_split_encoder_put_back_in_another_port_keeps_its_halves_in_order),
        cmocka_unit_test(a_keyboard_encoder_is_missed_and_a_keyboard_can_stand_in),
        cmocka_unit_test(an_unused_device_is_not_missed_and_a_seat_is_not_held_for_ever),
        cmocka_unit_test(a_fifth_pad_waits_for_a_seat_but_its_coins_count),
        cmocka_unit_test(a_swap_from_the_panel_lasts_until_it_is_forgotten),
        cmocka_unit_test(the_two_sides_of_one_encoder_can_be_swapped),
        cmocka_unit_test(two_controllers_can_be_given_one_seat),
        cmocka_unit_test(an_idle_controller_of_any_kind_holds_no_seat),
        cmocka_unit_test(a_gentle_push_already_steers_the_seat_that_a_press_will),
        cmocka_unit_test(a_guests_pad_does_not_take_the_seat_of_an_idle_cabinet),
        cmocka_unit_test(sockets_that_were_all_played_once_do_not_keep_a_stick_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
