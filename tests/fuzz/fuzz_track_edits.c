// Any bytes as the Tracks page's stored changes. A change that is then made reads back.
#include "app/track_edits.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static track_edits_t edits, again;
    if (!track_edits_read(&edits, bytes, size) || !size) {
        return 0;
    }
    uint64_t key;
    memcpy(&key, bytes, sizeof key);
    track_edit_t edit = track_edits_find(&edits, key);
    edit.hidden = true;
    track_edits_set(&edits, ~key, &edit);
    if (edit.look >= TRACK_LOOK_COUNT || !track_edits_read(&again, edits.bytes, edits.size) ||
        !track_edits_find(&again, ~key).hidden) {
        abort();
    }
    return 0;
}
