#include "cabinet/ledger.h"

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

static bool adopt(const ledger_t *ledger, const bytes_t *bytes, void *part, size_t size) {
    if (bytes_finish(bytes)) {
        memcpy(part, &ledger->spare, size);
    }
    return bytes_finish(bytes);
}

bool ledger_restore(ledger_t *ledger, const cabinet_blob_t *blob) {
    bytes_t bytes = unpacker(blob);
    memset(&ledger->spare, 0, sizeof ledger->spare);
    if (strcmp(blob->name, CABINET_BOOKS) == 0) {
        books_carry(&bytes, &ledger->spare.books);
        return adopt(ledger, &bytes, &ledger->books, sizeof ledger->books);
    }
    if (strcmp(blob->name, CABINET_SCORES) == 0) {
        scores_carry(&bytes, &ledger->spare.scores);
        return adopt(ledger, &bytes, &ledger->scores, sizeof ledger->scores);
    }
    if (strcmp(blob->name, CABINET_LAPS) == 0) {
        laps_carry(&bytes, &ledger->spare.laps);
        return adopt(ledger, &bytes, &ledger->laps, sizeof ledger->laps);
    }
    return false;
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
