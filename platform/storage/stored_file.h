// One stored blob's files, read and written on the calling thread. For a blob NAME:
//
//     NAME            the newest copy
//     NAME.bak        the one before it
//     NAME.new        a save in progress; never read
//     NAME.damaged-N  a copy that failed its check, set aside
//     NAME.vN         where version N keeps its own copies while NAME belongs to a newer version
//
// Each begins with the line "omnibus-stored 1 CRC VERSION SIZE". The CRC-32 covers all after it.
#pragma once

#include "platform/storage/storage.h"

typedef struct {
    const char *folder, *name;
    int version;
} stored_name_t;

// Tells one file from another, even where their contents are the same. Renaming keeps it.
typedef struct {
    bool present;
    uint64_t contents, inode;
    int64_t modified;
} stored_stamp_t;

typedef struct {
    // What was wrong with the copies that were passed over; an empty text where nothing was.
    fault_t damaged, newer;
    int unreadable; // the errno of a copy that is there, and may be good, but could not be read
    stored_stamp_t used, previous; // of the copy that was read, and of a good one before it
} stored_findings_t;

bool stored_file_read(const stored_name_t *stored, storage_blob_t *blob,
                      stored_findings_t *findings);

// 0 once the bytes are safe, or else an errno. Either way, and after a power cut at any moment,
// stored_file_read gives the old bytes or the new. `written` is NULL, or gets the stamp of each
// file that was made, even if the save then failed.
int stored_file_write(const stored_name_t *stored, const void *bytes, size_t size,
                      stored_stamp_t written[2]);

// Changes whenever the files or their permissions do. It reads nothing, so it wears no card.
uint64_t stored_file_signature(const stored_name_t *stored);

// Reads one file's bytes, which need no terminator. On success `blob` points into them.
typedef enum {
    STORED_GOOD,
    STORED_MISSING,
    STORED_UNREADABLE,
    STORED_DAMAGED,
    STORED_NEWER
} stored_state_t;
stored_state_t stored_file_unwrap(uint8_t *bytes, size_t size, int version, storage_blob_t *blob);
