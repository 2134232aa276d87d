// Has bots race on the built-in tracks, and measures whether it was a contest.
#pragma once

#include "tests/support/race_fixture.h"

typedef struct {
    int rules, mode, players;
    difficulty_t difficulty;
    bot_skill_t skill;
    bool party;
    int seeds;
    int first_track, track_count; // a count of 0 is all of them
} race_series_t;

// Means over the races; shares are 0 to 1. "The player" is the first.
typedef struct {
    int races;
    double place, wins, podiums, alone, score; // the player's
    double any_player_wins, first_lap_leader_wins;
    double seat_wins[SEAT_COUNT]; // among the players, with ties shared
    double lead_changes;
    double spread, widest_spread; // seconds from the first over the line to the last
    double seconds, longest;      // of the whole game
    double first_pick_ups, last_pick_ups;
    int unfinished; // buses, in all
} race_figures_t;

race_figures_t race_balance_measure(race_series_t series);

// The best place of a player who holds A and never touches the stick, in every bus and steering.
int race_balance_hands_free(race_series_t series);

typedef enum { LAP_BRAKING, LAP_LIFTING, LAP_FLAT_OUT, LAP_NO_SHORT_CUT } lap_style_t;

// The good bot's best lap in a time trial, in seconds, at whichever daring suits the style.
// LAP_LIFTING never brakes, and LAP_FLAT_OUT never lifts either.
double race_balance_lap(const track_t *track, lap_style_t style);
