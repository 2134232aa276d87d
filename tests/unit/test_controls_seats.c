// Who sits where, through replugging and restarts.
#include "tests/support/check.h"
#include "tests/support/panel_fixture.h"

#include <linux/input.h>

TEST(identical_encoders_sit_by_port_in_every_order_of_plugging) {
    for (int order = 0; order < 24; order++) {
        int ports[] = {0, 1, 2, 3}, slots[4];
        desk_start();
        for (int left = 4, rest = order; left > 0; rest /= left--) {
            int port = ports[rest % left];
            ports[rest % left] = ports[left - 1];
            slots[port] = desk_plug("zero-delay", port);
        }
        for (int port = 3; port >= 0; port--) {
            assert_int_equal(desk_seat_of(slots[port]), port);
        }
    }
}

TEST(a_remembered_encoder_keeps_its_seat_even_when_it_comes_first_or_alone) {
    desk_start();
    int first = desk_plug("zero-delay", 4);
    assert_int_equal(desk_seat_of(first), 0);
    assert_int_equal(desk_seat_of(desk_plug("zero-delay", 2)), 1);
    assert_true(panel_needs_saving(desk.panel));
    desk_restart();
    assert_int_equal(desk_seat_of(desk_plug("zero-delay", 2)), 1);
    assert_int_equal(desk_seat_of(desk_plug("zero-delay", 4)), 0);
    assert_false(panel_needs_saving(desk.panel));
}

TEST(the_idle_half_of_a_pair_does_not_take_the_other_halfs_seat) {
    desk_start();
    int idle = desk_plug("zero-delay", 1), played = desk_plug("zero-delay", 2);
    assert_int_equal(desk_seat_of(played), 1);
    desk_unplug(idle);
    desk_unplug(played);
    idle = desk_plug("zero-delay", 1);
    assert_int_equal(desk_tick().lost, 2);
    assert_int_equal(desk_seat_of(idle), 0);
}

TEST(the_halves_of_a_split_encoder_keep_the_kernels_order) {
    device_t half = specimen_device(specimen_find("xin-mo-split"), 0, 1);
    desk_start();
    half.number = 8;
    int second = desk_plug_as("xin-mo-split", &half);
    half.number = 7;
    int first = desk_plug_as("xin-mo-split", &half);
    desk_check_controls(second, 1);
    desk_check_controls(first, 0);
    assert_int_equal(desk_entry(second).seats, 2);
}

TEST(wireless_pads_are_told_apart_by_their_addresses) {
    desk_start();
    assert_int_equal(desk_seat_of(desk_plug("xbox-bluetooth", 9)), 0);
    assert_int_equal(desk_seat_of(desk_plug("xbox-bluetooth", 3)), 1);
    desk_restart();
    assert_int_equal(desk_seat_of(desk_plug("xbox-bluetooth", 3)), 1);
}

TEST(a_lone_pad_beside_an_idle_keyboard_is_player_one) {
    desk_start();
    int keyboard = desk_plug("keyboard", 1);
    desk_plug("mouse", 2);
    desk_try_key(keyboard, KEY_F2);
    assert_int_equal(desk_seat_of(desk_plug("xbox360", 3)), 0);
}

TEST(a_pad_picked_up_during_play_on_keys_is_player_two_for_that_once) {
    desk_start();
    int keyboard = desk_plug("keyboard", 1), pad = desk_plug("xbox360", 3);
    assert_int_equal(desk_seat_of(keyboard), 0);
    assert_int_equal(desk_seat_of(pad), 1);
    desk_unplug(pad);
    assert_int_equal(desk_seat_of(desk_plug("xbox360", 3)), 1);
    desk_restart();
    desk_plug("keyboard", 1);
    assert_int_equal(desk_seat_of(desk_plug("xbox360", 3)), 0);
}

TEST(the_owners_keyboard_never_moves_an_encoder) {
    desk_start();
    int encoder = desk_plug("zero-delay", 2);
    assert_int_equal(desk_seat_of(desk_plug("keyboard", 1)), 0);
    assert_int_equal(desk_seat_of(encoder), 0);
}

TEST(two_pads_that_were_each_player_one_do_not_share_the_seat) {
    desk_start();
    assert_int_equal(desk_seat_of(desk_plug("xbox360", 1)), 0);
    desk_restart();
    assert_int_equal(desk_seat_of(desk_plug("snes", 2)), 0);
    assert_int_equal(desk_seat_of(desk_plug("xbox360", 1)), 1);
}

TEST(unplugging_releases_the_buttons_and_holds_the_seat_until_it_is_back) {
    desk_start();
    int first = desk_plug("xbox360", 1), second = desk_plug("xbox360", 2);
    desk_hold(first, CONTROL_A);
    desk_hold(first, CONTROL_LEFT);
    assert_int_equal(desk_tick().lost, 0);
    desk_unplug(first);
    panel_tick_t tick = desk_tick();
    assert_int_equal(desk_seat_moved(tick), PANEL_NONE);
    assert_int_equal(tick.lost, 1);
    assert_int_equal(desk_seat_of(second), 1);
    assert_int_equal(desk_tick().lost, 1);
    first = desk_plug("xbox360", 1);
    assert_int_equal(desk_tick().lost, 0);
    assert_int_equal(desk_seat_of(first), 0);
}

