#include "app/places.h"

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
    add_named(&places->configs, options->config);
    add(&places->configs, "/etc", "omnibus.ini");
    add(&places->configs, boot, "omnibus.ini");
    add_named(&places->tracks, options->tracks);
    add(&places->tracks, state, "tracks");
    add(&places->tracks, boot, "omnibus-tracks");
    add(&places->databases, boot, "gamecontrollerdb.txt");
    add(&places->databases, state, "gamecontrollerdb.txt");
}
