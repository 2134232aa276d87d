// The players at the machine, from the first join until attract mode returns: who they are, what
// they are to play, and the paying and scoring around each match.
#pragma once

#include "cabinet/visit/results.h"

typedef struct context context_t;

typedef struct {
    pick_t pick; // their choice, which the next players start from
    int seats;   // a bit for each who has joined, and so holds a credit that is not yet spent
    int joined_at[SEAT_COUNT]; // by the cabinet's clock
    bool given;                // the first game is free, and has no menus
    int coin_glow;             // ticks
    int uncounted_ticks;       // of play
    results_t results;         // of their last game
} visit_t;

// Forgets the players.
void visit_end(context_t *context);

// Lets go of the last game and asks for what this one needs.
void visit_order(context_t *context, pick_t pick);

// Each is false if the game does not fit in memory. The match's supply must be MATCH_LOADED.
bool visit_start_game(context_t *context);
bool visit_start_demo(context_t *context);

// One tick of the players' game, which others may pay to join.
void visit_play(context_t *context);

// Ends a live game, finished or not, and enters its scores and laps. Otherwise does nothing.
void visit_end_game(context_t *context);
