// The lock, the PIN and the named switches, worked through a real panel.
#include "settings/lock.h"
#include "tests/support/settings_find.h"
#include "tests/support/visit.h"

enum { PANEL, VISITOR };

static void answer(cabinet_fixture_t *arcade, bool yes) {
    assert_screen(arcade, "question");
    if (yes) {
        cabinet_fixture_push(arcade, 0, 1, 0);
    }
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

// A PIN screen's state begins with its digits.
static void enter_pin(cabinet_fixture_t *arcade, const char *pin) {
    for (int place = 0; pin[place]; place++) {
        while (((const char *)arcade->context->own)[place] != pin[place]) {
            cabinet_fixture_push(arcade, 0, 0, -1);
        }
        cabinet_fixture_press(arcade, 0, BUTTON_A);
    }
}

static void hold_combination(cabinet_fixture_t *arcade, int slot) {
    static const int keys[] = {BTN_SOUTH, BTN_EAST, BTN_DPAD_DOWN};
    for (int down = 1; down >= 0; down--) {
        for (int i = 0; i < COUNT_OF(keys); i++) {
            cabinet_fixture_event(arcade, slot, DEVICE_KEY, keys[i], down);
        }
        cabinet_fixture_wait(arcade, down ? 4 * SECOND : SECOND);
    }
}

// As an owner does it: a price, then all that the menu offers. The coin switch is a spare button.
static cabinet_fixture_t *lock_cabinet(const char *pin) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_plug(arcade, PANEL, CABINET_FIXTURE_PAD);
    cabinet_fixture_service_row(arcade, "Play", "Coins per credit");
    cabinet_fixture_push(arcade, 0, 1, 0);
    answer(arcade, true);
    assert_screen(arcade, "coin-switches");
    cabinet_fixture_tap(arcade, PANEL, BTN_DPAD_LEFT);
    cabinet_fixture_tap(arcade, PANEL, BTN_THUMBR);
    cabinet_fixture_tap(arcade, PANEL, BTN_SOUTH);
    assert_screen(arcade, "new-pin");
    if (pin) {
        enter_pin(arcade, pin);
        enter_pin(arcade, "9999");
        enter_pin(arcade, pin);
        assert_screen(arcade, "new-pin");
        enter_pin(arcade, pin);
        answer(arcade, true);
    } else {
        cabinet_fixture_press(arcade, 0, BUTTON_B);
    }
    assert_false(arcade->context->settings.locked);
    assert_contains(arcade->context->message.text, "omnibus-unlock");
    answer(arcade, true);
    assert_screen(arcade, "service");
    cabinet_fixture_wait(arcade, 2 * SECOND);
    visit_restart(arcade);
    cabinet_fixture_plug(arcade, PANEL, CABINET_FIXTURE_PAD);
    cabinet_fixture_wait(arcade, 11 * SECOND);
    return arcade;
}

TEST(a_price_offers_the_lock_and_then_only_the_named_switch_is_a_coin) {
    cabinet_fixture_t *arcade = lock_cabinet("1207");
    const settings_t *settings = &arcade->context->settings;
    assert_true(settings->locked);
    assert_null(lock_warning(settings, 0));
    assert_null(strchr(settings->coin_switches, ','));
    cabinet_fixture_plug(arcade, VISITOR, CABINET_FIXTURE_PAD);
    cabinet_fixture_tap(arcade, PANEL, BTN_SELECT);
    cabinet_fixture_tap(arcade, VISITOR, BTN_SELECT);
    cabinet_fixture_tap(arcade, VISITOR, BTN_THUMBR);
    arcade->held.service_credits = 1;
    arcade->held.quit = true;
    cabinet_fixture_wait(arcade, 1);
    assert_int_equal(cabinet_credits(arcade->cabinet) + arcade->quits, 0);
    cabinet_fixture_tap(arcade, PANEL, BTN_THUMBR);
    assert_int_equal(cabinet_credits(arcade->cabinet), 1);
}

