// A restore is a folder in the state folder whose name says how far it has got, so that a power cut
// leaves either all of the old state or a restore that the next start completes.
#pragma once

#include "base/fault.h"

#define BACKUP_UNPACKING "restoring-unpacking" // of no account until it is renamed
#define BACKUP_CLEARING "restoring-clearing"   // the old files are moving to BACKUP_REPLACED
#define BACKUP_FILLING "restoring-filling"     // its own files are moving into their place
#define BACKUP_REPLACED "restoring-replaced"

// Makes an empty BACKUP_UNPACKING.
bool backup_begin_stage(const char *state, fault_t *fault);
// Gives its files to the state folder's owner, syncs them, and renames it BACKUP_CLEARING.
bool backup_commit_stage(const char *state, fault_t *fault);
void backup_drop_stage(const char *state);
