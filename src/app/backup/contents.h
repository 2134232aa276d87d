// What a backup holds, and where each file comes from and goes.
#pragma once

#include "app/backup/backup.h"
#include "platform/storage/file.h"

// The last file of an archive: "omnibus backup VERSION FILES CHECK".
#define BACKUP_MANIFEST "omnibus-backup.txt"
// What all the INI files said between them.
#define BACKUP_SETTINGS "settings.ini"

enum { BACKUP_VERSION = 1, BACKUP_DEEPEST = 16 };

// Whether a name in the state folder is Omnibus's own, as against something an owner left there.
bool backup_owns(const char *state, const char *name);

// Where in the state folder a file of the archive is restored; empty for a copy that is only for
// people to read. False for a name that no backup holds.
bool backup_destination(const char *name, file_path_t *destination);

// A file's check starts from its name. The archive's is their sum, so that order does not matter.
uint32_t backup_start_check(const char *name);
// False once the archive is beyond its limits.
bool backup_is_within_limits(const backup_summary_t *summary, const char *path, fault_t *fault);
