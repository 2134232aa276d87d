#include "app/places.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static void find_state(char state[PATH_MAX], const char *named) {
    const char *service = variable("STATE_DIRECTORY");
    const char *desktop = variable("XDG_STATE_HOME"), *home = variable("HOME");
    if (named) {
        snprintf(state, PATH_MAX, "%s", named);
    } else if (service) {
        snprintf(state, PATH_MAX, "%.*s", (int)strcspn(service, ":"), service);
    } else if (desktop) {
        snprintf(state, PATH_MAX, "%s/omnibus", desktop);
    } else if (home) {
        snprintf(state, PATH_MAX, "%s/.local/state/omnibus", home);
    } else {
        snprintf(state, PATH_MAX, PLACES_CABINET_STATE);
    }
}

// Raspberry Pi OS moved it in Bookworm.
static const char *find_boot(void) {
    const char *named = variable("OMNIBUS_BOOT");
    return named ? named : access("/boot/firmware", F_OK) == 0 ? "/boot/firmware" : "/boot";
}

static void add(place_list_t *list, const char *folder, const char *name) {
    if (!list->named) {
        snprintf(list->paths[list->count++], PATH_MAX, "%s/%s", folder, name);
    }
}

static void add_named(place_list_t *list, const char *path) {
    if (path) {
        snprintf(list->paths[list->count++], PATH_MAX, "%s", path);
        list->named = true;
    }
}

void places_find(places_t *places, const places_options_t *options) {
    *places = (places_t){0};
    char state[PATH_MAX];
    find_state(state, options->state);
    memcpy(places->state, state, sizeof state);
    const char *boot = find_boot();
    snprintf(places->boot, sizeof places->boot, "%s", boot);
    add_named(&places->configs, options->config);
    char restored[PATH_MAX];
    if (places_match(state, PLACES_RESTORED, restored)) {
        add(&places->configs, state, PLACES_RESTORED);
    }
    add(&places->configs, "/etc", "omnibus.ini");
    add(&places->configs, boot, "omnibus.ini");
    add_named(&places->tracks, options->tracks);
    add(&places->tracks, state, "tracks");
    add(&places->tracks, boot, "omnibus-tracks");
    add(&places->databases, boot, "gamecontrollerdb.txt");
    add(&places->databases, state, "gamecontrollerdb.txt");
}

void places_find_cabinet(places_t *places, places_options_t options) {
    if (!options.state && access(PLACES_CABINET_STATE, F_OK) == 0) {
        options.state = PLACES_CABINET_STATE;
    }
    places_find(places, &options);
}

bool places_match(const char *folder, const char *pattern, char path[PATH_MAX]) {
    DIR *listing = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing)) != NULL;) {
        found = fnmatch(pattern, entry->d_name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
        snprintf(path, PATH_MAX, "%s/%s", folder, entry->d_name);
    }
    if (listing) {
        closedir(listing);
    }
    return found;
}