TEST(held_buttons_lead_to_the_pin_but_not_a_visitors_and_not_without_one) {
    cabinet_fixture_t *arcade = lock_cabinet("1207");
    cabinet_fixture_plug(arcade, VISITOR, CABINET_FIXTURE_PAD);
    hold_combination(arcade, VISITOR);
    assert_int_equal(arcade->context->screen->zone, ZONE_ATTRACT);
    hold_combination(arcade, PANEL);
    assert_screen(arcade, "pin");
    enter_pin(arcade, "1207");
    assert_screen(arcade, "service");

    arcade = lock_cabinet(NULL);
    hold_combination(arcade, PANEL);
    assert_int_equal(arcade->context->screen->zone, ZONE_ATTRACT);
    cabinet_fixture_service_key(arcade);
    assert_screen(arcade, "service");
}

TEST(wrong_pins_bring_a_wait_that_leaving_does_not_end) {
    cabinet_fixture_t *arcade = lock_cabinet("1207");
    cabinet_fixture_service_key(arcade);
    for (int attempt = 0; attempt < 3; attempt++) {
        enter_pin(arcade, "1208");
    }
    cabinet_fixture_press(arcade, 0, BUTTON_B);
    assert_screen(arcade, "title");
    cabinet_fixture_service_key(arcade);
    visit_score(arcade, 0, 8);
    assert_int_equal(arcade->context->service.wrong_pins, 3);
    cabinet_fixture_wait(arcade, 15 * SECOND);
    enter_pin(arcade, "1207");
    assert_screen(arcade, "service");
}

TEST(whatever_could_keep_the_owner_out_asks_first_and_names_the_way_back) {
    static const char *const rows[][3] = {{"Cabinet", "Service buttons", "service_combination"},
                                          {"Lock", "Service switch", "service_switch"}};
    for (int turn = 0; turn < 2 * COUNT_OF(rows); turn++) {
        const char *const *row = rows[turn / 2];
        cabinet_fixture_t *arcade = visit_arcade();
        settings_t before = arcade->context->settings;
        cabinet_fixture_plug(arcade, PANEL, CABINET_FIXTURE_PAD);
        cabinet_fixture_service_row(arcade, row[0], row[1]);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        if (cabinet_fixture_shows(arcade, "service-switch")) {
            cabinet_fixture_tap(arcade, PANEL, BTN_THUMBL);
            cabinet_fixture_press(arcade, 0, BUTTON_A);
        }
        assert_contains(arcade->context->message.text, "omnibus-unlock");
        answer(arcade, turn % 2);
        cabinet_fixture_wait(arcade, 2 * SECOND);
        assert_screen(arcade, "service");
        assert_int_equal(settings_same(&before, &arcade->saved_settings, settings_find(row[2])),
                         turn % 2 == 0);
    }
}

TEST(the_pin_can_be_taken_off_again) {
    cabinet_fixture_t *arcade = visit_arcade();
    cabinet_fixture_service_row(arcade, "Lock", "PIN");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    enter_pin(arcade, "0420");
    enter_pin(arcade, "0420");
    answer(arcade, true);
    assert_string_equal(arcade->context->settings.service_pin, "0420");
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    answer(arcade, true);
    assert_false(lock_has_pin(&arcade->context->settings));
}

TEST(a_locked_cabinet_refuses_the_wizard_even_if_the_panel_asks) {
    for (int locked = 0; locked < 2; locked++) {
        cabinet_fixture_t *arcade = visit_arcade();
        arcade->context->settings.locked = locked;
        cabinet_tick(arcade->cabinet, &(panel_tick_t){.wants_wizard = true});
        assert_screen(arcade, locked ? "title" : "wizard");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_price_offers_the_lock_and_then_only_the_named_switch_is_a_coin),
        cmocka_unit_test(held_buttons_lead_to_the_pin_but_not_a_visitors_and_not_without_one),
        cmocka_unit_test(wrong_pins_bring_a_wait_that_leaving_does_not_end),
        cmocka_unit_test(whatever_could_keep_the_owner_out_asks_first_and_names_the_way_back),
        cmocka_unit_test(the_pin_can_be_taken_off_again),
        cmocka_unit_test(a_locked_cabinet_refuses_the_wizard_even_if_the_panel_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
