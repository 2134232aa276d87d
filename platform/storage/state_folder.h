// The folder that holds the stored files: making it, claiming it, and judging its disk. Each call
// waits for the disk. Those that give an int give 0 or an errno.
#pragma once

#include "base/fault.h"

// Makes the folder first if it is missing.
int state_folder_open(const char *path, int *fd);
// Closes `fd`.
int state_folder_sync(int fd);
int state_folder_sync_path(const char *path); // of a file or a folder

// Holds the folder against other copies of Omnibus until `*claim`, which starts as -1, is closed.
// Call again before each use: a disk may have been mounted there. EWOULDBLOCK if another holds it.
int state_folder_claim(const char *path, int *claim);

// Whether a save could be made there, found without writing. `forgetful` is filled in for a disk
// that is only in memory.
int state_folder_examine(const char *path, fault_t *forgetful);

// The cause and cure of an errno from any of these or from a save; an empty text for 0.
fault_t state_folder_fault(const char *path, int error);
