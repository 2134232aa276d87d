// What one run of the program knows about the files of one name, so that it never replaces a file
// that it has not taken in, and never takes in its own changes a second time.
//
// The program's memory is always an origin plus the changes made in this run. An origin is a file
// that something else wrote, or nothing. Each file that this run writes or loads is noted with its
// origin. When a file of another origin appears, as when a disk is mounted late, the memory has to
// move from one origin to the other, and that move is the merge.
#pragma once

#include "platform/storage/stored_file.h"

typedef struct {
    stored_stamp_t stamp;
    int origin;
} stored_note_t;

// Ready when zeroed. Origins are numbered from 1; 0 is nothing.
typedef struct {
    int origin; // of the memory
    storage_blob_t *origins;
    stored_note_t *notes; // one for each save, which is 40 bytes
    int origin_count, note_count;
} stored_history_t;

void stored_history_free(stored_history_t *history);

// Gives the origin of a file that has been read, which is the file itself if it is not known, and
// frees or keeps `blob`. -1 if memory ran out.
int stored_history_trace(stored_history_t *history, storage_blob_t blob,
                         const stored_findings_t *findings);

// False if memory ran out.
bool stored_history_note(stored_history_t *history, stored_stamp_t stamp, int origin);

// Empty for 0. The bytes last as long as the history.
storage_blob_t stored_history_origin(const stored_history_t *history, int origin);
