// Random button-mashing under the sanitizers. `make soak` does the same for hours.
#include "tests/support/check.h"
#include "tests/support/masher.h"

TEST(mashing_breaks_no_promise) {
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_TOYS);
    masher_report_t report = masher_run(arcade, 1, 30 * 60, 2000);
    cabinet_fixture_destroy(arcade);
    assert_true(report.games[0] > 0 && report.games[1] > 0);
    assert_true(report.screen_count >= 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mashing_breaks_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
