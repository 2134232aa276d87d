// Every pairing of shape and paint that the generator knows, on several seeds. TRACKS=N tries more.
#include "tests/support/check.h"
#include "tests/support/track_check.h"
#include "tests/support/track_maker.h"

#include <stdio.h>

enum { PAIRINGS = MAKER_SHAPE_COUNT * MAKER_PAINT_COUNT };

TEST(generated_circuits_are_found_and_fit_to_race) {
    const char *asked = getenv("TRACKS");
    int count = asked ? (int)strtol(asked, NULL, 10) : 2 * PAIRINGS;
    float worst = 0, sum = 0;
    assert_true(count > 0);
    for (int number = 0; number < count; number++) {
        float error = track_check_generated(number, 0.1f);
        worst = float_max(worst, error);
        sum += error;
    }
    printf("%d laps are out by %.2f%% on average and %.2f%% at worst\n", count,
           100 * sum / (float)count, 100 * worst);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_circuits_are_found_and_fit_to_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
