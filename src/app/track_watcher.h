// Keeps the track library in step with the built-in tracks, the tracks folders and the changes made
// on the Tracks page. It reads one picture to a job, so that other jobs need not wait for them all.
#pragma once

#include "app/places.h"
#include "app/track_library.h"
#include "app/worker.h"

typedef struct track_watcher track_watcher_t;

// Pointers outlive it.
typedef struct {
    const place_list_t *folders;
    track_library_t *library;
    storage_t *storage;
    worker_t *worker;
} track_watcher_setup_t;

// NULL if there is no memory.
track_watcher_t *track_watcher_open(const track_watcher_setup_t *setup);
// After the worker has closed. Takes NULL.
void track_watcher_close(track_watcher_t *watcher);

// ---- For any thread; they neither wait nor allocate

// The stored edits, at the start or once an arrival of them has been settled. This run's are added
// and saved. False, leaving only those, if the bytes make no sense.
bool track_watcher_take_in_edits(track_watcher_t *watcher, const storage_blob_t *stored);
// Sets about reading all the tracks, or only the first, which is all that a first race needs.
void track_watcher_read(track_watcher_t *watcher, bool all);
// Whether all that was there at first has been read, and its events sent.
bool track_watcher_is_done(track_watcher_t *watcher);
// Tells why each file is being left out, as a safe line of at most CABINET_PROBLEM_SIZE bytes.
// `tell` must not wait.
void track_watcher_problems(track_watcher_t *watcher, void (*tell)(void *context, const char *line),
                            void *context);

// ---- For jobs on the worker

// Call every second or two. A change is taken up once it has stood from one look to the next, so
// that a file is not read while it is being copied.
void track_watcher_look(track_watcher_t *watcher);

// Each of these has sent its events by the time that it returns.
// Lists a picture that has just been put in the first folder. Returns its key, or 0 with the fault.
uint64_t track_watcher_take_up(track_watcher_t *watcher, const char *name, fault_t *fault);
bool track_watcher_edit(track_watcher_t *watcher, uint64_t key, const track_edit_t *edit,
                        fault_t *fault);
bool track_watcher_delete(track_watcher_t *watcher, uint64_t key, fault_t *fault);
