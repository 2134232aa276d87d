// Buses, their controls, and what they run into.
#include "base/count.h"
#include "games/race/rules/driver.h"
#include "games/race/rules/driving.h"
#include "games/race/rules/fence.h"
#include "games/race/rules/versions.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

// Beach Road's first nodes are on a long straight that runs to the right, with a ramp.
static const track_t *beach(void) {
    return race_fixture_track("beach-road");
}

static race_fixture_t *start_with(int buses) {
    return race_fixture_start_clear(race_fixture_options(beach()), (game_host_t){0}, buses);
}

static const controls_t go = {.buttons = BUTTON_A};
static const controls_t pull_back = {.y = CONTROLS_STICK_MAX, .buttons = BUTTON_A};

TEST(nothing_moves_before_the_green_light) {
    race_fixture_t *racing =
        race_fixture_start(race_fixture_options(beach()), (game_host_t){0}, BOT_GOOD);
    while (racing->race->play.phase == PHASE_COUNTDOWN) {
        assert_false(race_fixture_heard(racing, CUE_GO));
        race_fixture_hold(racing, go, 1);
        assert_true(racing->events.sound.drones[DRONE_ENGINE].level > 0);
        for (int i = 0; i < GAME_MAX_BUSES; i++) {
            assert_true(racer_speed(&racing->race->play.racers[i]) == 0);
        }
    }
    assert_true(race_fixture_heard(racing, CUE_COUNT_DOWN) && race_fixture_heard(racing, CUE_GO));
    race_fixture_hold(racing, go, 1);
    assert_true(racer_speed(&racing->race->play.racers[0]) > 0);
    assert_string_equal(racing->events.sound.tune, "race");
}

static vec2_t end_of_test_drive(int model) {
    race_fixture_t *racing = start_with(1);
    racing->race->play.entrants[0].model = model;
    const racer_t *racer = race_fixture_place(racing, 0, -30, 4);
    race_fixture_hold(racing, go, 40);
    race_fixture_hold(racing, pull_back, 45);
    race_fixture_hold(racing, (controls_t){.x = CONTROLS_STICK_MAX, .buttons = BUTTON_A}, 25);
    return racer->bus.body.position;
}

TEST(every_bus_handles_differently) {
    vec2_t ends[FLEET_MODELS];
    for (int model = 0; model < FLEET_MODELS; model++) {
        ends[model] = end_of_test_drive(model);
        for (int other = 0; other < model; other++) {
            assert_true(vec2_distance(ends[model], ends[other]) > 3);
        }
    }
}

TEST(the_city_bus_and_the_coach_have_the_two_standard_brakes) {
    const float expected[] = {[FLEET_CITY] = 5 - 0.1f, [FLEET_COACH] = 5 * 0.98f};
    for (int model = FLEET_CITY; model <= FLEET_COACH; model++) {
        for (int doubled = 0; doubled < 2; doubled++) {
            race_fixture_t *racing = start_with(1);
            racing->race->play.entrants[0].model = model;
            const racer_t *racer = race_fixture_place(racing, 0, -30, doubled ? 10 : 5);
            race_fixture_hold(racing, pull_back, 1);
            float extra = !doubled ? 0 : model == FLEET_CITY ? 5 : expected[model];
            assert_near(racer_speed(racer), (expected[model] + extra) * 0.995f, 1e-3);
        }
    }
}

TEST(analogue_controls_act_in_proportion) {
    race_fixture_t *racing = start_with(1);
    racing->race->play.entrants[0].steering = STEERING_CLASSIC;
    const racer_t *racer = race_fixture_place(racing, 0, -30, 0);
    race_fixture_hold(racing, (controls_t){.go = 51}, 1);
    assert_near(racer_speed(racer), 0.02 * 0.995, 1e-5);
    race_fixture_hold(racing, (controls_t){.x = 40}, 10);
    float gentle = racer->input.turn;
    race_fixture_hold(racing, (controls_t){.x = 120}, 10);
    assert_true(gentle > 0);
    assert_near(racer->input.turn, 3 * gentle, 1e-4);
}

TEST(point_and_go_turns_the_bus_to_face_the_stick) {
    race_fixture_t *racing = start_with(1);
    racing->race->play.entrants[0].steering = STEERING_POINT;
    const racer_t *racer = race_fixture_place(racing, 0, -30, 0);
    race_fixture_hold(racing, (controls_t){.y = -CONTROLS_STICK_MAX}, RACE_SECOND);
    assert_near(racer->bus.heading, -ANGLE_PI / 2, 0.05);
}

