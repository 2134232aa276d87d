// The computer's five drivers. Each paces itself against one of the players, slower when ahead of
// where it likes to be and faster when behind, but only ever with the pedals that a player has.
#pragma once

#include "games/race/rules/state.h"

enum { RIVAL_VI, RIVAL_DASH, RIVAL_BRUNO, RIVAL_PIP, RIVAL_PROF, RIVAL_COUNT };

typedef struct {
    const char *name, *habit;
    int model;
    float early, late; // how far ahead of its player it likes to be, at the start and at the flag
    bool cuts;         // always takes the short cut; the others only when well behind
    bool barges;       // steers at a bus that it is passing
    bool honks;        // at any bus in its way
    bool tidy;         // keeps to the racing line
} rival_t;

extern const rival_t race_rivals[RIVAL_COUNT];

// NULL for a player, and under rules whose computer drivers have no names.
static inline const rival_t *rivals_of(const race_t *race, int index) {
    bool named = race->rules->paces && !race_is_player(race, index);
    return named ? &race_rivals[race->play.entrants[index].livery - SEAT_COUNT] : NULL;
}

// Where the order on the road decides nothing, each rival has a speed that it will not pass. That
// spreads their fares in Rush Hour, and blows them up one by one in Don't Slow Down. For a player,
// and in other modes, it is more than a bus can reach.
float rivals_nerve(const race_t *race, int index);

// Each tick, before it drives: sets how hard a rival tries.
void rivals_pace(race_t *race, int index);
