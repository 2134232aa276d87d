// Cup points, and what each mode enters in the cabinet's tables. No score depends on the number of
// laps, so a table stays fair when the owner changes it.
#pragma once

#include "games/race/rules/state.h"

// Adds the race just run to the cup, and ranks the entrants.
void race_scores_award_points(race_t *race);

// In the mode's unit; 0 if the racer has earned no place in a table.
int32_t race_scores_of(const race_t *race, int index);
