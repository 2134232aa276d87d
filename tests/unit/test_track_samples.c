// The sample pictures: what is found in each.
#include "app/track_library.h"
#include "base/count.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"

#define FOLDER "tests/data/tracks/"

TEST(every_sample_is_found_or_refused_as_listed) {
    assert_int_equal(track_check_folder(FOLDER, 0.03f), 15);
}

TEST(each_refusal_gives_its_own_cause) {
    static const char *const causes[][2] = {
        {FOLDER "no-road.png", "no-road.png: there is no road"},
        {FOLDER "all-road.png", "all-road.png: it is all road"},
        {FOLDER "open-loop.png", "open-loop.png: the road is not a closed loop: there is a gap"},
    };
    for (int i = 0; i < COUNT_OF(causes); i++) {
        fault_t fault;
        assert_null(track_library_load(causes[i][0], NULL, &fault));
        assert_contains(fault.text, causes[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_found_or_refused_as_listed),
        cmocka_unit_test(each_refusal_gives_its_own_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
