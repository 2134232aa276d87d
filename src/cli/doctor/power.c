// The check of a Pi's supply and heat at this moment.
#include "platform/system/power.h"

#include "cli/doctor/checkup.h"

void check_power(checkup_t *checkup) {
    power_t *power = power_open(POWER_SYSFS);
    fault_t problems[POWER_PROBLEM_LIMIT];
    int count = power_problems(power, problems);
    power_close(power);
    json_add_integer(checkup->json, "warnings", count);
    for (int i = 0; i < count; i++) {
        checkup_find(checkup, FINDING_WARNING, "%s", problems[i].text);
    }
    if (!count) {
        checkup_line(checkup, "No warning of a weak supply or of heat. Only a Pi gives them.");
    }
}
