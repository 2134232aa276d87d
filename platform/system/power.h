// Watches a Raspberry Pi for a weak power supply and for heat, either of which slows it down. Both
// come and go, so what was once seen is reported until the program ends. Only a Pi tells of them.
#pragma once

#include "base/fault.h"

typedef struct power power_t;

#define POWER_SYSFS "/sys"
enum { POWER_PROBLEM_LIMIT = 2 };

// Has looked once when it returns. NULL if the system refuses memory or a thread.
power_t *power_open(const char *sysfs);
// Takes NULL.
void power_close(power_t *power);

// Each with its cure. Returns how many, and never waits. Takes NULL.
int power_problems(const power_t *power, fault_t problems[POWER_PROBLEM_LIMIT]);
