#include "games/race/rules/versions.h"

// A released row never changes.
const race_rules_t race_versions[RACE_NEWEST_RULES] = {
    {.drivers = {[DIFFICULTY_EASY] = {{0.78f, 6.6f, 0.004f}, {0.68f, 5.4f, 0.002f}},
                 [DIFFICULTY_NORMAL] = {{0.9f, 8.2f, 0.02f}, {0.76f, 6.2f, 0.008f}},
                 [DIFFICULTY_HARD] = {{1, 15, 0.2f}, {0.92f, 8.5f, 0.05f}}}},
};
