#include "games/race/rules/versions.h"

static const pace_t paces[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {4, 4.3f, 7, 320, 2.6f, 5.6f},
    [DIFFICULTY_NORMAL] = {4.9f, 7.2f, 12, 40, 3.8f, 8.2f},
    [DIFFICULTY_HARD] = {8, 10.5f, 13, 0, 6, 11},
};

// A released row never changes.
const race_rules_t race_versions[RACE_NEWEST_RULES] = {
    {.drivers = {[DIFFICULTY_EASY] = {{0.78f, 6.6f, 0.004f}, {0.68f, 5.4f, 0.002f}},
                 [DIFFICULTY_NORMAL] = {{0.9f, 8.2f, 0.02f}, {0.76f, 6.2f, 0.008f}},
                 [DIFFICULTY_HARD] = {{1, 15, 0.2f}, {0.92f, 8.5f, 0.05f}}},
     .steering = {[DIFFICULTY_EASY] = STEERING_HELPED},
     .double_taps = true,
     .help_drives = true},
    {.drivers = {[DIFFICULTY_EASY] = {{0.78f, 6.6f, 0.008f}, {0.68f, 5.4f, 0.006f}},
                 [DIFFICULTY_NORMAL] = {{0.9f, 8.2f, 0.03f}, {0.76f, 6.2f, 0.02f}},
                 [DIFFICULTY_HARD] = {{1, 15, 0.2f}, {0.92f, 8.5f, 0.05f}}},
     .steering = {STEERING_HELPED, STEERING_HELPED, STEERING_HELPED},
     .paces = paces,
     .most_pigeons = 1000, // more could not be told apart as birds

     .slipstream = true,
     .parcels = true,
     .hazards = true,
     .shuffled_grid = true,
     .school_on_easy = true,
     .podium = true,
     .hashes_all = true},
};
