// Scores and ghosts are stored under a track's id, and recordings are driven on its course. The
// list was made by version 1.0.0. If this fails, change the code, not the list.
#include "app/track_library.h"
#include "tests/support/check.h"
#include "tests/support/track_check.h"
#include "track/build.h"
#include "track/stored_plan.h"

#include <inttypes.h>
#include <stdio.h>

TEST(released_ids_and_courses_stay_the_same) {
    FILE *list = fopen("tests/data/track-1/courses.txt", "re");
    assert_non_null(list);
    int count = 0, changed = 0;
    for (char source[128], released[40], now[40];
         fscanf(list, "%127s %39[^\n]", source, released) == 2; count++) {
        fault_t fault;
        track_t *track = track_library_load(source, NULL, &fault);
        snprintf(now, sizeof now, "%016" PRIx64 " %016" PRIx64, track ? track->id : 0,
                 track ? track_check_fingerprint(track) : 0);
        track_free(track);
        if (strcmp(now, released) != 0) {
            print_error("%s was %s and is now %s\n", source, released, now);
            changed++;
        }
    }
    fclose(list);
    assert_int_equal(changed, 0);
    assert_int_equal(count, 65);
}

TEST(a_plan_of_another_version_is_refused) {
    static uint8_t bytes[1 << 20];
    FILE *file = fopen("assets/tracks/acorn-green.plan", "rbe");
    assert_non_null(file);
    assert_true(fread(bytes, 1, sizeof bytes, file) > sizeof(stored_plan_t));
    fclose(file);
    fault_t fault;
    track_t *track =
        track_build_stored(bytes, &(track_overrides_t){0}, &(track_report_t){0}, &fault);
    assert_non_null(track);
    track_free(track);
    bytes[offsetof(stored_plan_t, version)]++;
    assert_null(track_build_stored(bytes, &(track_overrides_t){0}, &(track_report_t){0}, &fault));
    assert_contains(fault.text, "not of version 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_ids_and_courses_stay_the_same),
        cmocka_unit_test(a_plan_of_another_version_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
