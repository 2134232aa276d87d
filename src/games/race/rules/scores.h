// Cup points, and what each mode enters in the cabinet's tables. No score depends on the number of
// laps, so a table stays fair when the owner changes it.
#pragma once

#include "games/race/rules/state.h"

// Adds the race just run to the cup, and ranks the entrants.
void race_score_award_points(race_t *race);

// For race_mode_t.score.
int32_t race_score_mean_lap(const race_t *race, int index);
int32_t race_score_best_lap(const race_t *race, int index);
int32_t race_score_cup(const race_t *race, int index);

// Among the players, from 1. Those level on points or time, or with no score, share a place.
int race_score_place(const race_t *race, int index);
