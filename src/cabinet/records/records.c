#include "cabinet/records/records.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(scores_t) <= CABINET_BLOB_MAX_BYTES && sizeof(laps_t) <= sizeof(scores_t) &&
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

// Any other name is a ghost's. A blob that makes no sense leaves the part empty.
static bool unpack(const cabinet_blob_t *blob, ledger_part_t *part) {
    bytes_t bytes = unpacker(blob);
    memset(part, 0, sizeof *part);
    if (is_named(blob, CABINET_BOOKS)) {
        books_carry(&bytes, &part->books);
    } else if (is_named(blob, CABINET_SCORES)) {
        scores_carry(&bytes, &part->scores);
    } else if (is_named(blob, CABINET_LAPS)) {
        laps_carry(&bytes, &part->laps);
    } else {
        laps_carry_ghost(&bytes, &part->ghost);
    }
    if (!bytes_finish(&bytes)) {
        memset(part, 0, sizeof *part);
    }
    return bytes_finish(&bytes);
}

bool ledger_restore(ledger_t *ledger, const cabinet_blob_t *blob) {
    if (!unpack(blob, &ledger->found)) {
        return false;
    }
    if (is_named(blob, CABINET_BOOKS)) {
        ledger->books = ledger->found.books;
    } else if (is_named(blob, CABINET_SCORES)) {
        ledger->scores = ledger->found.scores;
    } else if (is_named(blob, CABINET_LAPS)) {
        ledger->laps = ledger->found.laps;
    } else {
        return false;
    }
    return true;
}

// The table of a mode that this build lacks shows by its own order which way it goes.
static score_unit_t unit_of(const scores_table_t *table, const game_t *const *games, int count) {
    for (int index = 0; index < count; index++) {
        const game_t *game = games[index];
        for (int mode = 0; mode < game->mode_count; mode++) {
            if (strcmp(game->name, table->key.game) == 0 &&
                strcmp(game->modes[mode].name, table->key.mode) == 0) {
                return game->modes[mode].unit;
            }
        }
    }
    bool rises = table->entries[0].score < table->entries[table->count - 1].score;
    return rises ? SCORE_QUICKEST : SCORE_POINTS;
}

static void merge_laps(ledger_t *ledger) {
    for (int index = 0; index < ledger->found.laps.count; index++) {
        lap_record_t lap = ledger->found.laps.records[index];
        const lap_record_t *before = laps_find(&ledger->before.laps, lap.track);
        if (!before || before->ticks != lap.ticks) {
            laps_add(&ledger->laps, lap);
        }
    }
}

// A quicker ghost may belong to a record that cannot be read yet.
static cabinet_merge_t judge_ghost(ledger_t *ledger, const lap_ghost_t *found) {
    const lap_record_t *record = laps_find(&ledger->laps, found->track);
    if (record && record->ticks <= found->ghost.lap_ticks) {
        return record->ticks == found->ghost.lap_ticks ? CABINET_MERGED : CABINET_BEATEN;
    }
    return CABINET_UNUSED;
}

cabinet_merge_t ledger_merge(ledger_t *ledger, const cabinet_blob_t *before,
                             const cabinet_blob_t *found, const game_t *const *games,
                             int game_count) {
    if (!unpack(found, &ledger->found)) {
        return CABINET_SENSELESS;
    }
    unpack(before, &ledger->before);
    if (is_named(found, CABINET_BOOKS)) {
        books_merge(&ledger->books, &ledger->before.books, &ledger->found.books);
        ledger->books_changed = true;
    } else if (is_named(found, CABINET_SCORES)) {
        for (int index = 0; index < ledger->found.scores.count; index++) {
            const scores_table_t *table = &ledger->found.scores.tables[index];
            scores_merge(&ledger->scores, scores_find(&ledger->before.scores, &table->key), table,
                         unit_of(table, games, game_count));
        }
        ledger->scores_changed = true;
    } else if (is_named(found, CABINET_LAPS)) {
        merge_laps(ledger);
        ledger->laps_changed = true;
    } else {
        return judge_ghost(ledger, &ledger->found.ghost);
    }
    return CABINET_MERGED;
}

bool ledger_unpack_ghost(ledger_t *ledger, const cabinet_blob_t *blob, uint64_t track,
                         lap_ghost_t *ghost) {
    bytes_t bytes = unpacker(blob);
    laps_carry_ghost(&bytes, ghost);
    return bytes_finish(&bytes) && ghost->track == track && laps_owns_ghost(&ledger->laps, ghost);
}

static bool take_flag(bool *flag) {
    bool was_set = *flag;
    *flag = false;
    return was_set;
}

// Money goes first, and a ghost before the record that vouches for it.
static bool pack_next(ledger_t *ledger, bytes_t *bytes, char name[CABINET_NAME_SIZE]) {
    if (take_flag(&ledger->books_changed)) {
        books_carry(bytes, &ledger->books);
        snprintf(name, CABINET_NAME_SIZE, CABINET_BOOKS);
        return true;
    }
    if (take_flag(&ledger->scores_changed)) {
        scores_carry(bytes, &ledger->scores);
        snprintf(name, CABINET_NAME_SIZE, CABINET_SCORES);
        return true;
    }
    for (int track = 0; track < GAME_MAX_TRACKS; track++) {
        if (take_flag(&ledger->ghost_changed[track])) {
            laps_carry_ghost(bytes, &ledger->new_ghosts[track]);
            laps_ghost_name(ledger->new_ghosts[track].track, name, CABINET_NAME_SIZE);
            return true;
        }
    }
    if (take_flag(&ledger->laps_changed)) {
        laps_carry(bytes, &ledger->laps);
        snprintf(name, CABINET_NAME_SIZE, CABINET_LAPS);
        return true;
    }
    return false;
}

bool ledger_next_save(ledger_t *ledger, cabinet_blob_t *blob) {
    for (;;) {
        bytes_t bytes = bytes_packer(ledger->packed, sizeof ledger->packed);
        if (!pack_next(ledger, &bytes, blob->name)) {
            return false;
        }
        // What could not be read back must not replace what can.
        if (bytes_finish(&bytes)) {
            blob->version = CABINET_BLOB_VERSION;
            blob->bytes = ledger->packed;
            blob->size = bytes.used;
            return true;
        }
    }
}

void ledger_reset_scores(ledger_t *ledger) {
    ledger->scores.count = ledger->laps.count = 0;
    ledger->scores_changed = ledger->laps_changed = true;
}