TEST(only_the_first_rules_helped_steering_takes_a_bend_by_itself) {
    for (int i = 0; i < 2 * STEERING_STYLES; i++) {
        game_options_t options = race_fixture_options(beach());
        options.rules = 1 + i % 2;
        race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 1);
        racing->race->play.entrants[0].steering = i / 2;
        race_fixture_hold(racing, go, 12 * RACE_SECOND);
        const racer_t *racer = &racing->race->play.racers[0];
        assert_int_equal(racer->grass_samples < racer->wheel_samples / 10,
                         options.rules == 1 && i / 2 == STEERING_HELPED);
    }
}

// How far past the road's direction the bus swings with the stick held right for that long.
static float swing(int steering, int ticks) {
    race_fixture_t *racing = start_with(1);
    racing->race->play.entrants[0].steering = steering;
    const racer_t *racer = race_fixture_place(racing, 0, -45, 2);
    race_fixture_hold(racing, (controls_t){.x = CONTROLS_STICK_MAX}, ticks);
    return racer->bus.heading;
}

TEST(helped_steering_is_the_default_and_stops_over_steer_but_yields_to_a_held_stick) {
    assert_int_equal(start_with(1)->race->play.entrants[0].steering, STEERING_HELPED);
    assert_true(swing(STEERING_CLASSIC, 20) > 45 * ANGLE_DEGREE);
    assert_near(swing(STEERING_HELPED, 20), 12 * ANGLE_DEGREE, 8 * ANGLE_DEGREE);
    assert_true(swing(STEERING_HELPED, 100) > 60 * ANGLE_DEGREE);
}

TEST(each_steering_brakes_by_the_stick_or_a_pedal_and_never_by_b) {
    const struct {
        int steering;
        controls_t controls;
        float brake;
    } cases[] = {{STEERING_HELPED, {.y = 127, .buttons = BUTTON_A}, 1},
                 {STEERING_CLASSIC, {.x = 90, .y = 90, .buttons = BUTTON_A}, 1},
                 {STEERING_CLASSIC, {.x = 120, .y = 40, .buttons = BUTTON_A}, 0},
                 {STEERING_POINT, {.x = -127, .buttons = BUTTON_A}, 1},
                 {STEERING_POINT, {.y = 127, .buttons = BUTTON_A}, 0},
                 {STEERING_HELPED, {.brake = 255, .buttons = BUTTON_B}, 1},
                 {STEERING_HELPED, {.buttons = BUTTON_A | BUTTON_B}, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        race_fixture_t *racing = start_with(1);
        racing->race->play.entrants[0].steering = cases[i].steering;
        const racer_t *racer = race_fixture_place(racing, 0, -30, 6);
        race_fixture_hold(racing, cases[i].controls, 1);
        assert_near(racer->input.brake, cases[i].brake, 1e-6);
        assert_near(racer->input.throttle, 1 - cases[i].brake, 1e-6);
    }
}

TEST(a_bus_in_anothers_slipstream_gains_on_it) {
    float speeds[2];
    for (int behind = 0; behind < 2; behind++) {
        game_options_t options = race_fixture_options(beach());
        options.seats = 3;
        race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 2);
        racer_t *racer = race_fixture_place(racing, 0, -45, 6);
        race_fixture_place(racing, 1, -35, 7);
        racer->bus.body.position.y += behind ? 0 : 50;
        race_fixture_hold(racing, go, 40);
        speeds[behind] = racer_speed(racer);
    }
    assert_true(speeds[1] > speeds[0] + 0.5f);
}

TEST(a_rival_eases_off_when_ahead_and_hurries_when_behind) {
    float covered[2];
    for (int ahead = 0; ahead < 2; ahead++) {
        race_fixture_t *racing = start_with(2);
        race_fixture_place(racing, 0, ahead ? -150 : 150, 0);
        racer_t *rival = race_fixture_place(racing, 1, -45, 5);
        race_fixture_hold(racing, (controls_t){0}, 2 * RACE_SECOND);
        covered[ahead] = rival->progress.distance + 45;
    }
    assert_true(covered[0] > 1.4f * covered[1]);
}

TEST(each_wheel_feels_the_grass_and_so_does_the_player) {
    race_fixture_t *racing = start_with(1);
    racer_t *racer = race_fixture_place(racing, 0, -30, 6);
    racer->bus.body.position.y += beach()->nodes[0].half_width;
    race_fixture_hold(racing, go, 10);
    assert_int_equal(racer->input.wheels_on_grass, 2);
    assert_true(racer_speed(racer) < 5 && racing->rumble[0] > 0);
}

