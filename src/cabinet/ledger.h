// All that the cabinet keeps across a power cut, and which parts are waiting to be saved.
#pragma once

#include "cabinet/blob.h"
#include "cabinet/books.h"
#include "cabinet/laps.h"

// Ready when zeroed. Whoever changes a part sets its flag.
typedef struct {
    books_t books;
    scores_t scores;
    laps_t laps;
    lap_ghost_t new_ghosts[GAME_MAX_TRACKS];
    bool books_changed, scores_changed, laps_changed, ghost_changed[GAME_MAX_TRACKS];

    // A blob is unpacked here first, so that a bad one changes nothing.
    union {
        books_t books;
        scores_t scores;
        laps_t laps;
    } spare;
    uint8_t packed[CABINET_BLOB_MAX_BYTES];
} ledger_t;

// As cabinet_restore and cabinet_next_save.
bool ledger_restore(ledger_t *ledger, const cabinet_blob_t *blob);
bool ledger_next_save(ledger_t *ledger, cabinet_blob_t *blob);

// False unless the blob is whole and is the ghost of that track's standing record.
bool ledger_unpack_ghost(ledger_t *ledger, const cabinet_blob_t *blob, uint64_t track,
                         lap_ghost_t *ghost);

// Empties every table and lap record. Credits and counters stay.
void ledger_reset_scores(ledger_t *ledger);
