// Lap and split times, and the ghosts of players' best laps. Laps are timed from line to line.
#pragma once

#include "games/race/rules/state.h"

typedef struct laps {
    ghost_t driving[SEAT_COUNT]; // each player's lap so far
    ghost_t ghosts[GAME_MAX_TRACKS];
    game_lap_t best[GAME_MAX_TRACKS];
} laps_t;

// Call for a bus that is racing, after its progress has been followed.
void laps_time(race_t *race, int index);

// What a time trial is run against: the record, or a better lap of this game. NULL for none.
const ghost_t *laps_rival(const race_t *race);

// Where a ghost was `ticks` into its lap. False outside the lap.
bool laps_ghost_at(const ghost_t *ghost, float ticks, ghost_point_t *point);

// Where a player sees the rival `rewind` ticks ago: it sets off as they themselves cross the line.
// False if there is none to see.
bool laps_rival_at(const race_t *race, int index, float rewind, ghost_point_t *point);
