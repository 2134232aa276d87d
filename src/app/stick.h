// The USB stick. On a cabinet udev names it and systemd mounts it for as long as it is in use, so
// the game needs no privilege; elsewhere $OMNIBUS_STICK names a folder that stands for it while it
// exists. It may be pulled at any moment: then calls on its files fail, with any errno.
#pragma once

#include "app/worker.h"

#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    // Any thread may read these.
    const char *folder;  // for jobs on the worker alone, and only after stick_is_there
    atomic_int serial;   // a new number for each stick that is plugged in; 0 while there is none
    atomic_bool foreign; // there is none, but there is one that is neither FAT nor exFAT

    const char *marker; // exists while the stick does
    uint64_t identity;
    int plugged_count;
} stick_t;

void stick_init(stick_t *stick);

// For the worker. Looks again, which brings `serial` and `foreign` up to date.
bool stick_is_there(stick_t *stick);
