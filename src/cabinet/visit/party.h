// A Party: a playlist of short rounds from every mode on offer whose row says `party`, and the
// points that they have given so far.
#pragma once

#include "cabinet/visit/catalogue.h"
#include "cabinet/visit/ranking.h"

enum { PARTY_ROUNDS = 6, PARTY_LEAST_PLAYERS = 2 };

#define PARTY_BLURB "Six quick rounds from all the games, and one champion."

// When zeroed, there is none.
typedef struct {
    pick_t rounds[PARTY_ROUNDS];
    int count;  // of rounds
    int played; // so far, which is the index of the next
    int seats;  // a bit for each who has paid; none until the first round starts
    int32_t points[SEAT_COUNT];
    int32_t gained[SEAT_COUNT]; // in the last round
} party_t;

// Whether there are games enough to make one.
bool party_on_offer(const catalogue_t *catalogue);

// Games take turns, and so do each game's modes. It has no rounds unless it is on offer.
party_t party_plan(const catalogue_t *catalogue, rng_t *rng);

// Ends a round, of which the last counts double. With an empty ranking nobody gains.
void party_score(party_t *party, const ranking_t *round);
