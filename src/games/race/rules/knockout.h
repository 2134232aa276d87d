// Knockout: one view follows the leader, and a bus that falls off its edge is out of the bout. The
// edge closes in, so every bout is short. A bus scores a point for each that it outlasts.
#pragma once

#include "games/race/rules/state.h"

enum { KNOCKOUT_READY_TICKS = RACE_SECOND };

int knockout_bouts(const race_t *race);

// Half the size of the whole view, and of the part of it that is still safe.
vec2_t knockout_view(const race_t *race);
vec2_t knockout_safe_view(const race_t *race);

// How far a bus is toward the edge: 0 in the middle of the view, and 1 where it is out.
float knockout_peril(const race_t *race, int index);

// For race_mode_t.
void knockout_line_up(race_t *race);
int knockout_judge(race_t *race, int index);
void knockout_step(race_t *race);
int32_t knockout_points(const race_t *race, int index);
int32_t knockout_score(const race_t *race, int index);