TEST(a_ramp_throws_a_fast_bus_over_another_but_not_a_slow_one) {
    race_fixture_t *racing = start_with(2);
    const track_place_t *ramp = &beach()->ramps[0];
    racer_t *racer = race_fixture_place(racing, 0, ramp->node - 1, 1);
    race_fixture_place(racing, 1, -30, 0);
    race_fixture_hold(racing, (controls_t){0}, RACE_SECOND);
    assert_int_equal(racing->incidents[INCIDENT_JUMP][0], 0);

    race_fixture_place(racing, 0, ramp->node - 1, 9);
    const racer_t *under = race_fixture_place(racing, 1, ramp->node + 4, 0);
    race_fixture_hold(racing, go, 10);
    assert_true(racer_airborne(racer) && race_fixture_heard(racing, CUE_JUMP));
    race_fixture_hold(racing, go, 35);
    assert_true(!racer_airborne(racer) && race_fixture_heard(racing, CUE_LAND) &&
                racing->rumble[0] > 0);
    assert_true(racer->progress.distance > under->progress.distance);
    assert_int_equal(racing->incidents[INCIDENT_BUMP][0], 0);
}

static float speed_given_by_a_shove(int model) {
    race_fixture_t *racing = start_with(2);
    racing->race->play.entrants[0].model = model;
    racing->race->play.entrants[1].model = FLEET_CITY;
    const racer_t *racer = race_fixture_place(racing, 0, -30, 6);
    const racer_t *other = race_fixture_place(racing, 1, -27, 0);
    race_fixture_hold(racing, (controls_t){0}, 5);
    assert_true(race_fixture_heard(racing, CUE_BUMP) && racing->rumble[0] > 0);
    assert_true(racer_speed(racer) < racer_speed(other));
    return racer_speed(other);
}

TEST(buses_shove_and_heavy_ones_shove_harder) {
    assert_true(speed_given_by_a_shove(FLEET_DECKER) > 1.3f * speed_given_by_a_shove(FLEET_ROCKET));
}

TEST(the_fence_holds_a_bus_at_any_speed_and_angle) {
    rng_t rng = rng_seed(1, 0);
    race_fixture_t *racing = start_with(1);
    for (int attempt = 0; attempt < 100; attempt++) {
        racer_t *racer = race_fixture_place(racing, 0, rng_below(&rng, beach()->node_count), 0);
        racer->rescue = 0;
        racer->boost = RACE_SECOND;
        racer->bus.heading = rng_range(&rng, -ANGLE_PI, ANGLE_PI);
        racer->bus.body.velocity = angle_polar(racer->bus.heading, 15);
        for (int tick = 0; tick < RACE_SECOND; tick++) {
            race_fixture_hold(racing, go, 1);
            assert_true(track_edge_distance(beach(), racer->bus.body.position) < FENCE_NEAR);
        }
    }
    assert_true(racing->incidents[INCIDENT_BUMP][0] > 50);
}

TEST(a_bus_nosed_into_the_fence_is_turned_along_the_road) {
    race_fixture_t *racing = start_with(1);
    racer_t *racer = race_fixture_place(racing, 0, -30, 0);
    racer->bus.heading = ANGLE_PI / 2;
    racer->bus.body.position.y += beach()->nodes[0].half_width + 15;
    race_fixture_hold(racing, go, 3 * RACE_SECOND / 2);
    assert_true(float_abs(racer->bus.heading) < ANGLE_PI / 6);
}

// The computer's bus is handed to a player, who presses what the computer would have.
TEST(the_computer_has_no_help_that_a_player_lacks) {
    bus_t ends[2];
    race_rules_t unpaced = race_versions[RACE_NEWEST_RULES - 1];
    unpaced.paces = NULL;
    unpaced.slipstream = false;
    for (int driver = 0; driver < 2; driver++) {
        race_fixture_t *racing = start_with(2);
        play_t *play = &racing->race->play;
        racing->race->options.difficulty = DIFFICULTY_HARD;
        play->entrants[0].steering = STEERING_CLASSIC;
        // Pacing only chooses its speed; with none, the two want the same.
        racing->race->rules = &unpaced;
        // This test plans a tick before the computer does, when the tide is elsewhere.
        racing->race->layouts[0].patch_count = 0;
        play->entrants[driver].model = FLEET_ROCKET;
        play->racers[1 - driver].shielded = INT32_MAX;
        play->racers[1 - driver].driver.alertness = 0;

        racer_t *racer = race_fixture_place(racing, driver, 5, 0);
        racer->driver = driver_create(racing->race, DIFFICULTY_HARD, 0);
        racer->driver.alertness = 0;
        racer->item = ITEM_BOOST;
        for (int tick = 0; tick < 15 * RACE_SECOND; tick++) {
            controls_t controls = {0};
            if (driver == 0) {
                driver_plan_t plan =
                    driver_plan(racing->race, 0, &racer->driver, false, &play->rng);
                controls = driver_controls(racing->race, 0, plan);
            }
            race_fixture_hold(racing, controls, 1);
        }
        assert_true(racer->progress.node > beach()->node_count / 3);
        ends[driver] = racer->bus;
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof ends[0]);
}

