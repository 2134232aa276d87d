// Parcels, the one press that uses a pick-up, and what each does and is stopped by.
#include "base/count.h"
#include "games/race/rules/items.h"
#include "games/race/rules/pick_ups.h"
#include "games/race/rules/rescue.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static const controls_t rest = {0}, press_b = {.buttons = BUTTON_B};

// Two players at rest on a straight, the first this many nodes behind the second.
static race_fixture_t *start_pair(int behind) {
    game_options_t options = race_fixture_options(race_fixture_track("beach-road"));
    options.seats = 3;
    race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 2);
    race_fixture_place(racing, 0, -20 - behind, 0);
    race_fixture_place(racing, 1, -20, 0);
    race_fixture_hold(racing, rest, 1);
    return racing;
}

static void use(race_fixture_t *racing, int racer, int item) {
    racing->race->play.racers[racer].item = item;
    items_use(racing->race, racer);
}

static int count_uses(const race_fixture_t *racing) {
    int uses = 0;
    const incident_kind_t kinds[] = {INCIDENT_BOOST,  INCIDENT_LAUNCH, INCIDENT_SPILL,
                                     INCIDENT_SHIELD, INCIDENT_THROW,  INCIDENT_THUNDER};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        uses += racing->incidents[kinds[i]][0];
    }
    return uses;
}

TEST(every_press_of_b_does_one_thing_and_nothing_else_uses_a_pick_up) {
    rng_t rng = rng_seed(1, 0);
    race_fixture_t *racing = start_pair(10);
    racer_t *racer = &racing->race->play.racers[0];
    int uses = 0, honks = 0, held = 0;
    for (int tick = 0; tick < 20 * RACE_SECOND; tick++) {
        race_fixture_place(racing, 0, -30, 0);
        if (!racer->item && rng_chance(&rng, 0.05f)) {
            racer->item = 1 + rng_below(&rng, ITEM_KINDS - 1);
        }
        int buttons = rng_chance(&rng, 0.5f) ? BUTTON_A : 0;
        buttons |= rng_chance(&rng, 0.1f) ? BUTTON_B : 0;
        int pressed = buttons & ~held & BUTTON_B;
        uses += pressed && racer->item;
        honks += pressed && !racer->item;
        held = buttons;
        race_fixture_hold(racing, (controls_t){.buttons = (uint8_t)buttons}, 1);
    }
    assert_true(uses > 20 && honks > 20);
    assert_int_equal(count_uses(racing), uses);
    assert_int_equal(racing->incidents[INCIDENT_HORN][0], honks);
}

TEST(a_brake_pedal_is_no_press_and_a_press_during_a_rescue_acts_on_landing) {
    race_fixture_t *racing = start_pair(10);
    racer_t *racer = &racing->race->play.racers[0];
    racer->item = ITEM_SHIELD;
    race_fixture_hold(racing, (controls_t){.brake = 140, .buttons = BUTTON_B}, 5);
    race_fixture_hold(racing, rest, 1);
    racer->rescue = RESCUE_TICKS;
    race_fixture_hold(racing, press_b, 2);
    assert_int_equal(racer->item, ITEM_SHIELD);
    race_fixture_hold(racing, rest, RESCUE_TICKS);
    assert_true(racer->item == ITEM_NONE && racer->bubble > 0);
}

static int drive_through_row(race_fixture_t *racing, float lane) {
    const track_place_t *stop = &race_track(racing->race)->stops[0];
    racer_t *racer = race_fixture_place(racing, 0, stop->node - 2, 9);
    racer->bus.body.position = race_layout_point(race_layout(racing->race), stop->node - 2, lane);
    racer->item = racer->last_stop = 0;
    race_fixture_hold(racing, rest, 10);
    return racer->item;
}

TEST(a_row_spans_the_road_never_runs_out_and_gives_by_place) {
    int given[2] = {0};
    for (int last = 0; last < 2; last++) {
        race_fixture_t *racing = start_pair(10);
        for (int i = 1; i < GAME_MAX_BUSES && last; i++) {
            racing->race->play.racers[i].fate = FATE_FINISHED;
            racing->race->play.racers[i].rescue = INT32_MAX / 2;
        }
        for (int lane = -70; lane <= 70; lane += 2) {
            given[last] |= 1 << drive_through_row(racing, (float)lane);
        }
    }
    int common = 1 << ITEM_BOOST | 1 << ITEM_SHIELD | 1 << ITEM_BREAD;
    assert_int_equal(given[0], common | 1 << ITEM_OIL);
    assert_int_equal(given[1], common | 1 << ITEM_MISSILE | 1 << ITEM_STORM);
}

