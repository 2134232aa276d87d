// All that the cabinet keeps across a power cut, and which parts are waiting to be saved.
#pragma once

#include "cabinet/records/accounting.h"
#include "cabinet/records/blob.h"
#include "cabinet/records/lap_records.h"

typedef union {
    books_t books;
    scores_t scores;
    laps_t laps;
    lap_ghost_t ghost;
} ledger_part_t;

// Ready when zeroed. Whoever changes a part sets its flag.
typedef struct {
    books_t books;
    scores_t scores;
    laps_t laps;
    lap_ghost_t new_ghosts[GAME_MAX_TRACKS];
    bool books_changed, scores_changed, laps_changed, ghost_changed[GAME_MAX_TRACKS];

    // Blobs are unpacked here first, so that a bad one changes nothing.
    ledger_part_t before, found;
    uint8_t packed[CABINET_BLOB_MAX_BYTES];
} ledger_t;

// As cabinet_restore, cabinet_merge and cabinet_next_save. `games` says which way each table goes.
bool ledger_restore(ledger_t *ledger, const cabinet_blob_t *blob);
cabinet_merge_t ledger_merge(ledger_t *ledger, const cabinet_blob_t *before,
                             const cabinet_blob_t *found, const game_t *const *games,
                             int game_count);
bool ledger_next_save(ledger_t *ledger, cabinet_blob_t *blob);

// False unless the blob is whole and is the ghost of that track's standing record.
bool ledger_unpack_ghost(ledger_t *ledger, const cabinet_blob_t *blob, uint64_t track,
                         lap_ghost_t *ghost);

// Empties every table and lap record. Credits and counters stay.
void ledger_reset_scores(ledger_t *ledger);
