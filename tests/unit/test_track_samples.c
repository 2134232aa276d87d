// The sample pictures: what is found in each, and what must never change about them.
#include "app/track_library.h"
#include "base/count.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"

#include <inttypes.h>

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

// Scores and ghosts are stored under a track's id, and recordings are driven on its course. If
// this fails, cabinets would lose their records: change the code, not the numbers.
TEST(released_ids_and_courses_stay_the_same) {
    static const struct {
        const char *path;
        uint64_t id, course;
    } released[] = {
        {FOLDER "small-sketch.png", 0xef199287c3e4bdba, 0x9520ab91632af45f},
        {FOLDER "kerbs-on-clear.png", 0x8a8935b639dc2ec2, 0x86a1507a8a77a9d9},
        {"tests/data/track-1/every-key.png", 0x5ef05cb87868981a, 0x942e2abe9f3519cc},
        {"acorn-green", 0xd93a620b9036dd3c, 0x6adcde68c03185dc},
        {"beach-road", 0x149c4c7cfd18bf61, 0xf0bd7cf347259f01},
        {"cactus-cross", 0x8209e9ac6b2cff5c, 0x3149953d5f26a072},
        {"downtown", 0xe1e4695a80b6f910, 0x8eb645e5b480443c},
        {"elk-pass", 0x30307bcdc76f5401, 0x4c84767cc8b9967c},
        {"full-moon", 0x42f971f6a0decd0a, 0xd83c8b81be6d91e9},
    };
    for (int i = 0; i < COUNT_OF(released); i++) {
        fault_t fault;
        track_t *track = track_library_load(released[i].path, NULL, &fault);
        assert_non_null(track);
        uint64_t id = track->id, course = track_check_fingerprint(track);
        track_free(track);
        if (id != released[i].id || course != released[i].course) {
            fail_msg("%s is now 0x%016" PRIx64 ", 0x%016" PRIx64, released[i].path, id, course);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_found_or_refused_as_listed),
        cmocka_unit_test(each_refusal_gives_its_own_cause),
        cmocka_unit_test(released_ids_and_courses_stay_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