TEST(a_pad_put_back_in_another_port_resumes_in_its_seat) {
    desk_start();
    int first = desk_plug("snes", 1), second = desk_plug("snes", 2);
    assert_int_equal(desk_seat_of(second), 1);
    desk_unplug(first);
    desk_unplug(second);
    second = desk_plug("snes", 5);
    assert_int_equal(desk_tick().lost, 0);
    assert_int_equal(desk_seat_of(second), 1);
}

TEST(a_dual_encoder_put_back_in_another_port_resumes_in_both_seats) {
    for (int side = 0; side < 2; side++) {
        desk_start();
        int slot = desk_plug("xin-mo", 1);
        desk_try_key(slot, side ? 299 : 288);
        desk_unplug(slot);
        slot = desk_plug("xin-mo", 2);
        assert_int_equal(desk_tick().lost, 0);
        assert_int_equal(desk_seat_of(slot), 0);
        assert_int_equal(desk_seat_moved(desk_try_key(slot, 299)), 1);
    }
}

TEST(a_split_encoder_put_back_in_another_port_keeps_its_halves_in_order) {
    for (int side = 0; side < 2; side++) {
        desk_start();
        int halves[] = {desk_plug("xin-mo-split", 1), desk_plug("xin-mo-split", 1)};
        assert_int_equal(desk_seat_of(halves[side]), side);
        desk_unplug(halves[0]);
        desk_unplug(halves[1]);
        int first = desk_plug("xin-mo-split", 2), second = desk_plug("xin-mo-split", 2);
        assert_int_equal(desk_tick().lost, 0);
        assert_int_equal(desk_seat_of(first), 0);
        assert_int_equal(desk_seat_of(second), 1);
    }
}

TEST(a_keyboard_encoder_is_missed_and_a_keyboard_can_stand_in) {
    desk_start();
    int encoder = desk_plug("ipac", 1), keyboard = desk_plug("keyboard", 2);
    desk_try_key(encoder, KEY_A);
    desk_unplug(encoder);
    assert_int_equal(desk_tick().lost, 2);
    encoder = desk_plug("ipac", 1);
    assert_int_equal(desk_tick().lost, 0);
    desk_unplug(encoder);
    assert_int_equal(desk_tick().lost, 2);
    assert_int_equal(desk_try_key(keyboard, KEY_A).lost, 0);
}

TEST(an_unused_device_is_not_missed_and_a_seat_is_not_held_for_ever) {
    desk_start();
    int pad = desk_plug("snes", 1);
    desk_try(pad, CONTROL_A);
    desk_unplug(desk_plug("keyboard", 2));
    desk_unplug(desk_plug("xbox360", 3));
    assert_int_equal(desk_tick().lost, 0);
    desk_unplug(pad);
    assert_int_equal(desk_wait(119 * DESK_SECOND).lost, 1);
    assert_int_equal(desk_wait(2 * DESK_SECOND).lost, 0);
}

TEST(a_fifth_pad_waits_for_a_seat_but_its_coins_count) {
    desk_start();
    int slots[5];
    for (int i = 0; i < 5; i++) {
        slots[i] = desk_plug("snes", i);
    }
    assert_int_equal(desk_seat_of(slots[4]), PANEL_NONE);
    assert_contains(desk_entry(slots[4]).problem, "seats are taken");
    assert_int_equal(desk_try(slots[4], CONTROL_COIN).coins, 1);
    assert_int_equal(desk_seat_of(slots[2]), 2);
    desk_unplug(slots[2]);
    assert_int_equal(desk_tick().lost, 4);
    assert_int_equal(desk_seat_of(slots[4]), 2);
}

TEST(a_swap_from_the_panel_lasts_until_it_is_forgotten) {
    desk_start();
    int keyboard = desk_plug("keyboard", 5), first = desk_plug("zero-delay", 1);
    desk_plug("zero-delay", 2);
    roster_swap_seats(desk.panel, 0, 1);
    assert_int_equal(desk_seat_of(first), 1);
    assert_int_equal(desk_seat_of(keyboard), 0);
    desk_restart();
    first = desk_plug("zero-delay", 1);
    assert_int_equal(desk_seat_of(first), 1);
    assert_int_equal(desk_seat_of(desk_plug("zero-delay", 2)), 0);
    roster_forget(desk.panel);
    assert_int_equal(desk_seat_of(first), 0);
}

TEST(the_two_sides_of_one_encoder_can_be_swapped) {
    const char *kinds[] = {"xin-mo", "ipac", "keyboard"};
    for (int i = 0; i < 3; i++) {
        desk_start();
        desk_plug(kinds[i], 1);
        roster_swap_seats(desk.panel, 0, 1);
        desk_restart();
        desk_check_controls(desk_plug(kinds[i], 1), 1);
    }
}

TEST(two_controllers_can_be_given_one_seat) {
    desk_start();
    assert_false(roster_seat_last_pressed(desk.panel, 0));
    desk_plug("zero-delay", 1);
    desk_try(desk_plug("g923", 2), CONTROL_START);
    assert_true(roster_seat_last_pressed(desk.panel, 0));
    desk_restart();
    int wheel = desk_plug("g923", 2), stick = desk_plug("zero-delay", 1);
    desk_hold(wheel, CONTROL_LEFT);
    desk_hold(stick, CONTROL_B);
    controls_t controls = desk_tick().seats[0];
    assert_int_equal(controls.x, -127);
    assert_int_equal(controls.buttons, BUTTON_B);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
