// Named blobs in the state folder that survive a pulled plug. Each file carries its format's
// version and a checksum, and is written on a worker thread by temp file, fsync, rename and fsync
// of the folder. The copy before it is kept to fall back on. A damaged file, or one from a newer
// version, is never overwritten.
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
// Finishes the saves that can be finished.
void storage_close(storage_t *storage);

// The newest whole copy of `version` or older; false if there is none. A save that is still
// waiting counts. Waits for the disk, so it is not for the frame thread.
bool storage_load(storage_t *storage, const char *name, int version, storage_blob_t *blob);

// Copies the bytes and returns at once, with no allocation and no disk call. A later save of the
// same name replaces one that is still waiting, and bytes that are already stored are not written
// again. False for a bad name or size, or when too many other names are waiting.
bool storage_save(storage_t *storage, const char *name, int version, const void *bytes,
                  size_t size);

// Waits until every save so far has been tried. True if all are safe.
bool storage_flush(storage_t *storage);

// Whether that trouble stands now and, if so, its cause and cure. Fit for the frame thread.
bool storage_trouble(storage_t *storage, storage_trouble_t trouble, fault_t *fault);

// Calls `visit` with each name in the folder, in order. Waits for the disk.
void storage_list(storage_t *storage, void (*visit)(void *context, const char *name),
                  void *context);
