// Any bytes as scores, lap records, books and a ghost. What a decoder accepts must pack into the
// same bytes again, and must still pack after it has been added to.
#include "cabinet/records/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static ledger_t ledger;

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void require_saved_as(bool *changed, const cabinet_blob_t *original) {
    cabinet_blob_t saved;
    *changed = true;
    require(ledger_next_save(&ledger, &saved));
    require(!original || (saved.size == original->size &&
                          memcmp(saved.bytes, original->bytes, saved.size) == 0));
}

static bool restores(cabinet_blob_t *blob, const char *name, bool *changed) {
    snprintf(blob->name, sizeof blob->name, "%s", name);
    bool restored = ledger_restore(&ledger, blob);
    if (restored) {
        require_saved_as(changed, blob);
    }
    return restored;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    cabinet_blob_t blob = {.version = CABINET_BLOB_VERSION, .bytes = bytes, .size = size};
    if (restores(&blob, CABINET_BOOKS, &ledger.books_changed)) {
        books_add_coin(&ledger.books, 2);
        books_count(&ledger.books, "race", 1, 60);
        require_saved_as(&ledger.books_changed, NULL);
    }
    if (restores(&blob, CABINET_SCORES, &ledger.scores_changed) && ledger.scores.count) {
        scores_key_t key = ledger.scores.tables[0].key;
        scores_add(&ledger.scores, &key, SCORE_POINTS, (scores_entry_t){1000, {"AAA"}});
        require_saved_as(&ledger.scores_changed, NULL);
    }
    if (restores(&blob, CABINET_LAPS, &ledger.laps_changed)) {
        laps_add(&ledger.laps, (lap_record_t){ledger.laps.records[0].track, 1000, {"AAA"}});
        require_saved_as(&ledger.laps_changed, NULL);
    }
    bytes_t unpacker = bytes_unpacker(bytes, size);
    laps_carry_ghost(&unpacker, &ledger.new_ghosts[0]);
    if (bytes_finish(&unpacker)) {
        require_saved_as(&ledger.ghost_changed[0], &blob);
    }
    return 0;
}
