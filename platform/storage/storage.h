// Named blobs in the state folder that survive a pulled plug. Each file carries its format's
// version and a checksum, and is written on a worker thread by temp file, fsync, rename and fsync
// of the folder. The copy before it is kept to fall back on. A damaged file, one from a newer
// version, or one that this program has not seen is never overwritten.
#pragma once

#include "base/fault.h"

#include <stddef.h>
#include <stdint.h>

enum {
    STORAGE_MAX_NAME = 47, // lower-case letters, digits, '-' and '_'
    STORAGE_MAX_BYTES = 512 << 10,
};

typedef enum {
    STORAGE_UNWRITABLE, // full, read-only, forbidden or failing; saves wait and are tried again
    STORAGE_FORGETFUL,  // an overlay or tmpfs
    STORAGE_DAMAGED,
    STORAGE_NEWER,
    STORAGE_TROUBLES
} storage_trouble_t;

typedef struct {
    uint8_t *bytes; // followed by a zero; the caller frees it
    size_t size;
    int version;
} storage_blob_t;

// Told of each save once it is safe, and of each trouble as it begins. Called on any thread.
typedef void storage_log_fn(const char *line);

typedef struct storage storage_t;

// Writes nothing: the first save makes the folder. A folder that cannot be used is a trouble,
// not a failure: NULL means only that memory ran out.
storage_t *storage_open(const char *folder, storage_log_fn *log);
// Makes the folder, and keeps other copies of Omnibus out of it until storage_close. False, with
// the cure, only if another is there already. Call it before anything is loaded or saved.
bool storage_claim(storage_t *storage, fault_t *fault);
// Finishes the saves that can be finished.
void storage_close(storage_t *storage);

// The newest whole copy of `version` or older; false if there is none. A save that is still
// waiting counts. Waits for the disk, so it is not for the frame thread.
bool storage_load(storage_t *storage, const char *name, int version, storage_blob_t *blob);

// As storage_load, for a blob that is kept in memory and saved again: from now on any other file
// of that name is an arrival, within two seconds. Call it before the first save of the name.
bool storage_follow(storage_t *storage, const char *name, int version, storage_blob_t *blob);

// A file that this program did not load or write: a disk was mounted late, or a permission mended.
// One that is not followed arrives only when a save would replace it.
typedef struct {
    const char *name;
    // The memory was `before` plus this run's changes, and should become `found` plus the same.
    // `before` has no bytes if nothing was loaded.
    storage_blob_t before, found;
} storage_arrival_t;

typedef enum {
    STORAGE_MERGED,  // any waiting save is out of date, and is dropped: save the merged bytes
    STORAGE_IGNORED, // the memory stays as it is, and saves may replace the file
} storage_verdict_t;

// Nothing is written while an arrival waits for its verdict. Both are fit for the frame thread.
bool storage_arrival(storage_t *storage, storage_arrival_t *arrival);
void storage_settle(storage_t *storage, storage_verdict_t verdict);

// Copies the bytes and returns at once, with no allocation and no disk call. A later save of the
// same name replaces one that is still waiting, and bytes that are already stored are not written
// again. False for a bad name or size, or when too many other names are waiting.
bool storage_save(storage_t *storage, const char *name, int version, const void *bytes,
                  size_t size);

// Waits until every save so far has been tried, or until an arrival stops them. True if all are
// safe and there is no arrival.
bool storage_flush(storage_t *storage);

// Whether that trouble stands now and, if so, its cause and cure. Fit for the frame thread.
bool storage_trouble(storage_t *storage, storage_trouble_t trouble, fault_t *fault);

// Calls `visit` with each name in the folder, in order. Waits for the disk.
void storage_list(storage_t *storage, void (*visit)(void *context, const char *name),
                  void *context);
