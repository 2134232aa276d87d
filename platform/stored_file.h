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

#include "platform/storage.h"

typedef struct {
    const char *folder, *name;
    int version;
} stored_name_t;

// What was wrong with the copies that were passed over; an empty text where nothing was.
typedef struct {
    fault_t damaged, newer;
} stored_findings_t;

bool stored_file_read(const stored_name_t *stored, storage_blob_t *blob,
                      stored_findings_t *findings);

// 0 once the bytes are safe, or else an errno. Either way, and after a power cut at any moment,
// stored_file_read gives the old bytes or the new.
int stored_file_write(const stored_name_t *stored, const void *bytes, size_t size);

// Reads one file's bytes, which need no terminator. On success `blob` points into them.
typedef enum {
    STORED_GOOD,
    STORED_MISSING,
    STORED_UNREADABLE,
    STORED_DAMAGED,
    STORED_NEWER
} stored_state_t;
stored_state_t stored_file_unwrap(uint8_t *bytes, size_t size, int version, storage_blob_t *blob);
