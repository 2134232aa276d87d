// Where an owner's files are.
#pragma once

#include <limits.h>
#include <stdbool.h>

#define PLACES_CABINET_STATE "/var/lib/omnibus"
// In the state folder: what a backup's INI files said and this machine's do not.
#define PLACES_RESTORED "restored.ini"
// With its extension, on the boot partition or else in the state folder.
#define PLACES_LOGO "omnibus-logo"
// With any extension or none, on the boot partition: the way back into a locked cabinet.
#define PLACES_UNLOCK "omnibus-unlock"

// From the command line; NULL for the usual place.
typedef struct {
    const char *config, *state, *tracks;
} places_options_t;

typedef struct {
    char paths[3][PATH_MAX];
    int count;
    bool named; // on the command line, so it must exist
} place_list_t;

typedef struct {
    char state[PATH_MAX], boot[PATH_MAX];
    place_list_t configs; // the later wins
    place_list_t tracks;
    place_list_t databases; // gamecontrollerdb.txt: the first that exists
} places_t;

// The state folder is --state, $STATE_DIRECTORY, $XDG_STATE_HOME/omnibus or ~/.local/state/omnibus.
// The boot partition is $OMNIBUS_BOOT, /boot/firmware or /boot.
void places_find(places_t *places, const places_options_t *options);

// For commands that look after a cabinet: with no --state, the cabinet's folder if there is one.
void places_find_cabinet(places_t *places, places_options_t options);

// The first file in `folder` whose name fits `pattern` in any letter case. False if there is none.
bool places_match(const char *folder, const char *pattern, char path[PATH_MAX]);
