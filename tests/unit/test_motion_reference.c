// Every rule of motion at its reference values.
#include "base/count.h"
#include "math/angle.h"
#include "physics/bounce.h"
#include "physics/brake.h"
#include "physics/bus.h"
#include "physics/contact.h"
#include "physics/drift.h"
#include "physics/fall.h"
#include "physics/follower.h"
#include "physics/orbit.h"
#include "physics/steering.h"
#include "physics/tracker.h"
#include "physics/turret.h"
#include "physics/well.h"
#include "tests/support/check.h"
#include "tests/support/vectors.h"

#define assert_vec2(v, want_x, want_y, tolerance)                                                  \
    do {                                                                                           \
        vec2_t vector_ = (v);                                                                      \
        assert_near(vector_.x, want_x, tolerance);                                                 \
        assert_near(vector_.y, want_y, tolerance);                                                 \
    } while (0)

static const body_t ball_start = {{151, 50}, {200.0f / 60, 0}};

static int step_ball(body_t *ball) {
    fall_step(ball, 500.0f / 3600);
    return bounce_in_box(ball, 50, vec2(0, -1e6f), vec2(640, 360));
}

TEST(ball_follows_its_reference) {
    const vectors_t *want = vectors_read("ball");
    body_t ball = ball_start;
    int bounces = 0;
    for (int i = 0; i < want->count; i++) {
        bounces += __builtin_popcount((unsigned)step_ball(&ball));
        assert_vec2(vec2_scale(ball.velocity, 60), want->rows[i][1], want->rows[i][2], 0.01);
        assert_vec2(ball.position, want->rows[i][3], want->rows[i][4], 0.01);
        assert_int_equal(bounces, (int)want->rows[i][5]);
    }
}

TEST(ball_peaks_as_high_after_an_hour) {
    body_t ball = ball_start;
    float peak = 360;
    for (int tick = 0; tick < 3600 * 60 + 200; tick++) {
        step_ball(&ball);
        peak = tick < 3600 * 60 ? peak : float_min(peak, ball.position.y);
    }
    assert_near(peak, 50, 0.5);
}

TEST(jump_rises_and_lands_where_it_began) {
    body_t frog = {.position = {0, 222}};
    fall_jump(&frog, 30);
    assert_near(frog.position.y, 192, 0);
    fall_step(&frog, 3);
    assert_near(frog.position.y, 165, 0);
    fall_step(&frog, 3);
    assert_near(frog.position.y, 141, 0);
    int ticks = 3;
    for (; !fall_land(&frog, 222) && ticks < 100; ticks++) {
        fall_step(&frog, 3);
    }
    assert_int_equal(ticks, 21);
    assert_near(frog.position.y, 222, 0);
    assert_near(frog.velocity.y, 0, 0);
}

TEST(only_a_body_coming_down_from_above_lands) {
    assert_false(fall_land(&(body_t){{0, 101}, {0, -5}}, 100));
    assert_false(fall_land(&(body_t){{0, 120}, {0, 5}}, 100));
    assert_true(fall_land(&(body_t){{0, 190}, {0, 95}}, 100));
}

TEST(falling_gathers_speed_and_sinking_does_not) {
    body_t red = {0}, green = {0};
    for (int tick = 0; tick < 10; tick++) {
        fall_step(&red, 0.4f);
        fall_sink(&green, 2);
    }
    assert_near(red.position.y, 22, 1e-4);
    assert_near(green.position.y, 20, 0);
}

TEST(drift_thrusts_caps_and_wraps) {
    assert_vec2(drift_thrust(vec2(3, 0), vec2(0, 1), 0.1f, 10), 3, 0.1, 1e-6);
    assert_vec2(drift_thrust(vec2(3, 0), vec2(0, 1), 0, 10), 3, 0, 0);
    assert_vec2(drift_thrust(vec2(6, 8), vec2(0.6f, 0.8f), 0.1f, 10), 6, 8, 1e-5);
    assert_vec2(drift_wrap(vec2(643, -2), vec2(640, 360)), 3, 358, 0);
    assert_vec2(drift_wrap(vec2(-1e-7f, 360), vec2(640, 360)), 0, 0, 0);
}

