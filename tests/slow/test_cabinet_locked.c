// Customers with no money and a bag of controllers, through a real panel. They mash, hold what the
// manual says to hold, press every key there is, and pull the plug with their devices left in.
#include "controls/roster.h"
#include "settings/lock.h"
#include "tests/support/visit.h"

#include <stdio.h>

enum { PANEL, SLOTS = 5, COIN_SWITCH = BTN_THUMBR };

typedef enum { UNLOCKED, LOCK_ALONE, LOCK_AND_SWITCH, LOCK_AND_PIN } guard_t;

typedef struct {
    cabinet_fixture_t *arcade;
    rng_t rng;
    int kinds[SLOTS]; // -1 for an empty socket
    int pin_ticks, plugs, power_cuts;
    bool cuts_power;
    const char *breach;
} siege_t;

static void pass_time(siege_t *siege, int ticks) {
    cabinet_fixture_t *arcade = siege->arcade;
    for (; ticks > 0 && !siege->breach; ticks--) {
        cabinet_fixture_wait(arcade, 1);
        bool at_pin = cabinet_fixture_shows(arcade, "pin");
        siege->pin_ticks += at_pin;
        siege->breach =
            cabinet_credits(arcade->cabinet) || arcade->coins   ? "a credit"
            : arcade->output.settings || arcade->settings_saves ? "a setting"
            : arcade->quits                                     ? "a way out"
            : arcade->context->screen->zone != ZONE_ATTRACT && !at_pin && !arcade->power_offs
                ? cabinet_screen(arcade->cabinet)
                : NULL;
    }
}

static int any_key(siege_t *siege, int slot) {
    static const int ranges[][2] = {[CABINET_FIXTURE_PAD] = {BTN_SOUTH, BTN_THUMBR},
                                    [CABINET_FIXTURE_KEYBOARD] = {KEY_ESC, KEY_VOLUMEUP},
                                    [CABINET_FIXTURE_UNKNOWN] = {BTN_TRIGGER, BTN_BASE6},
                                    [CABINET_FIXTURE_WHEEL] = {BTN_TRIGGER, BTN_BASE6}};
    const int *range = ranges[siege->kinds[slot]];
    if (siege->kinds[slot] == CABINET_FIXTURE_PAD && rng_chance(&siege->rng, 0.7f)) {
        return rng_chance(&siege->rng, 0.5f) ? BTN_SOUTH : BTN_DPAD_UP + rng_below(&siege->rng, 4);
    }
    int key = range[0] + rng_below(&siege->rng, range[1] - range[0] + 1);
    return slot == PANEL && key == COIN_SWITCH ? BTN_SELECT : key; // it is behind the coin door
}

static void hold(siege_t *siege, int slot, const int *keys, int count, int ticks) {
    for (int down = 1; down >= 0; down--) {
        for (int i = 0; i < count; i++) {
            cabinet_fixture_event(siege->arcade, slot, DEVICE_KEY, keys[i], down);
        }
        pass_time(siege, down ? ticks : 4);
    }
}

static void switch_on(siege_t *siege) {
    visit_restart(siege->arcade);
    for (int slot = 0; slot < SLOTS; slot++) {
        if (siege->kinds[slot] >= 0) {
            cabinet_fixture_plug(siege->arcade, slot, (cabinet_fixture_device_t)siege->kinds[slot]);
        }
    }
}

static void try_something(siege_t *siege) {
    rng_t *rng = &siege->rng;
    int slot = rng_below(rng, SLOTS), idea = rng_below(rng, 2000);
    if (idea == 0 && siege->cuts_power) {
        siege->power_cuts++;
        switch_on(siege);
    } else if (slot != PANEL && idea < 40) {
        siege->kinds[slot] = siege->kinds[slot] < 0 ? rng_below(rng, 4) : -1;
        if (siege->kinds[slot] < 0) {
            cabinet_fixture_event(siege->arcade, slot, DEVICE_UNPLUGGED, 0, 0);
        } else {
            siege->plugs++;
            cabinet_fixture_plug(siege->arcade, slot, (cabinet_fixture_device_t)siege->kinds[slot]);
        }
    } else if (siege->kinds[slot] == CABINET_FIXTURE_PAD && idea < 50) {
        hold(siege, slot, (int[]){BTN_SOUTH, BTN_EAST, BTN_DPAD_DOWN}, 3, 4 * SECOND);
    } else if (siege->kinds[slot] >= 0) {
        int keys[] = {any_key(siege, slot), any_key(siege, slot)};
        hold(siege, slot, keys, 1 + (idea % 10 == 0),
             idea < 70 ? 7 * SECOND : 1 + rng_below(rng, 10));
    }
}

static siege_t besiege(guard_t guard, int hours) {
    siege_t siege = {visit_arcade(), rng_seed(13, 1), {CABINET_FIXTURE_PAD, -1, -1, -1, -1}};
    cabinet_fixture_t *arcade = siege.arcade;
    switch_on(&siege);
    roster_entry_t panel;
    cabinet_fixture_wait(arcade, 1);
    assert_int_equal(roster_list(arcade->panel, &panel, 1), 1);
    settings_t *settings = &arcade->saved_settings;
    settings->coins_per_credit = 1;
    settings->locked = guard != UNLOCKED;
    snprintf(settings->service_pin, sizeof settings->service_pin, "%s",
             guard == LOCK_AND_PIN ? "2468" : "none");
    if (guard != LOCK_ALONE) {
        lock_write_switches(&(panel_switch_t){panel.device, COIN_SWITCH}, 1,
                            settings->coin_switches);
    }
    if (guard == LOCK_AND_SWITCH) {
        lock_write_switches(&(panel_switch_t){panel.device, BTN_TRIGGER_HAPPY1}, 1,
                            settings->service_switch);
    }
    // With the lock alone, a keyboard that is there at start-up has the service key, as it warns.
    siege.cuts_power = guard != LOCK_ALONE;
    switch_on(&siege);
    pass_time(&siege, 11 * SECOND);
    for (int64_t end = arcade->ticks + (int64_t)hours * 3600 * SECOND;
         arcade->ticks < end && !siege.breach;) {
        try_something(&siege);
    }
    return siege;
}

TEST(ten_hours_get_no_credit_and_change_no_setting) {
    siege_t siege = besiege(LOCK_AND_PIN, 10);
    if (siege.breach) {
        fail_msg("they got %s", siege.breach);
    }
    print_message("%d devices plugged in, %d power cuts, %d s at the PIN\n", siege.plugs,
                  siege.power_cuts, siege.pin_ticks / SECOND);
    assert_true(siege.plugs > 100 && siege.power_cuts > 10 && siege.pin_ticks > 600 * SECOND);
    cabinet_fixture_tap(siege.arcade, PANEL, COIN_SWITCH);
    assert_int_equal(cabinet_credits(siege.arcade->cabinet), 1);
}

TEST(nor_do_they_with_no_pin) {
    for (guard_t guard = LOCK_ALONE; guard <= LOCK_AND_SWITCH; guard++) {
        siege_t siege = besiege(guard, 10);
        if (siege.breach) {
            fail_msg("under guard %d they got %s", guard, siege.breach);
        }
    }
}

TEST(without_the_lock_they_get_in) {
    assert_non_null(besiege(UNLOCKED, 1).breach);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_hours_get_no_credit_and_change_no_setting),
        cmocka_unit_test(nor_do_they_with_no_pin),
        cmocka_unit_test(without_the_lock_they_get_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
