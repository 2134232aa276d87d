// The order of things: choosing buses, the countdown, the race, results, and a cup's standings
// and podium. Every phase ends by itself.
#pragma once

#include "games/race/rules/state.h"

enum {
    FLOW_CHOOSE_TICKS = 20 * RACE_SECOND,
    FLOW_BEAT_TICKS = 50,
    FLOW_COUNTDOWN_TICKS = 4 * FLOW_BEAT_TICKS, // the track's name, then 3, 2, 1
    FLOW_UNSKIPPABLE_TICKS = 3 * RACE_SECOND / 2,
};

void flow_begin(race_t *race);
void flow_step(race_t *race, const controls_t seats[SEAT_COUNT]);

// A bus and a way to steer as one number, for game_options_t.choices.
int flow_choice(const entrant_t *entrant);

// Whether the buses are moving.
static inline bool flow_under_way(const race_t *race) {
    return race->play.clock > 0 && race->play.phase != PHASE_OVER;
}
