// Every row of `omnibus bench` can be set up and run. Their speeds are not judged.
#include "base/count.h"
#include "cli/commands.h"
#include "tests/support/check.h"

TEST(every_row_runs) {
    char command[] = "bench", rounds[] = "--rounds=1", json[] = "--json";
    char *words[] = {command, rounds, json};
    assert_int_equal(command_bench(COUNT_OF(words), words), EXIT_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
