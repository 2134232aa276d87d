#include "base/count.h"
#include "platform/display/pacer.h"
#include "platform/system/clock.h"
#include "tests/support/check.h"

#define MS CLOCK_MILLISECOND

// A screen, and a frame loop that feeds it.
typedef struct {
    pacer_t pacer;
    int64_t now, period;
    int64_t claimed; // the period that the driver reports
    int64_t latch;   // how long before a refresh a flip must be asked for
    int64_t woke, shown;
    int ticks, missed;
} loop_t;

static loop_t loop_at(double hertz) {
    int64_t period = (int64_t)(1e9 / hertz);
    loop_t loop = {.now = 1000 * period + MS, .period = period, .claimed = period};
    pacer_start(&loop.pacer, loop.now);
    return loop;
}

static pacer_frame_t run_frame(loop_t *loop, int64_t cost) {
    loop->woke = pacer_plan(&loop->pacer, loop->now);
    assert_true(loop->woke >= loop->now);
    pacer_frame_t frame = pacer_begin(&loop->pacer, loop->woke);
    assert_true(frame.ticks >= 0 && frame.rewind >= 0 && frame.rewind < 1);
    pacer_end(&loop->pacer, loop->woke + cost);
    int64_t shown = ((loop->woke + cost + loop->latch) / loop->period + 1) * loop->period;
    loop->missed += loop->shown && shown - loop->shown > loop->period;
    loop->now = loop->shown = shown;
    loop->ticks += frame.ticks;
    pacer_shown(&loop->pacer, shown, loop->claimed);
    return frame;
}

static void run_frames(loop_t *loop, int count, int64_t cost) {
    for (int frame = 0; frame < count; frame++) {
        run_frame(loop, cost);
    }
}

TEST(near_60_hz_every_frame_has_exactly_one_tick) {
    static const double rates[] = {59.81, 59.94, 60, 60.05, 60.2};
    for (int index = 0; index < COUNT_OF(rates); index++) {
        loop_t loop = loop_at(rates[index]);
        loop.claimed += loop.period / 5000; // the screen's crystal is not ours
        run_frames(&loop, 200, 2 * MS);
        for (int count = 0; count < 50000; count++) {
            pacer_frame_t frame = run_frame(&loop, 2 * MS);
            assert_true(frame.ticks == 1 && frame.rewind == 0);
        }
    }
}

TEST(at_other_rates_things_move_the_same_distance_every_frame) {
    static const double rates[] = {24, 50, 57.5, 65.68, 75, 120, 144};
    for (int index = 0; index < COUNT_OF(rates); index++) {
        loop_t loop = loop_at(rates[index]);
        run_frames(&loop, 5, 2 * MS);
        double rewind = run_frame(&loop, 2 * MS).rewind;
        for (int count = 0; count < 2000; count++) {
            pacer_frame_t frame = run_frame(&loop, 2 * MS);
            assert_near(frame.ticks + rewind - frame.rewind, 60 / rates[index], 1e-4);
            rewind = frame.rewind;
        }
    }
}

TEST(dropped_frames_and_wrong_rates_do_not_change_the_speed) {
    static const double rates[][2] = {{60, 60}, {50, 50}, {75, 75}, {75, 60}, {50, 60}, {30, 60}};
    for (int index = 0; index < COUNT_OF(rates); index++) {
        loop_t loop = loop_at(rates[index][0]);
        loop.claimed = (int64_t)(1e9 / rates[index][1]);
        int64_t start = loop.now;
        uint32_t noise = 1;
        while (loop.now - start < 60 * CLOCK_SECOND) {
            noise = noise * 1664525 + 1013904223;
            run_frame(&loop, (noise >> 24 < 20 ? 70 : 3) * MS);
        }
        assert_near(loop.ticks, 3600, 18);
    }
}

TEST(a_cheap_frame_starts_late_in_the_refresh) {
    loop_t loop = loop_at(60);
    run_frames(&loop, 600, 2 * MS);
    assert_in_range(loop.shown - loop.woke, 3 * MS, 5 * MS);
    run_frames(&loop, 600, 9 * MS);
    assert_in_range(loop.shown - loop.woke, 10 * MS, 14 * MS);
    assert_in_range(loop.missed, 0, 1);
}

TEST(a_driver_that_needs_flips_early_is_soon_given_them) {
    loop_t loop = loop_at(60);
    loop.latch = 7 * MS;
    run_frames(&loop, 3600, 2 * MS);
    assert_in_range(loop.missed, 1, 15);
}

TEST(a_stall_is_not_made_up) {
    loop_t loop = loop_at(60);
    run_frames(&loop, 10, MS);
    run_frame(&loop, 30 * CLOCK_SECOND);
    assert_int_equal(run_frame(&loop, MS).ticks, PACER_MAX_TICKS);
    assert_int_equal(run_frame(&loop, MS).ticks, 1);
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_60_hz_every_frame_has_exactly_one_tick),
        cmocka_unit_test(at_other_rates_things_move_the_same_distance_every_frame),
        cmocka_unit_test(dropped_frames_and_wrong_rates_do_not_change_the_speed),
        cmocka_unit_test(a_cheap_frame_starts_late_in_the_refresh),
        cmocka_unit_test(a_driver_that_needs_flips_early_is_soon_given_them),
        cmocka_unit_test(a_stall_is_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
