// Any bytes as scores, lap records, books, takings and a ghost. What a decoder accepts must pack
// into the same bytes again, and must still pack after it has been added to.
#include "cabinet/records/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static records_t records;

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void require_saved_as(bool *changed, const cabinet_blob_t *original) {
    cabinet_blob_t saved;
    *changed = true;
    require(records_next_save(&records, &saved));
    require(!original || (saved.size == original->size &&
                          memcmp(saved.bytes, original->bytes, saved.size) == 0));
}

static bool restores(cabinet_blob_t *blob, const char *name, bool *changed) {
    snprintf(blob->name, sizeof blob->name, "%s", name);
    bool restored = records_restore(&records, blob);
    if (restored) {
        require_saved_as(changed, blob);
    }
    return restored;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    cabinet_blob_t blob = {.version = CABINET_BLOB_VERSION, .bytes = bytes, .size = size};
    if (restores(&blob, CABINET_BOOKS, &records.accounting_changed)) {
        records_add_coin(&records, 2, 3);
        records.takings_changed = false;
        accounting_count(&records.accounting, "race", 1, 60);
        require_saved_as(&records.accounting_changed, NULL);
    }
    if (restores(&blob, CABINET_TAKINGS, &records.takings_changed)) {
        records.accounting.credits = 0;
        records_add_coin(&records, 1, 20);
        records_add_service_credit(&records);
        records.accounting_changed = false;
        takings_collect(&records.takings, &records.accounting);
        require_saved_as(&records.takings_changed, NULL);
    }
    if (restores(&blob, CABINET_SCORES, &records.scores_changed) && records.scores.count) {
        scores_key_t key = records.scores.tables[0].key;
        scores_add(&records.scores, &key, SCORE_POINTS, (scores_entry_t){1000, {"AAA"}});
        require_saved_as(&records.scores_changed, NULL);
    }
    if (restores(&blob, CABINET_LAPS, &records.laps_changed)) {
        lap_records_add(&records.laps,
                        (lap_record_t){records.laps.records[0].track, 1000, {"AAA"}});
        require_saved_as(&records.laps_changed, NULL);
    }
    bytes_t unpacker = bytes_unpacker(bytes, size);
    lap_records_carry_ghost(&unpacker, &records.new_ghosts[0]);
    if (bytes_finish(&unpacker)) {
        require_saved_as(&records.ghost_changed[0], &blob);
    }
    return 0;
}
