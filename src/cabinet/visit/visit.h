// The players at the machine, from the first join until attract mode returns: who they are, what
// they are to play, and the paying and scoring around each match.
#pragma once

#include "cabinet/visit/party.h"
#include "cabinet/visit/results.h"

typedef struct context context_t;

typedef struct {
    pick_t pick; // their choice, whose game and track the next players start from
    int seats;   // a bit for each who has joined, and so holds a credit that is not yet spent
    int joined_at[SEAT_COUNT]; // by the cabinet's clock
    bool given;                // the first game is free
    party_t party;             // played in place of the pick, if it has rounds
    bool has_picked;           // before joining, so the choice of game is passed over once
    bool menus;                // they asked for the game's own opening menu
    bool eager;                // the next game starts as soon as it has loaded
    int paused_by;             // a bit for each seat that may work the pause menu
    int start_deaf_ticks;      // of play, in which START does not pause
    int coin_glow;             // ticks
    int uncounted_ticks;       // of play
    results_t results;         // of their last game
} visit_t;

// A bit for each seat that is to play next.
static inline int visit_players(const visit_t *visit) {
    return visit->seats | visit->party.seats;
}

// What they are to play next.
static inline pick_t visit_next(const visit_t *visit) {
    return visit->party.played < visit->party.count ? visit->party.rounds[visit->party.played]
                                                    : visit->pick;
}

// Forgets the players.
void visit_end(context_t *context);

// Lets go of the last game and asks for what this one needs.
void visit_order(context_t *context, pick_t pick);

// Each is false if the game does not fit in memory. The match's supply must be MATCH_LOADED.
bool visit_start_game(context_t *context);
bool visit_start_demo(context_t *context);

// Seats these again, if they can all pay. Otherwise nobody.
bool visit_rejoin(context_t *context, int seats);

// Starts the last game again at once, for those who have rejoined.
bool visit_start_rematch(context_t *context);

// One tick of the players' game, which others may pay to join.
void visit_play(context_t *context);

// Ends a live game, finished or not, and enters its scores and laps, or a Party's points. Otherwise
// does nothing.
void visit_end_game(context_t *context);
