// What must hold for any input, on seeded random ones.
#include "math/angle.h"
#include "math/ease.h"
#include "math/rng.h"
#include "physics/bounce.h"
#include "physics/brake.h"
#include "physics/bus.h"
#include "physics/drift.h"
#include "physics/steering.h"
#include "physics/tracker.h"
#include "physics/turret.h"
#include "physics/well.h"
#include "tests/support/check.h"

#include <math.h>

enum { CASES = 20000 };

// Of any size from nothing to a million, with plenty of exact zeros.
static float any_number(rng_t *rng) {
    static const float sizes[] = {0, 0, 1e-30f, 1e-12f, 1e-3f, 1, 10, 1e3f, 1e6f};
    float size = sizes[rng_below(rng, 9)];
    return size * rng_range(rng, -1, 1);
}

static vec2_t any_vector(rng_t *rng) {
    float x = any_number(rng);
    return vec2(x, any_number(rng));
}

static bool is_finite(vec2_t v) {
    return isfinite(v.x) && isfinite(v.y);
}

TEST(trigonometry_matches_libm) {
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < CASES; i++) {
        float angle = any_number(&rng);
        assert_near(angle_sin(angle), sin((double)angle), 1e-7);
        assert_near(angle_cos(angle), cos((double)angle), 1e-7);
        assert_near(angle_wrap(angle), remainder(angle, 2 * M_PI), 3e-7);
        vec2_t v = any_vector(&rng);
        if (v.x != 0 && v.y != 0) {
            assert_near(angle_of(v), atan2((double)v.y, (double)v.x), 3e-7);
        }
    }
}

TEST(small_tools_give_their_reference_values) {
    assert_near(angle_wrap(100), -0.53096, 1e-5);
    assert_near(angle_of(angle_polar(2, 7)), 2, 1e-6);
    assert_near(vec2_length(angle_polar(2, 7)), 7, 1e-6);
    assert_near(vec2_length(vec2_normalise(vec2(0, 0))), 0, 0);
    assert_near(float_lerp(10, 20, 0.25f), 12.5, 0);
    assert_near(ease_smoothstep(0.25f), 0.15625, 0);
    assert_near(ease_smoothstep(-3), 0, 0);
    assert_near(ease_smoothstep(3), 1, 0);
    assert_near(ease_pop(0), 0, 1e-6);
    assert_int_equal(float_floor(-0.5f), -1);
    assert_int_equal(float_floor(NAN), -1000000000);
}

TEST(random_numbers_are_even_and_streams_differ) {
    rng_t play = rng_seed(7, 0), decoration = rng_seed(7, 1);
    int counts[10] = {0}, agreements = 0;
    for (int i = 0; i < CASES; i++) {
        int number = rng_below(&play, 10);
        counts[number]++;
        agreements += number == rng_below(&decoration, 10);
    }
    for (int i = 0; i < 10; i++) {
        assert_near(counts[i], CASES / 10.0, 200);
    }
    assert_near(agreements, CASES / 10.0, 200);
}

TEST(friction_never_adds_speed) {
    rng_t rng = rng_seed(2, 0);
    for (int i = 0; i < CASES; i++) {
        bus_handling_t handling = bus_standard((bus_brake_t)(i % 2));
        bus_t bus = {.body.velocity = any_vector(&rng)};
        float before = vec2_length(bus.body.velocity);
        bus_input_t input = {.turn = any_number(&rng), .wheels_on_grass = i % 5};
        bus_step(&bus, &handling, input);
        assert_true(vec2_length(bus.body.velocity) <= float_min(before, handling.top_speed));
    }
}

TEST(a_brake_never_reverses_or_adds_speed) {
    rng_t rng = rng_seed(3, 0);
    for (int i = 0; i < CASES; i++) {
        vec2_t before = any_vector(&rng);
        float pedal = rng_unit(&rng);
        float strength = rng_unit(&rng);
        vec2_t after = i % 2 ? brake_fixed(before, 1.5f * strength, pedal)
                             : brake_proportional(before, strength, 0.05f, pedal);
        assert_true(after.x * before.x >= 0 && after.y * before.y >= 0);
        assert_true(vec2_length(after) <= vec2_length(before));
    }
}

TEST(bouncing_and_wrapping_stay_inside) {
    rng_t rng = rng_seed(4, 0);
    for (int i = 0; i < CASES; i++) {
        body_t ball = {.position = any_vector(&rng), .velocity = {3, -4}};
        vec2_t wrapped = drift_wrap(ball.position, vec2(640, 360));
        assert_true(wrapped.x >= 0 && wrapped.x < 640 && wrapped.y >= 0 && wrapped.y < 360);
        bounce_in_box(&ball, 10, vec2(0, 0), vec2(640, 360));
        assert_near(ball.position.x, 320, 310);
        assert_near(ball.position.y, 180, 170);
        assert_near(vec2_length(ball.velocity), 5, 0);
    }
}

TEST(a_near_miss_flings_nothing_away) {
    rng_t rng = rng_seed(5, 0);
    const well_t well = {{0, 0}, 100};
    for (int i = 0; i < CASES; i++) {
        body_t body = {.position = any_vector(&rng), .velocity = {0, 11}};
        well_step(&body, &well, 1, 2, 12);
        assert_near(vec2_distance(body.velocity, vec2(0, 11)), 0, 2.001);
        assert_near(vec2_length(body.velocity), 0, 12.001);
    }
}

TEST(no_input_makes_a_nan) {
    rng_t rng = rng_seed(6, 0);
    for (int i = 0; i < CASES; i++) {
        body_t body = {.position = any_vector(&rng)};
        body.velocity = any_vector(&rng);
        vec2_t target = i % 3 ? any_vector(&rng) : body.position;
        float angle = any_number(&rng), size = float_abs(any_number(&rng));

        bus_t bus = {body, 0};
        bus_handling_t handling = bus_standard((bus_brake_t)(i % 2));
        bus_step(&bus, &handling, (bus_input_t){angle, (float)(i / 2 % 2), rng_unit(&rng), i % 5});
        assert_true(is_finite(bus.body.position));

        tracker_t tracker = {body.position, angle};
        tracker_step(&tracker, target, size, 0.1f);
        assert_true(is_finite(tracker.position));
        assert_true(isfinite(turret_turn(angle, target, size)));

        vec2_t blend = vec2_lerp(steering_arrive(body, target, 5, size),
                                 steering_flee(body, target, size), 0.5f);
        steering_apply(&body, blend, (steering_limits_t){2, size, size});
        well_step(&body, &(well_t){body.position, size}, 1, 2, 12);
        assert_true(is_finite(body.position) && is_finite(vec2_normalise(target)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_matches_libm),
        cmocka_unit_test(small_tools_give_their_reference_values),
        cmocka_unit_test(random_numbers_are_even_and_streams_differ),
        cmocka_unit_test(friction_never_adds_speed),
        cmocka_unit_test(a_brake_never_reverses_or_adds_speed),
        cmocka_unit_test(bouncing_and_wrapping_stay_inside),
        cmocka_unit_test(a_near_miss_flings_nothing_away),
        cmocka_unit_test(no_input_makes_a_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
