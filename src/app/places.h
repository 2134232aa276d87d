// Where an owner's files are.
#pragma once

#include <limits.h>
#include <stdbool.h>

#define PLACES_CABINET_STATE "/var/lib/omnibus"

// From the command line; NULL for the usual place.
typedef struct {
    const char *config, *state, *tracks;
} places_options_t;

typedef struct {
    char paths[2][PATH_MAX];
    int count;
    bool named; // on the command line, so it must exist
} place_list_t;

typedef struct {
    char state[PATH_MAX];
    place_list_t configs; // the later wins
    place_list_t tracks;
    place_list_t databases; // gamecontrollerdb.txt: the first that exists
} places_t;

// The state folder is --state, $STATE_DIRECTORY, $XDG_STATE_HOME/omnibus or ~/.local/state/omnibus.
// The boot partition is $OMNIBUS_BOOT, /boot/firmware or /boot.
void places_find(places_t *places, const places_options_t *options);
