// One race, from the grid to the flag.
#pragma once

#include "games/race/rules/state.h"

enum {
    // A bus that gets no further for this long is out, so a race ends even if nobody is playing.
    ROUND_STALL_TICKS = 30 * RACE_SECOND,
    // Once a player has finished, the others have half as long again, and at least this.
    ROUND_GRACE_TICKS = 45 * RACE_SECOND,
    ROUND_PARTY_GRACE_TICKS = 15 * RACE_SECOND,
};

// Puts the buses on the grid of the present round's track.
void round_line_up(race_t *race);

// One tick after the green light.
void round_step(race_t *race, const controls_t seats[SEAT_COUNT]);

// Whether any of the first `count` racers is still racing.
bool round_any_racing(const race_t *race, int count);

// The ticks until a bus is out if it goes on as it is.
int round_time_left(const race_t *race, int index);

// For race_mode_t.judge: finished after the last lap, and out when time is up.
int round_judge_laps(race_t *race, int index);
