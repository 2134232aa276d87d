// Pigeons, the horn, bus stops and what they give.
#include "games/race/items.h"
#include "games/race/pigeons.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static const controls_t go = {.buttons = BUTTON_A};

static depot_t *start_with(int buses, int pigeons) {
    game_options_t options = depot_options(depot_track("beach-road"));
    options.trackers = pigeons;
    return depot_start_clear(options, (game_host_t){0}, buses);
}

static void double_tap(depot_t *depot, uint8_t button, int gap) {
    for (int tap = 0; tap < 2; tap++) {
        depot_hold(depot, (controls_t){0}, gap);
        depot_hold(depot, (controls_t){.buttons = button}, 4);
    }
}

static int pigeons_near(const depot_t *depot, int racer) {
    return flock_count_near(&depot->race->pigeons->flock,
                            depot->race->play.racers[racer].bus.body.position, 200);
}

TEST(pigeons_mob_the_leader_alone_and_slow_it) {
    depot_t *depot = start_with(2, 200);
    const racer_t *racers = depot->race->play.racers;
    depot_place(depot, 1, 60, 0);
    depot_hold(depot, (controls_t){0}, 12 * RACE_SECOND);
    assert_true(pigeons_near(depot, 1) > 20 && pigeons_near(depot, 0) == 0);
    assert_true(racers[1].mobbed > 0 && racers[0].mobbed == 0);

    depot = start_with(1, 200);
    depot_hold(depot, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(depot->events.sound.drones[DRONE_FLOCK].level > 0.5f);
    depot_hold(depot, go, 1);
    assert_true(racer_speed(&depot->race->play.racers[0]) < 0.085f);
}

TEST(pigeons_leave_the_stragglers_alone_once_the_race_is_won) {
    depot_t *depot = start_with(2, 200);
    depot_place(depot, 1, 100, 0)->fate = FATE_FINISHED;
    depot_hold(depot, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(depot->race->play.racers[0].mobbed == 0 && pigeons_near(depot, 0) == 0);
}

TEST(a_double_tap_of_the_brake_scatters_them_but_not_again_at_once) {
    depot_t *depot = start_with(1, 200);
    depot_hold(depot, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(pigeons_near(depot, 0) > 50);
    double_tap(depot, BUTTON_B, 4);
    assert_true(depot_heard(depot, CUE_HORN) && depot_heard(depot, CUE_FLUTTER));
    depot_hold(depot, (controls_t){0}, RACE_SECOND);
    assert_int_equal(pigeons_near(depot, 0), 0);
    assert_true(depot->race->play.racers[0].mobbed == 0);

    depot_hold(depot, (controls_t){0}, 2 * RACE_SECOND);
    depot_hold(depot, (controls_t){.buttons = BUTTON_D}, 1);
    assert_int_equal(depot->incidents[INCIDENT_HORN][0], 2);
    assert_int_equal(depot->incidents[INCIDENT_SCATTER][0], 1);
}

static int call_at_stop(depot_t *depot) {
    const track_place_t *stop = &race_track(depot->race)->stops[0];
    racer_t *racer = depot_place(depot, 0, stop->node, 0);
    racer->item = ITEM_NONE;
    depot->race->play.stop_waits[0] = 0;
    racer->bus.body.position = stop->position;
    depot_hold(depot, (controls_t){0}, 1);
    return racer->item;
}

TEST(a_stop_gives_the_leader_boosts_and_the_rest_missiles_too) {
    for (int behind = 0; behind < 2; behind++) {
        depot_t *depot = start_with(2, 0);
        depot_place(depot, 1, behind ? 500 : -30, 0);
        call_at_stop(depot);
        int given = 0;
        for (int call = 0; call < 20; call++) {
            given |= 1 << call_at_stop(depot);
        }
        assert_int_equal(given, 1 << ITEM_BOOST | behind << ITEM_MISSILE);
        assert_true(depot_heard(depot, CUE_PICK_UP));
    }
}

TEST(a_boost_takes_a_quick_double_tap_and_passes_top_speed) {
    depot_t *depot = start_with(1, 0);
    racer_t *racer = depot_place(depot, 0, -45, 0);
    racer->item = ITEM_BOOST;
    double_tap(depot, BUTTON_A, RACE_SECOND / 2);
    assert_int_equal(racer->item, ITEM_BOOST);
    depot_hold(depot, (controls_t){0}, RACE_SECOND / 2);
    double_tap(depot, BUTTON_A, 4);
    assert_int_equal(racer->item, ITEM_NONE);
    depot_hold(depot, go, ITEMS_BOOST_TICKS - 10);
    assert_true(racer_speed(racer) > 12 && depot_heard(depot, CUE_BOOST));
    assert_true(depot->events.sound.drones[DRONE_THRUST].level > 0);
}

TEST(a_missile_homes_on_the_bus_ahead_and_spins_it_once_round) {
    game_options_t options = depot_options(depot_track("beach-road"));
    options.seats = 3;
    depot_t *depot = depot_start_clear(options, (game_host_t){0}, 2);
    racer_t *racer = depot_place(depot, 0, -35, 0);
    const racer_t *victim = depot_place(depot, 1, -10, 0);
    float heading = victim->bus.heading;
    racer->bus.heading = 0.8f;
    racer->item = ITEM_MISSILE;
    depot_hold(depot, (controls_t){0}, 1);
    depot_hold(depot, (controls_t){.buttons = BUTTON_C}, RACE_SECOND);
    assert_true(depot_heard(depot, CUE_MISSILE) && depot_heard(depot, CUE_EXPLOSION));
    assert_int_equal(depot->incidents[INCIDENT_BLAST][0], 0);
    assert_int_equal(depot->incidents[INCIDENT_BLAST][1], 1);
    assert_true(depot->rumble[1] == 1 && victim->spin != 0);
    depot_hold(depot, (controls_t){0}, 2 * RACE_SECOND);
    assert_near(angle_between(victim->bus.heading, heading), 0, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pigeons_mob_the_leader_alone_and_slow_it),
        cmocka_unit_test(pigeons_leave_the_stragglers_alone_once_the_race_is_won),
        cmocka_unit_test(a_double_tap_of_the_brake_scatters_them_but_not_again_at_once),
        cmocka_unit_test(a_stop_gives_the_leader_boosts_and_the_rest_missiles_too),
        cmocka_unit_test(a_boost_takes_a_quick_double_tap_and_passes_top_speed),
        cmocka_unit_test(a_missile_homes_on_the_bus_ahead_and_spins_it_once_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