TEST(brakes_scale_with_the_pedal_and_stop_dead) {
    assert_vec2(brake_fixed(vec2(0, 5), 0.1f, 1), 0, 4.9, 1e-6);
    assert_vec2(brake_fixed(vec2(0, 5), 0.1f, 0.5f), 0, 4.95, 1e-6);
    assert_vec2(brake_fixed(vec2(1, 0), 1.5f, 1), 0, 0, 0);
    assert_vec2(brake_fixed(vec2(0, 0), 1.5f, 1), 0, 0, 0);
    assert_vec2(brake_proportional(vec2(5, 0), 0.02f, 0.05f, 1), 4.9, 0, 1e-6);
    assert_vec2(brake_proportional(vec2(5, 0), 0.02f, 0.05f, 0.5f), 4.95, 0, 1e-6);
    assert_vec2(brake_proportional(vec2(0.051f, 0), 0.02f, 0.05f, 1), 0, 0, 0);
    assert_vec2(brake_proportional(vec2(0.01f, 0), 0.02f, 0.05f, 0), 0.01, 0, 1e-9);
}

static void check_bus(const char *name, bus_brake_t brake) {
    const vectors_t *want = vectors_read(name);
    bus_handling_t handling = bus_standard(brake);
    bus_t bus = {0};
    for (int i = 0; i < want->count; i++) {
        const double *row = want->rows[i];
        bus_input_t input = {(float)row[1] * ANGLE_DEGREE, (float)row[2], (float)row[3],
                             (int)row[4]};
        assert_int_equal(bus_step(&bus, &handling, input), (int)row[10]);
        assert_near(angle_between(bus.heading, (float)row[5] * ANGLE_DEGREE), 0, 1e-5);
        assert_vec2(bus.body.velocity, row[6], row[7], 1e-4);
        assert_vec2(bus.body.position, row[8], row[9], 0.01);
    }
}

TEST(bus_follows_its_references) {
    check_bus("bus-fixed-brake", BUS_BRAKE_FIXED);
    check_bus("bus-proportional-brake", BUS_BRAKE_PROPORTIONAL);
}

TEST(bus_settles_on_the_stated_circles_in_steady_turns) {
    const double radii[] = {498, 108, 43};
    bus_handling_t handling = bus_standard(BUS_BRAKE_FIXED);
    for (int degrees = 1; degrees <= COUNT_OF(radii); degrees++) {
        bus_t bus = {0};
        for (int tick = 0; tick < 3000; tick++) {
            bus_step(&bus, &handling, (bus_input_t){(float)degrees * ANGLE_DEGREE, .throttle = 1});
        }
        assert_near(vec2_length(bus.body.velocity) / (degrees * ANGLE_DEGREE), radii[degrees - 1],
                    0.5);
    }
}

TEST(wheels_turn_with_the_bus) {
    vec2_t wheels[BUS_WHEELS];
    bus_wheels(&(bus_t){.body.position = {100, 100}, .heading = ANGLE_PI / 2}, vec2(20, 10),
               wheels);
    assert_vec2(wheels[0], 110, 120, 1e-4);
    assert_vec2(wheels[3], 90, 80, 1e-4);
}

TEST(orbit_follows_its_reference) {
    const vectors_t *want = vectors_read("orbit");
    const well_t well = {{400, 240}, 100};
    body_t body = {{200, 240}, {1, 7}};
    for (int i = 0; i < want->count; i++) {
        well_step(&body, &well, 1, 5, 30);
        assert_vec2(body.velocity, want->rows[i][1], want->rows[i][2], 1e-3);
        assert_vec2(body.position, want->rows[i][3], want->rows[i][4], 0.02);
        assert_near(vec2_distance(body.position, well.position), 154, 50.5);
    }
}

TEST(wells_are_summed) {
    const well_t wells[] = {{{100, 0}, 100}, {{0, -50}, 100}};
    assert_vec2(well_pull(wells, 2, vec2(0, 0), 10), 1, -2, 1e-6);
}

TEST(captured_bodies_circle_and_cycle) {
    orbit_t orbit = orbit_capture(vec2(10, 50), vec2(10, 10), 20, 0.8f);
    assert_vec2(orbit_position(&orbit, vec2(10, 10)), 10, 30, 1e-5);
    assert_vec2(orbit_step(&orbit, vec2(0, 0)), -14.34712, 13.93413, 1e-4);
    const double colours[] = {0, 0.5, 1, 0.5, 0};
    for (int tick = 0; tick < COUNT_OF(colours); tick++) {
        assert_near(orbit_colour_cycle(tick, 4), colours[tick], 0);
    }
}

TEST(things_touch_only_when_they_overlap) {
    assert_true(contact_circles(vec2(0, 0), 2, vec2(3, 4), 3.01f));
    assert_false(contact_circles(vec2(0, 0), 2, vec2(3, 4), 3));
    assert_true(contact_swept(vec2(-50, 0), vec2(50, 0), 1, vec2(0, 1.5f), 1));
    assert_false(contact_swept(vec2(-50, 0), vec2(-5, 0), 1, vec2(0, 0), 1));
    assert_true(contact_boxes(vec2(0, 0), vec2(2, 1), vec2(3.9f, 1.9f), vec2(2, 1)));
    assert_false(contact_boxes(vec2(0, 0), vec2(2, 1), vec2(3.9f, 2), vec2(2, 1)));
}

