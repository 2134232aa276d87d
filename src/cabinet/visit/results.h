// What a game leaves behind. Scores and laps are entered and saved the moment that it ends, under
// stand-in initials, so that a power cut while players spell their names loses nothing.
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/visit/match.h"

enum { RESULTS_UNSIGNED = 64 }; // beyond this, the oldest keeps its stand-in initials

// A score or lap of this visit that its player has not signed, as after a rematch.
typedef struct {
    int seat;
    scores_key_t key;
    uint64_t track; // of a lap; 0 for a score
    scores_entry_t entry;
} results_claim_t;

// Ready when zeroed.
typedef struct {
    match_result_t match;
    int places[SEAT_COUNT];          // in the table, or -1
    int lap_records[SEAT_COUNT];     // a bit for each of the game's tracks
    initials_t initials[SEAT_COUNT]; // these carry over from game to game
    results_claim_t earlier[RESULTS_UNSIGNED];
    int earlier_count;
} results_t;

void results_enter(results_t *results, records_t *records, match_result_t match);

// Puts off signing the last game's results until after the next.
void results_defer(results_t *results);

// The seats that have a place or a lap record to sign, a bit for each.
int results_earners(const results_t *results);

// Puts a seat's initials on all that it earned.
void results_sign(const results_t *results, records_t *records, int seat);

// Once everybody has signed.
void results_close(results_t *results);
