// All that the cabinet keeps across a power cut, and which parts are waiting to be saved.
#pragma once

#include "cabinet/records/accounting.h"
#include "cabinet/records/blob.h"
#include "cabinet/records/lap_records.h"
#include "cabinet/records/takings.h"

typedef union {
    accounting_t accounting;
    takings_t takings;
    scores_t scores;
    lap_records_t laps;
    lap_ghost_t ghost;
} records_part_t;

// Ready when zeroed. Whoever changes a part sets its flag.
typedef struct {
    accounting_t accounting;
    takings_t takings;
    scores_t scores;
    lap_records_t laps;
    lap_ghost_t new_ghosts[GAME_MAX_TRACKS];
    bool accounting_changed, takings_changed, scores_changed, laps_changed,
        ghost_changed[GAME_MAX_TRACKS];

    // Blobs are unpacked here first, so that a bad one changes nothing.
    records_part_t before, found;
    uint8_t packed[CABINET_BLOB_MAX_BYTES];
} records_t;

// As cabinet_restore, cabinet_merge and cabinet_next_save. `games` says which way each table goes.
bool records_restore(records_t *records, const cabinet_blob_t *blob);
cabinet_merge_t records_merge(records_t *records, const cabinet_blob_t *before,
                              const cabinet_blob_t *found, const game_t *const *games,
                              int game_count);
bool records_next_save(records_t *records, cabinet_blob_t *blob);

// False unless the blob is whole and is the ghost of that track's standing record.
bool records_unpack_ghost(records_t *records, const cabinet_blob_t *blob, uint64_t track,
                          lap_ghost_t *ghost);

// A coin pays `worth` parts, and a credit costs `price` of them. At a price of 0, which is free
// play, the coin is only counted.
void records_add_coin(records_t *records, int price, int worth);
void records_add_service_credit(records_t *records);
// Turns parts already paid into credits, as after the price has fallen.
void records_settle(records_t *records, int price);

// Empties every table and lap record. Credits and counters stay.
void records_reset_scores(records_t *records);

// Nobody has paid or scored: the card is new.
bool records_are_empty(const records_t *records);