TEST(oil_spins_the_next_bus_over_it_but_not_one_that_steers_round) {
    for (int aside = 0; aside < 2; aside++) {
        race_fixture_t *racing = start_pair(10);
        use(racing, 1, ITEM_OIL);
        race_fixture_hold(racing, rest, 5);
        race_fixture_place(racing, 1, 0, 0);
        race_fixture_place(racing, 0, -26, 7)->bus.body.position.y += aside ? 45 : 0;
        race_fixture_hold(racing, rest, 30);
        assert_int_equal(racing->incidents[INCIDENT_SLIP][0], !aside);
        assert_int_equal(racing->incidents[INCIDENT_SLIP][1], 0);
    }
}

TEST(a_shield_stops_one_missile_loaf_or_storm_and_runs_out_unused) {
    const int items[] = {ITEM_MISSILE, ITEM_BREAD, ITEM_STORM};
    for (int i = 0; i < 2 * COUNT_OF(items); i++) {
        race_fixture_t *racing = start_pair(15);
        const racer_t *victim = &racing->race->play.racers[1];
        bool shielded = i % 2;
        use(racing, 1, shielded ? ITEM_SHIELD : ITEM_NONE);
        use(racing, 0, items[i / 2]);
        race_fixture_hold(racing, rest, RACE_SECOND);
        assert_int_equal(victim->spin != 0 || victim->mobbed > 0 || items_raining(victim),
                         !shielded);
        assert_int_equal(racing->incidents[INCIDENT_BLOCK][1], shielded);
        assert_int_equal(victim->bubble, 0);
    }
    race_fixture_t *racing = start_pair(15);
    use(racing, 0, ITEM_SHIELD);
    race_fixture_hold(racing, rest, ITEMS_BUBBLE_TICKS);
    assert_int_equal(racing->race->play.racers[0].bubble, 0);
}

TEST(a_horn_shakes_off_bread_and_sets_off_a_missile_that_is_close) {
    race_fixture_t *racing = start_pair(-20);
    const racer_t *racer = &racing->race->play.racers[0];
    use(racing, 1, ITEM_BREAD);
    race_fixture_hold(racing, rest, 2 * RACE_SECOND);
    assert_true(racer->mobbed == 1);
    race_fixture_hold(racing, press_b, RACE_SECOND / 2);
    assert_true(racer->mobbed == 0);
    for (int timely = 1; timely >= 0; timely--) {
        use(racing, 1, ITEM_MISSILE);
        race_fixture_hold(racing, rest, timely ? 22 : 2);
        race_fixture_hold(racing, press_b, RACE_SECOND);
        assert_int_equal(racing->incidents[INCIDENT_BLAST][0], !timely);
    }
}

TEST(a_storm_slows_only_those_ahead_and_a_boost_outruns_it) {
    for (int boosted = 0; boosted < 2; boosted++) {
        race_fixture_t *racing = start_pair(-10);
        use(racing, 1, ITEM_STORM);
        race_fixture_hold(racing, rest, ITEMS_WARNING_TICKS);
        const racer_t *racer = race_fixture_place(racing, 0, -45, 8);
        race_fixture_place(racing, 1, 20, 0);
        use(racing, 0, boosted ? ITEM_BOOST : ITEM_NONE);
        race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, 40);
        assert_true(boosted ? racer_speed(racer) > 11 : racer_speed(racer) < 6.5f);
        assert_int_equal(racing->race->play.racers[1].storm, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_of_b_does_one_thing_and_nothing_else_uses_a_pick_up),
        cmocka_unit_test(a_brake_pedal_is_no_press_and_a_press_during_a_rescue_acts_on_landing),
        cmocka_unit_test(a_row_spans_the_road_never_runs_out_and_gives_by_place),
        cmocka_unit_test(oil_spins_the_next_bus_over_it_but_not_one_that_steers_round),
        cmocka_unit_test(a_shield_stops_one_missile_loaf_or_storm_and_runs_out_unused),
        cmocka_unit_test(a_horn_shakes_off_bread_and_sets_off_a_missile_that_is_close),
        cmocka_unit_test(a_storm_slows_only_those_ahead_and_a_boost_outruns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
