// Tracks: where they come from, and the list of them that a running arcade offers. Free a track
// with track_free.
#pragma once

#include "cabinet/cabinet.h"
#include "platform/storage/storage.h"
#include "platform/system/message_queue.h"
#include "track/build.h"

// ---- Sources: built in (assets/tracks/NAME.plan), or pictures. Any thread may make these calls.

enum { TRACK_LIBRARY_MAX_PICTURES = 500 };

// The NAME of built-in track `index`, in order of name. False past the last.
bool track_library_built_in(int index, char *name, size_t size);

// Loads a built-in track by NAME, or else a picture by path, with the NAME.ini beside it. The title
// defaults to the file's name. Mistakes in NAME.ini are warnings in `report`, which may be NULL.
track_t *track_library_load(const char *source, track_report_t *report, fault_t *fault);

typedef struct {
    void *context;
    // Takes over `track`, which track_library_load(source) would give again. Returns false to stop.
    bool (*found)(void *context, const char *source, track_t *track);
    // A picture that was skipped, a warning about one that was not, or an unreadable folder.
    void (*problem)(void *context, const fault_t *fault, bool skipped);
} track_library_visitor_t;

// Loads each built-in track in turn.
void track_library_visit_built_in(const track_library_visitor_t *visitor);

// Loads each *.png of `folder` in order of name, whatever the case of the extension. Hidden files,
// such as macOS's ._ ones, are ignored; pictures of other formats are reported. A folder that does
// not exist is empty.
void track_library_visit_folder(const char *folder, const track_library_visitor_t *visitor);

// ---- The library. It keeps each track's source and thumbnail under a key, tells the cabinet of
// each change, and loads the tracks of an order again on a thread of its own.

typedef struct track_library track_library_t;

// `events` takes cabinet_event_t, and `storage` holds the ghosts. NULL without memory or a thread.
track_library_t *track_library_open(message_queue_t *events, storage_t *storage);
// Takes NULL. False as for thread_join_promptly.
bool track_library_close(track_library_t *library);

// Lists a track in front of the one whose key is `before`, or last for 0. Returns its key, which is
// never used again, or 0 if there is no room. Neither call is for the frame thread.
uint64_t track_library_add(track_library_t *library, const char *source, const track_t *track,
                           uint64_t before);
void track_library_remove(track_library_t *library, uint64_t key);

// The rest are for the frame thread: they neither wait nor allocate.
void track_library_order(track_library_t *library, const cabinet_order_t *order);
// Frees a removed track's thumbnail, once the cabinet has been told.
void track_library_release(track_library_t *library, uint64_t key);
// The name or full path from which a track of the last delivery was loaded.
const char *track_library_source(const track_library_t *library, const track_t *track);
