// Don't Slow Down: each bus has a fuse that burns while it is under a rising speed, and grows back
// slowly while it is over.
#pragma once

#include "games/race/rules/state.h"

enum { SURVIVAL_GRACE_TICKS = 4 * RACE_SECOND, SURVIVAL_FUSE_TICKS = 4 * RACE_SECOND };

// For race_mode_t.
float survival_least_speed(const race_t *race);
int survival_judge(race_t *race, int index);
int32_t survival_score(const race_t *race, int index);