TEST(each_level_of_driver_is_faster_than_the_last) {
    float before = 0;
    for (difficulty_t level = 0; level < DIFFICULTY_COUNT; level++) {
        game_options_t options = race_fixture_options(beach());
        options.difficulty = level;
        race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
        race_fixture_play(racing, 15 * RACE_SECOND);
        float distance = 0;
        for (int i = 1; i < GAME_MAX_BUSES; i++) {
            distance += racing->race->play.racers[i].progress.distance;
        }
        assert_true(distance > 1.05f * before);
        before = distance;
    }
}

TEST(a_driver_overtakes_a_parked_bus_without_touching_it) {
    race_fixture_t *racing = start_with(2);
    const racer_t *parked = race_fixture_place(racing, 0, -10, 0);
    const racer_t *driven = race_fixture_place(racing, 1, -35, 5);
    race_fixture_hold(racing, (controls_t){0}, 3 * RACE_SECOND);
    assert_true(driven->progress.distance > parked->progress.distance + 5);
    assert_int_equal(racing->incidents[INCIDENT_BUMP][0], 0);
}

TEST(a_driver_recovers_from_a_spin_by_itself) {
    race_fixture_t *racing = start_with(2);
    race_fixture_place(racing, 0, -45, 0);
    racer_t *driven = race_fixture_place(racing, 1, -30, 3);
    driven->bus.heading = ANGLE_PI;
    race_fixture_hold(racing, (controls_t){0}, 3 * RACE_SECOND);
    assert_true(driven->bus.body.velocity.x > 4);
    assert_int_equal(racing->incidents[INCIDENT_RESCUE][1], 0);
}

TEST(a_driver_flees_a_missile) {
    race_fixture_t *racing = start_with(2);
    racer_t *driven = race_fixture_place(racing, 1, -30, 5);
    play_t *play = &racing->race->play;
    driver_t driver = driven->driver;
    float calm = driver_plan(racing->race, 1, &driver, false, &play->rng).heading;
    vec2_t from_right = vec2_add(driven->bus.body.position, vec2(0, 200));
    play->missiles[0] = (missile_t){.tracker.position = from_right, .life = 60, .target = 1};
    assert_true(driver_plan(racing->race, 1, &driven->driver, false, &play->rng).heading <
                calm - 0.1f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_before_the_green_light),
        cmocka_unit_test(every_bus_handles_differently),
        cmocka_unit_test(the_city_bus_and_the_coach_have_the_two_standard_brakes),
        cmocka_unit_test(analogue_controls_act_in_proportion),
        cmocka_unit_test(point_and_go_turns_the_bus_to_face_the_stick),
        cmocka_unit_test(only_the_first_rules_helped_steering_takes_a_bend_by_itself),
        cmocka_unit_test(
            helped_steering_is_the_default_and_stops_over_steer_but_yields_to_a_held_stick),
        cmocka_unit_test(each_steering_brakes_by_the_stick_or_a_pedal_and_never_by_b),
        cmocka_unit_test(a_bus_in_anothers_slipstream_gains_on_it),
        cmocka_unit_test(a_rival_eases_off_when_ahead_and_hurries_when_behind),
        cmocka_unit_test(each_wheel_feels_the_grass_and_so_does_the_player),
        cmocka_unit_test(a_ramp_throws_a_fast_bus_over_another_but_not_a_slow_one),
        cmocka_unit_test(buses_shove_and_heavy_ones_shove_harder),
        cmocka_unit_test(the_fence_holds_a_bus_at_any_speed_and_angle),
        cmocka_unit_test(a_bus_nosed_into_the_fence_is_turned_along_the_road),
        cmocka_unit_test(the_computer_has_no_help_that_a_player_lacks),
        cmocka_unit_test(each_level_of_driver_is_faster_than_the_last),
        cmocka_unit_test(a_driver_overtakes_a_parked_bus_without_touching_it),
        cmocka_unit_test(a_driver_recovers_from_a_spin_by_itself),
        cmocka_unit_test(a_driver_flees_a_missile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
