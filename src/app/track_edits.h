// What has been changed on the Tracks page, as the stored file `track-edits`. It is kept apart from
// the pictures, since built-in tracks have no file and the boot partition cannot be written.
//
// Version 1 is a record of 74 bytes for each changed track: its key (8, little-endian), its look
// plus one or 0 (1), 1 for reversed plus 2 for hidden (1), and its title padded with zeros (64).
#pragma once

#include "cabinet/cabinet.h"

#define TRACK_EDITS_BLOB "track-edits"

enum {
    TRACK_EDITS_VERSION = 1,
    TRACK_EDITS_RECORD = 74,
    TRACK_EDITS_MOST_BYTES = 2 * CABINET_MAX_TRACKS * TRACK_EDITS_RECORD,
};

// Starts zeroed.
typedef struct {
    uint8_t bytes[TRACK_EDITS_MOST_BYTES];
    size_t size;
} track_edits_t;

// False, leaving none, if the bytes make no sense.
bool track_edits_read(track_edits_t *edits, const void *bytes, size_t size);

track_edit_t track_edits_find(const track_edits_t *edits, uint64_t key);
// When it is full, the track that was changed longest ago is forgotten.
void track_edits_set(track_edits_t *edits, uint64_t key, const track_edit_t *edit);
// Sets each of `changes`.
void track_edits_merge(track_edits_t *edits, const track_edits_t *changes);
