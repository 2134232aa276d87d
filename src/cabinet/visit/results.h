// What a game leaves behind. Scores and laps are entered and saved the moment that it ends, under
// stand-in initials, so that a power cut while players spell their names loses nothing.
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/visit/match.h"

// Ready when zeroed.
typedef struct {
    match_result_t match;
    int places[SEAT_COUNT];          // in the table, or -1
    int lap_records[SEAT_COUNT];     // a bit for each of the game's tracks
    initials_t initials[SEAT_COUNT]; // these carry over from game to game
} results_t;

void results_enter(results_t *results, records_t *records, match_result_t match);

// The seats that earned a place or a lap record, a bit for each.
int results_earners(const results_t *results);

// Puts a seat's initials on all that it earned.
void results_sign(const results_t *results, records_t *records, int seat);
