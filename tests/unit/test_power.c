// The supply and the heat of a pretend Pi.
#include "platform/system/power.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static scratch_path_t root;
static fault_t problems[POWER_PROBLEM_LIMIT];

static void set(const char *name, const char *text) {
    scratch_path_t file = scratch_file(&root, name);
    for (char *slash = file.path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(file.path, 0700);
        *slash = '/';
    }
    FILE *out = fopen(file.path, "w");
    assert_non_null(out);
    fprintf(out, "%s\n", text);
    fclose(out);
}

static int count_at_once(void) {
    power_t *power = power_open(root.path);
    int count = power_problems(power, problems);
    power_close(power);
    return count;
}

TEST(a_dip_is_remembered_and_heat_counts_only_on_a_pi) {
    root = scratch_create();
    set("class/hwmon/hwmon0/name", "cpu_thermal");
    set("class/thermal/thermal_zone0/temp", "81300");
    assert_int_equal(count_at_once(), 0);
    set("class/hwmon/hwmon1/name", "rpi_volt");
    set("class/hwmon/hwmon1/in0_lcrit_alarm", "0");
    assert_int_equal(count_at_once(), 1);
    assert_contains(problems[0].text, "throttles");

    set("class/thermal/thermal_zone0/temp", "79900");
    power_t *power = power_open(root.path);
    assert_int_equal(power_problems(power, problems), 0);
    set("class/hwmon/hwmon1/in0_lcrit_alarm", "1");
    for (int waited = 0; !power_problems(power, problems); waited++) {
        assert_true(waited < 20000);
        usleep(1000);
    }
    set("class/hwmon/hwmon1/in0_lcrit_alarm", "0");
    usleep(1200000); // for another look
    assert_int_equal(power_problems(power, problems), 1);
    assert_contains(problems[0].text, "power supply");
    power_close(power);
    scratch_remove(&root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dip_is_remembered_and_heat_counts_only_on_a_pi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
