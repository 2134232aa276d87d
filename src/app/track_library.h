// Tracks: where they come from, and the list of them that a running arcade offers. Free a track
// with track_free.
#pragma once

#include "app/track_folder.h"
#include "cabinet/cabinet.h"
#include "platform/storage/storage.h"
#include "platform/system/message_queue.h"
#include "track/build.h"

// ---- Sources: built in (assets/tracks/NAME.plan), or pictures. Any thread may make these calls.

// In front of a source, it gives the same track the other way round.
#define TRACK_LIBRARY_REVERSED "reversed:"

// The NAME of built-in track `index`, in order of name. False past the last.
bool track_library_built_in(int index, char *name, size_t size);

// Loads a built-in track by NAME, or else a picture by path, with the NAME.ini beside it. The title
// defaults to the file's name. Mistakes in NAME.ini are warnings in `report`, which may be NULL.
track_t *track_library_load(const char *source, track_report_t *report, fault_t *fault);

// The same, as changed on the Tracks page. `*reading` is from 1, or 0 for the one that NAME.ini
// gives, and is set to the one that was asked for.
track_t *track_library_load_edited(const char *source, const track_edit_t *edit, int *reading,
                                   track_report_t *report, fault_t *fault);

typedef struct {
    void *context;
    // Takes over `track`, which track_library_load(source) would give again. Returns false to stop.
    bool (*found)(void *context, const char *source, track_t *track);
    // A picture that was skipped, a warning about one that was not, or an unreadable folder.
    // It may be NULL.
    void (*problem)(void *context, const fault_t *fault, bool skipped);
} track_library_visitor_t;

// Loads each picture that track_folder_list finds, and tells of all else that is there.
void track_library_visit_folder(const char *folder, const track_library_visitor_t *visitor);

// ---- The library. It keeps each track's source and thumbnail under a key, tells the cabinet of
// each change, and loads the tracks of an order again on a thread of its own.

typedef struct track_library track_library_t;

// `events` takes cabinet_event_t, and `storage` holds the ghosts. NULL without memory or a thread.
track_library_t *track_library_open(message_queue_t *events, storage_t *storage);
// Takes NULL. False as for thread_join_promptly.
bool track_library_close(track_library_t *library);

typedef struct {
    uint64_t key;    // a track that has it already is replaced
    uint64_t before; // the key that follows it in the menu, or 0
    const char *source;
    track_edit_t edit;
    bool is_on_show; // so it needs a full thumbnail, however many tracks there are
} track_listing_t;

// `track` is as loaded from that listing. Removing a key that is not there does nothing. Both are
// for one thread, which is not the frame thread.
bool track_library_add(track_library_t *library, const track_listing_t *listing,
                       const track_t *track, fault_t *fault);
void track_library_remove(track_library_t *library, uint64_t key);

// The rest are for the frame thread: they neither wait nor allocate.
void track_library_order(track_library_t *library, const cabinet_order_t *order);
// Call when the cabinet has been told of a track added or removed: frees the thumbnail it gave up.
void track_library_release(track_library_t *library);
// The name or full path from which a track of the last delivery was loaded.
const char *track_library_source(const track_library_t *library, const track_t *track);