TEST(steering_is_cut_by_force_mass_and_speed) {
    body_t car = {0};
    for (int second = 0; second < 10; second++) {
        steering_apply(&car, vec2(1e6f, 0), (steering_limits_t){907, 2721, 50});
    }
    assert_vec2(car.velocity, 30, 0, 1e-4);
    steering_apply(&car, vec2(1e6f, 0), (steering_limits_t){907, 2721, 31});
    assert_vec2(car.velocity, 31, 0, 1e-4);
    assert_vec2(vec2_limit(vec2(5, 5), 2), 1.414, 1.414, 1e-3);
}

TEST(behaviours_give_desired_less_present_velocity) {
    const body_t body = {{0, 0}, {0, 1}};
    assert_vec2(steering_seek(body, vec2(10, 0), 4), 4, -1, 0);
    assert_vec2(steering_flee(body, vec2(10, 0), 4), -4, -1, 0);
    assert_vec2(steering_arrive(body, vec2(10, 0), 4, 40), 1, -1, 0);
    assert_vec2(steering_arrive(body, vec2(50, 0), 4, 40), 4, -1, 0);
    const vec2_t waypoints[] = {{-10, 0}, {1, 0}};
    int next = 1;
    assert_vec2(steering_follow(body, waypoints, 2, &next, 2, 4), -4, -1, 0);
    assert_int_equal(next, 0);
}

TEST(follower_closes_a_quarter) {
    assert_vec2(follower_step(vec2(0, 8), vec2(100, 0), 0.25f), 25, 6, 0);
}

TEST(turret_takes_the_shorter_arc) {
    const float step = 5 * ANGLE_DEGREE;
    vec2_t behind = angle_direction(-170 * ANGLE_DEGREE);
    assert_near(turret_turn(170 * ANGLE_DEGREE, behind, step) / ANGLE_DEGREE, 175, 1e-3);
    assert_near(turret_turn(-168 * ANGLE_DEGREE, behind, step) / ANGLE_DEGREE, -170, 1e-3);
    assert_near(turret_turn(1, behind, ANGLE_PI) / ANGLE_DEGREE, -170, 1e-3);
    assert_near(turret_turn(1, vec2(0, 0), step), 1, 0);
}

TEST(tracker_follows_its_reference) {
    const vectors_t *want = vectors_read("tracker");
    tracker_t tracker = {.position = {103, 97}};
    for (int i = 0; i < want->count; i++) {
        const double *row = want->rows[i];
        tracker_step(&tracker, vec2((float)row[1], (float)row[2]), 20, 10 * ANGLE_DEGREE);
        assert_near(angle_between(tracker.heading, (float)row[3] * ANGLE_DEGREE), 0, 1e-4);
        assert_vec2(tracker.position, row[4], row[5], 0.01);
    }
}

TEST(tracker_does_not_turn_for_a_small_error_across_the_seam) {
    tracker_t tracker = {.heading = -179 * ANGLE_DEGREE};
    tracker_step(&tracker, angle_polar(179 * ANGLE_DEGREE, 500), 20, 10 * ANGLE_DEGREE);
    assert_near(tracker.heading, -179 * ANGLE_DEGREE, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ball_follows_its_reference),
        cmocka_unit_test(ball_peaks_as_high_after_an_hour),
        cmocka_unit_test(jump_rises_and_lands_where_it_began),
        cmocka_unit_test(only_a_body_coming_down_from_above_lands),
        cmocka_unit_test(falling_gathers_speed_and_sinking_does_not),
        cmocka_unit_test(drift_thrusts_caps_and_wraps),
        cmocka_unit_test(brakes_scale_with_the_pedal_and_stop_dead),
        cmocka_unit_test(bus_follows_its_references),
        cmocka_unit_test(bus_settles_on_the_stated_circles_in_steady_turns),
        cmocka_unit_test(wheels_turn_with_the_bus),
        cmocka_unit_test(orbit_follows_its_reference),
        cmocka_unit_test(wells_are_summed),
        cmocka_unit_test(captured_bodies_circle_and_cycle),
        cmocka_unit_test(things_touch_only_when_they_overlap),
        cmocka_unit_test(steering_is_cut_by_force_mass_and_speed),
        cmocka_unit_test(behaviours_give_desired_less_present_velocity),
        cmocka_unit_test(follower_closes_a_quarter),
        cmocka_unit_test(turret_takes_the_shorter_arc),
        cmocka_unit_test(tracker_follows_its_reference),
        cmocka_unit_test(tracker_does_not_turn_for_a_small_error_across_the_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
