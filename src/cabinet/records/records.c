#include "cabinet/records/records.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(scores_t) <= CABINET_BLOB_MAX_BYTES &&
                   sizeof(lap_records_t) <= sizeof(scores_t) &&
                   sizeof(lap_ghost_t) <= sizeof(scores_t),
               "every part packs into no more than its size in memory, which must fit a blob");

static bytes_t unpacker(const cabinet_blob_t *blob) {
    bytes_t bytes = bytes_unpacker(blob->bytes, blob->size);
    bytes.failed = blob->version != CABINET_BLOB_VERSION;
    return bytes;
}

static bool is_named(const cabinet_blob_t *blob, const char *name) {
    return strcmp(blob->name, name) == 0;
}

// Packs or unpacks. Any other name is a ghost's.
static void carry(bytes_t *bytes, const cabinet_blob_t *blob, void *part) {
    if (is_named(blob, CABINET_BOOKS)) {
        accounting_carry(bytes, part);
    } else if (is_named(blob, CABINET_TAKINGS)) {
        takings_carry(bytes, part);
    } else if (is_named(blob, CABINET_SCORES)) {
        scores_carry(bytes, part);
    } else if (is_named(blob, CABINET_LAPS)) {
        lap_records_carry(bytes, part);
    } else {
        lap_records_carry_ghost(bytes, part);
    }
}

// A blob that makes no sense leaves the part empty.
static bool unpack(const cabinet_blob_t *blob, records_part_t *part) {
    bytes_t bytes = unpacker(blob);
    memset(part, 0, sizeof *part);
    carry(&bytes, blob, part);
    if (!bytes_finish(&bytes)) {
        memset(part, 0, sizeof *part);
    }
    return bytes_finish(&bytes);
}

bool records_restore(records_t *records, const cabinet_blob_t *blob) {
    if (!unpack(blob, &records->found)) {
        return false;
    }
    if (is_named(blob, CABINET_BOOKS)) {
        records->accounting = records->found.accounting;
    } else if (is_named(blob, CABINET_TAKINGS)) {
        records->takings = records->found.takings;
    } else if (is_named(blob, CABINET_SCORES)) {
        records->scores = records->found.scores;
    } else if (is_named(blob, CABINET_LAPS)) {
        records->laps = records->found.laps;
    } else {
        return false;
    }
    return true;
}

static void merge_laps(records_t *records) {
    for (int index = 0; index < records->found.laps.count; index++) {
        lap_record_t lap = records->found.laps.records[index];
        const lap_record_t *before = lap_records_find(&records->before.laps, lap.track);
        if (!before || before->ticks != lap.ticks) {
            lap_records_add(&records->laps, lap);
        }
    }
}

// A quicker ghost may belong to a record that cannot be read yet.
static cabinet_merge_t judge_ghost(records_t *records, const lap_ghost_t *found) {
    const lap_record_t *record = lap_records_find(&records->laps, found->track);
    if (record && record->ticks <= found->ghost.lap_ticks) {
        return record->ticks == found->ghost.lap_ticks ? CABINET_MERGED : CABINET_BEATEN;
    }
    return CABINET_UNUSED;
}

cabinet_merge_t records_merge(records_t *records, const cabinet_blob_t *before,
                              const cabinet_blob_t *found, const game_t *const *games,
                              int game_count) {
    if (!unpack(found, &records->found)) {
        return CABINET_SENSELESS;
    }
    unpack(before, &records->before);
    if (is_named(found, CABINET_BOOKS)) {
        accounting_merge(&records->accounting, &records->before.accounting,
                         &records->found.accounting);
        records->accounting_changed = true;
    } else if (is_named(found, CABINET_TAKINGS)) {
        takings_merge(&records->takings, &records->before.takings, &records->found.takings);
        records->takings_changed = true;
    } else if (is_named(found, CABINET_SCORES)) {
        for (int index = 0; index < records->found.scores.count; index++) {
            const scores_table_t *table = &records->found.scores.tables[index];
            scores_merge(&records->scores, scores_find(&records->before.scores, &table->key), table,
                         scores_unit(table, games, game_count));
        }
        records->scores_changed = true;
    } else if (is_named(found, CABINET_LAPS)) {
        merge_laps(records);
        records->laps_changed = true;
    } else {
        return judge_ghost(records, &records->found.ghost);
    }
    return CABINET_MERGED;
}

bool records_unpack_ghost(records_t *records, const cabinet_blob_t *blob, uint64_t track,
                          lap_ghost_t *ghost) {
    bytes_t bytes = unpacker(blob);
    lap_records_carry_ghost(&bytes, ghost);
    return bytes_finish(&bytes) && ghost->track == track &&
           lap_records_owns_ghost(&records->laps, ghost);
}

// False if it has not changed. What could not be read back must not replace what can.
static bool pack(records_t *records, const char *name, void *part, bool *changed,
                 cabinet_blob_t *blob) {
    if (!*changed) {
        return false;
    }
    *changed = false;
    snprintf(blob->name, sizeof blob->name, "%s", name);
    bytes_t bytes = bytes_packer(records->packed, sizeof records->packed);
    carry(&bytes, blob, part);
    blob->version = CABINET_BLOB_VERSION;
    blob->bytes = records->packed;
    blob->size = bytes.used;
    return bytes_finish(&bytes);
}

// Money goes first, and a ghost before the record that vouches for it.
bool records_next_save(records_t *records, cabinet_blob_t *blob) {
    bool packed =
        pack(records, CABINET_BOOKS, &records->accounting, &records->accounting_changed, blob) ||
        pack(records, CABINET_TAKINGS, &records->takings, &records->takings_changed, blob) ||
        pack(records, CABINET_SCORES, &records->scores, &records->scores_changed, blob);
    for (int track = 0; track < GAME_MAX_TRACKS && !packed; track++) {
        char name[CABINET_NAME_SIZE];
        lap_records_ghost_name(records->new_ghosts[track].track, name, sizeof name);
        packed =
            pack(records, name, &records->new_ghosts[track], &records->ghost_changed[track], blob);
    }
    return packed || pack(records, CABINET_LAPS, &records->laps, &records->laps_changed, blob);
}

void records_add_coin(records_t *records, int price, int worth) {
    records->accounting.coins = accounting_sum(records->accounting.coins, 1);
    records->accounting.part_paid += price > 0 ? worth : 0;
    records->accounting_changed = true;
    records_settle(records, price);
}

void records_add_service_credit(records_t *records) {
    records->accounting.credits = int_min(records->accounting.credits + 1, ACCOUNTING_MAX_CREDITS);
    records->takings.service_credits = accounting_sum(records->takings.service_credits, 1);
    records->accounting_changed = records->takings_changed = true;
}

void records_settle(records_t *records, int price) {
    accounting_t *accounting = &records->accounting;
    if (price > 0 && accounting->part_paid >= price) {
        int sold =
            int_min(accounting->part_paid / price, ACCOUNTING_MAX_CREDITS - accounting->credits);
        accounting->credits += sold;
        accounting->part_paid %= price;
        records->takings.credits_sold = accounting_sum(records->takings.credits_sold, sold);
        records->takings_changed |= sold > 0;
        records->accounting_changed = true;
    }
}

void records_reset_scores(records_t *records) {
    records->scores.count = records->laps.count = 0;
    records->scores_changed = records->laps_changed = true;
}

bool records_are_empty(const records_t *records) {
    return !records->scores.count && !records->laps.count && !records->accounting.coins;
}
