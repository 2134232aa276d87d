// From what a tracker costs to the flock that a board is given.
#include "app/capacity.h"
#include "engine/game.h"
#include "tests/support/check.h"

TEST(the_flock_gets_a_third_of_a_frame_to_two_figures) {
    assert_int_equal(capacity_from_costs(60, 40, 1), 55000);
}

TEST(threads_share_the_moving_but_not_the_plotting) {
    assert_int_equal(capacity_from_costs(100, 0, 3), 110000);
    assert_int_equal(capacity_from_costs(0, 100, 3), 55000);
}

TEST(a_stalled_or_stopped_clock_stays_within_the_limits) {
    assert_int_equal(capacity_from_costs(1e9, 1e9, 4), 1000);
    assert_int_equal(capacity_from_costs(0, 0, 4), GAME_MAX_TRACKERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flock_gets_a_third_of_a_frame_to_two_figures),
        cmocka_unit_test(threads_share_the_moving_but_not_the_plotting),
        cmocka_unit_test(a_stalled_or_stopped_clock_stays_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
