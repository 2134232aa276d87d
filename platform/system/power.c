#include "platform/system/power.h"

#include "platform/system/clock.h"
#include "platform/system/device_watch.h"

#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The firmware starts to slow the cores at 80 degrees. Its own flag for that is readable only
// through a file that makes the kernel print a warning.
enum { THROTTLING_MILLIDEGREES = 80000, MONITOR_LIMIT = 8 };

struct power {
    char sysfs[PATH_MAX];
    device_watch_t *watch;
    atomic_bool weak;
    atomic_int hottest; // in thousandths of a degree
};

typedef struct {
    char text[32];
} attribute_t;

// Empty if it cannot be read.
static attribute_t read_attribute(const power_t *power, const char *device, int number,
                                  const char *name) {
    attribute_t value = {""};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/class/%s%d/%s", power->sysfs, device, number, name);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        (void)!read(fd, value.text, sizeof value.text - 1);
        close(fd);
    }
    return value;
}

// The driver holds the alarm for two seconds.
static int64_t look(void *context, int64_t now, bool announced) {
    (void)announced;
    power_t *power = context;
    for (int number = 0; number < MONITOR_LIMIT; number++) {
        if (strcmp(read_attribute(power, "hwmon/hwmon", number, "name").text, "rpi_volt\n") != 0) {
            continue;
        }
        if (read_attribute(power, "hwmon/hwmon", number, "in0_lcrit_alarm").text[0] == '1') {
            power->weak = true;
        }
        int heat =
            (int)strtol(read_attribute(power, "thermal/thermal_zone", 0, "temp").text, NULL, 10);
        if (heat > power->hottest) {
            power->hottest = heat;
        }
    }
    return now + CLOCK_SECOND;
}

power_t *power_open(const char *sysfs) {
    power_t *power = calloc(1, sizeof *power);
    if (power) {
        snprintf(power->sysfs, sizeof power->sysfs, "%s", sysfs);
        power->watch = device_watch_start("hwmon", look, power);
    }
    if (power && !power->watch) {
        free(power);
        return NULL;
    }
    return power;
}

void power_close(power_t *power) {
    if (power) {
        device_watch_stop(power->watch);
        free(power);
    }
}

int power_problems(const power_t *power, fault_t problems[POWER_PROBLEM_LIMIT]) {
    int count = 0;
    if (power && power->weak) {
        fault_set(&problems[count++],
                  "The power supply has been too weak, which slows the Pi and can damage its card. "
                  "Use the official supply for this model, or a shorter, thicker lead.");
    }
    if (power && power->hottest >= THROTTLING_MILLIDEGREES) {
        fault_set(&problems[count++],
                  "The Pi has reached 80 degrees, where it throttles itself and games may stutter. "
                  "Fit a heat sink or a fan, and let air into the cabinet.");
    }
    return count;
}
