#include "app/track_edits.h"

#include "base/utf8.h"

#include <string.h>

enum { LOOK_AT = 8, FLAGS_AT, TITLE_AT, REVERSED = 1, HIDDEN = 2 };
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "keys are stored as they lie in memory");

bool track_edits_read(track_edits_t *edits, const void *bytes, size_t size) {
    edits->size = 0;
    if (size > sizeof edits->bytes || size % TRACK_EDITS_RECORD) {
        return false;
    }
    for (size_t at = 0; at < size; at += TRACK_EDITS_RECORD) {
        const uint8_t *record = (const uint8_t *)bytes + at;
        if (record[LOOK_AT] > TRACK_LOOK_COUNT || record[FLAGS_AT] > (REVERSED | HIDDEN) ||
            record[TRACK_EDITS_RECORD - 1]) {
            return false;
        }
        memcpy(edits->bytes + at, record, TRACK_EDITS_RECORD);
    }
    edits->size = size;
    return true;
}

// Where its record is, or the end.
static size_t find(const track_edits_t *edits, uint64_t key) {
    size_t at = 0;
    while (at < edits->size && memcmp(edits->bytes + at, &key, sizeof key) != 0) {
        at += TRACK_EDITS_RECORD;
    }
    return at;
}

track_edit_t track_edits_find(const track_edits_t *edits, uint64_t key) {
    track_edit_t edit = {0};
    size_t at = find(edits, key);
    if (at < edits->size) {
        const uint8_t *record = edits->bytes + at;
        edit.has_look = record[LOOK_AT];
        edit.look = (track_look_t)(record[LOOK_AT] - edit.has_look);
        edit.reversed = record[FLAGS_AT] & REVERSED;
        edit.hidden = record[FLAGS_AT] & HIDDEN;
        utf8_copy_line(edit.title, sizeof edit.title, (const char *)record + TITLE_AT);
    }
    return edit;
}

void track_edits_set(track_edits_t *edits, uint64_t key, const track_edit_t *edit) {
    size_t at = find(edits, key);
    at = at == sizeof edits->bytes ? 0 : at;
    // A damaged file may hold a key twice, and the older record would hide the new one.
    for (; at < edits->size; at = find(edits, key)) {
        edits->size -= TRACK_EDITS_RECORD;
        memmove(edits->bytes + at, edits->bytes + at + TRACK_EDITS_RECORD, edits->size - at);
    }
    if (edit->title[0] || edit->has_look || edit->reversed || edit->hidden) {
        uint8_t *record = memset(edits->bytes + edits->size, 0, TRACK_EDITS_RECORD);
        memcpy(record, &key, sizeof key);
        record[LOOK_AT] = (uint8_t)(edit->has_look ? edit->look + 1 : 0);
        record[FLAGS_AT] = (uint8_t)(edit->reversed * REVERSED | edit->hidden * HIDDEN);
        memcpy(record + TITLE_AT, edit->title, strnlen(edit->title, sizeof edit->title - 1));
        edits->size += TRACK_EDITS_RECORD;
    }
}

void track_edits_merge(track_edits_t *edits, const track_edits_t *changes) {
    for (size_t at = 0; at < changes->size; at += TRACK_EDITS_RECORD) {
        uint64_t key;
        memcpy(&key, changes->bytes + at, sizeof key);
        track_edit_t edit = track_edits_find(changes, key);
        track_edits_set(edits, key, &edit);
    }
}
