// Pigeons, the horn and the missile, and the first rules' double taps and bus stops.
#include "games/race/rules/items.h"
#include "games/race/rules/pigeons.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static const controls_t go = {.buttons = BUTTON_A};

static race_fixture_t *start_under(int rules, int buses, int pigeons) {
    game_options_t options = race_fixture_options(race_fixture_track("beach-road"));
    options.trackers = pigeons;
    options.rules = rules;
    return race_fixture_start_clear(options, (game_host_t){0}, buses);
}

static race_fixture_t *start_with(int buses, int pigeons) {
    return start_under(2, buses, pigeons);
}

static void double_tap(race_fixture_t *racing, uint8_t button, int gap) {
    for (int tap = 0; tap < 2; tap++) {
        race_fixture_hold(racing, (controls_t){0}, gap);
        race_fixture_hold(racing, (controls_t){.buttons = button}, 4);
    }
}

static int pigeons_near(const race_fixture_t *racing, int racer) {
    return flock_count_near(&racing->race->pigeons,
                            racing->race->play.racers[racer].bus.body.position, 200);
}

TEST(pigeons_mob_the_leader_alone_and_slow_it) {
    race_fixture_t *racing = start_with(2, 200);
    const racer_t *racers = racing->race->play.racers;
    race_fixture_place(racing, 1, 60, 0);
    race_fixture_hold(racing, (controls_t){0}, 12 * RACE_SECOND);
    assert_true(pigeons_near(racing, 1) > 20 && pigeons_near(racing, 0) == 0);
    assert_true(racers[1].mobbed > 0 && racers[0].mobbed == 0);

    racing = start_with(1, 200);
    race_fixture_hold(racing, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(racing->events.sound.drones[DRONE_FLOCK].level > 0.5f);
    race_fixture_hold(racing, go, 1);
    assert_true(racer_speed(&racing->race->play.racers[0]) < 0.085f);
}

TEST(pigeons_leave_the_stragglers_alone_once_the_race_is_won) {
    race_fixture_t *racing = start_with(2, 200);
    race_fixture_place(racing, 1, 100, 0)->fate = FATE_FINISHED;
    race_fixture_hold(racing, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(racing->race->play.racers[0].mobbed == 0 && pigeons_near(racing, 0) == 0);
}

TEST(a_double_tap_of_the_brake_scatters_them_but_not_again_at_once) {
    race_fixture_t *racing = start_under(1, 1, 200);
    race_fixture_hold(racing, (controls_t){0}, 8 * RACE_SECOND);
    assert_true(pigeons_near(racing, 0) > 50);
    double_tap(racing, BUTTON_B, 4);
    assert_true(race_fixture_heard(racing, CUE_HORN) && race_fixture_heard(racing, CUE_FLUTTER));
    race_fixture_hold(racing, (controls_t){0}, RACE_SECOND);
    assert_int_equal(pigeons_near(racing, 0), 0);
    assert_true(racing->race->play.racers[0].mobbed == 0);

    race_fixture_hold(racing, (controls_t){0}, 2 * RACE_SECOND);
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_D}, 1);
    assert_int_equal(racing->incidents[INCIDENT_HORN][0], 2);
    assert_int_equal(racing->incidents[INCIDENT_SCATTER][0], 1);
}

static int call_at_stop(race_fixture_t *racing) {
    const track_place_t *stop = &race_track(racing->race)->stops[0];
    racer_t *racer = race_fixture_place(racing, 0, stop->node, 0);
    racer->item = ITEM_NONE;
    racing->race->play.stop_waits[0] = 0;
    racer->bus.body.position = stop->position;
    race_fixture_hold(racing, (controls_t){0}, 1);
    return racer->item;
}

TEST(a_stop_gives_the_leader_boosts_and_the_rest_missiles_too) {
    for (int behind = 0; behind < 2; behind++) {
        race_fixture_t *racing = start_under(1, 2, 0);
        race_fixture_place(racing, 1, behind ? 500 : -30, 0);
        call_at_stop(racing);
        int given = 0;
        for (int call = 0; call < 20; call++) {
            given |= 1 << call_at_stop(racing);
        }
        assert_int_equal(given, 1 << ITEM_BOOST | behind << ITEM_MISSILE);
        assert_true(race_fixture_heard(racing, CUE_PICK_UP));
    }
}

TEST(a_boost_takes_a_quick_double_tap_and_passes_top_speed) {
    race_fixture_t *racing = start_under(1, 1, 0);
    racer_t *racer = race_fixture_place(racing, 0, -45, 0);
    racer->item = ITEM_BOOST;
    double_tap(racing, BUTTON_A, RACE_SECOND / 2);
    assert_int_equal(racer->item, ITEM_BOOST);
    race_fixture_hold(racing, (controls_t){0}, RACE_SECOND / 2);
    double_tap(racing, BUTTON_A, 4);
    assert_int_equal(racer->item, ITEM_NONE);
    race_fixture_hold(racing, go, ITEMS_BOOST_TICKS - 10);
    assert_true(racer_speed(racer) > 12 && race_fixture_heard(racing, CUE_BOOST));
    assert_true(racing->events.sound.drones[DRONE_THRUST].level > 0);
}

TEST(a_missile_homes_on_the_bus_ahead_and_spins_it_once_round) {
    game_options_t options = race_fixture_options(race_fixture_track("beach-road"));
    options.seats = 3;
    race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 2);
    racer_t *racer = race_fixture_place(racing, 0, -35, 0);
    const racer_t *victim = race_fixture_place(racing, 1, -10, 0);
    float heading = victim->bus.heading;
    racer->bus.heading = 0.8f;
    racer->item = ITEM_MISSILE;
    race_fixture_hold(racing, (controls_t){0}, 1);
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_C}, RACE_SECOND);
    assert_true(race_fixture_heard(racing, CUE_MISSILE) &&
                race_fixture_heard(racing, CUE_EXPLOSION));
    assert_int_equal(racing->incidents[INCIDENT_BLAST][0], 0);
    assert_int_equal(racing->incidents[INCIDENT_BLAST][1], 1);
    assert_true(racing->rumble[1] == 1 && victim->spin != 0);
    race_fixture_hold(racing, (controls_t){0}, 2 * RACE_SECOND);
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
