// The pictures on a USB stick: which are new, how each is read, and copying one in. For jobs on the
// worker. Each call fills in an answer for the import screen, whose images the caller frees.
#pragma once

#include "app/stick.h"
#include "app/track_watcher.h"

// Pointers outlive it. The rest starts zeroed.
typedef struct {
    stick_t *stick;
    const place_list_t *folders; // pictures are kept in the first
    track_watcher_t *watcher;

    int listed_stick; // its serial
    track_folder_t listed;
    int new_files[TRACK_FOLDER_MOST_PICTURES]; // places in that list
    int new_count;
} track_import_t;

// A picture is new unless a tracks folder holds the same file, under any name.
void track_import_list(track_import_t *import, tracks_answer_t *answer);
// `picture` and `reading` are as in tracks_request_t.
void track_import_read(track_import_t *import, int picture, int reading, tracks_answer_t *answer);
void track_import_keep(track_import_t *import, int picture, int reading, tracks_answer_t *answer);

void track_import_free(track_import_t *import);
