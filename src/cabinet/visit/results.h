// What a game leaves behind. Scores and laps are entered and saved the moment that it ends, under
// stand-in initials, so that a power cut while players spell their names loses nothing.
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/visit/match.h"

enum { RESULTS_UNSIGNED = 64 }; // beyond this, the oldest keeps its stand-in initials

// A place or lap record that waits for its player's initials.
typedef struct {
    int seat;
    int32_t score; // or the lap's ticks
    scores_key_t key;
    int place;      // in that table, or -1 for a lap
    uint64_t track; // of a lap
    bool latest;    // from the last game, and not one before a rematch
} results_claim_t;

// Ready when zeroed.
typedef struct {
    match_result_t match;
    initials_t initials[SEAT_COUNT]; // these carry over from game to game
    results_claim_t claims[RESULTS_UNSIGNED];
    int claim_count;
} results_t;

void results_enter(results_t *results, records_t *records, match_result_t match);

// What a seat earned in the last game: its place in the table or -1, and whether a lap record.
int results_place(const results_t *results, int seat);
bool results_has_lap(const results_t *results, int seat);

// The seats that have something to sign, a bit for each.
int results_earners(const results_t *results);

// Puts a seat's initials on all that it earned.
void results_sign(const results_t *results, records_t *records, int seat);

// Once everybody has signed and seen their places.
void results_close(results_t *results);
