// Everything that an owner would miss, as one tar or zip archive (docs/operating.md has its
// layout). Every call waits for the disk.
#pragma once

#include "app/places.h"
#include "base/fault.h"

#include <stdint.h>

enum { BACKUP_MOST_FILES = 20000, BACKUP_MOST_MEGABYTES = 4000 };

typedef struct {
    int files;
    int64_t bytes;
    uint32_t check;
    // From backup_stage: settings that today's INI files give otherwise, and still decide. Their
    // names, parted by commas.
    char overridden[400];
} backup_summary_t;

// A zip if `path` ends in .zip, a tar if in .tar, and otherwise a gzipped tar. What was at `path`
// is replaced only once the new archive is safe. The cabinet may be running.
bool backup_write(const places_t *places, const char *path, backup_summary_t *summary,
                  fault_t *fault);

// Reads all of it and writes nothing. False unless it is a whole backup and nothing more.
bool backup_check(const char *path, backup_summary_t *summary, fault_t *fault);

// Checks it, and unpacks it into a corner of the state folder, which the caller has claimed. From
// then on the restore is certain: backup_finish completes it, even after a power cut.
bool backup_stage(const places_t *places, const char *path, backup_summary_t *summary,
                  fault_t *fault);

bool backup_is_staged(const char *state);

// Completes a staged restore, if there is one. No storage may be saving to the folder. `kept` is
// the folder that now holds what was replaced, or is empty.
bool backup_finish(const char *state, char kept[PATH_MAX], fault_t *fault);
