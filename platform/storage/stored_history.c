#include "platform/storage/stored_history.h"

#include <stdlib.h>

void stored_history_free(stored_history_t *history) {
    for (int i = 0; i < history->origin_count; i++) {
        free(history->origins[i].bytes);
    }
    free(history->origins);
    free(history->notes);
    *history = (stored_history_t){0};
}

// Equal contents are not enough: another disk may also hold exactly two coins. `touch` changes a
// file's time and `cp -a` its inode, so either one will do.
static int find_origin(const stored_history_t *history, stored_stamp_t stamp) {
    for (int i = history->note_count - 1; i >= 0; i--) {
        const stored_stamp_t *known = &history->notes[i].stamp;
        if (known->contents == stamp.contents &&
            (known->inode == stamp.inode || known->modified == stamp.modified)) {
            return history->notes[i].origin;
        }
    }
    return -1;
}

bool stored_history_note(stored_history_t *history, stored_stamp_t stamp, int origin) {
    if (!stamp.present) {
        return true;
    }
    stored_note_t *notes = reallocarray(history->notes, history->note_count + 1U, sizeof *notes);
    if (notes) {
        notes[history->note_count++] = (stored_note_t){stamp, origin};
        history->notes = notes;
    }
    return notes != NULL;
}

int stored_history_trace(stored_history_t *history, storage_blob_t blob,
                         const stored_findings_t *findings) {
    int origin = find_origin(history, findings->used);
    storage_blob_t *origins =
        origin >= 0 ? NULL
                    : reallocarray(history->origins, history->origin_count + 1U, sizeof blob);
    if (!origins) {
        free(blob.bytes);
        return origin;
    }
    origins[history->origin_count++] = blob;
    history->origins = origins;
    origin = history->origin_count;
    // The copy before it holds nothing more, should the newest be damaged later.
    bool noted = (find_origin(history, findings->previous) >= 0 ||
                  stored_history_note(history, findings->previous, origin)) &&
                 stored_history_note(history, findings->used, origin);
    return noted ? origin : -1;
}

storage_blob_t stored_history_origin(const stored_history_t *history, int origin) {
    return origin ? history->origins[origin - 1] : (storage_blob_t){0};
}
