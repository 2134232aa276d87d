// The checks of what an owner keeps on the card: settings, saved data and tracks.
#include "app/owner_logo.h"
#include "app/track_library.h"
#include "base/count.h"
#include "cabinet/records/blob.h"
#include "cli/doctor/checkup.h"
#include "platform/storage/stored_file.h"
#include "settings/lock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void list_places(checkup_t *checkup, const char *key, const place_list_t *list) {
    json_t *places = json_add_list(checkup->json, key);
    for (int i = 0; i < list->count; i++) {
        bool found = access(list->paths[i], F_OK) == 0;
        checkup_line(checkup, "%s%s", list->paths[i], found ? "" : " (not there)");
        json_t *item = json_add_object(places, NULL);
        json_add_text(item, "path", list->paths[i]);
        json_add_bool(item, "found", found);
    }
}

static void list_value(checkup_t *checkup, const settings_sources_t *sources, int index) {
    const ini_key_t *key = &settings_at(index)->key;
    char value[2 * SETTINGS_TEXT], origin[PATH_MAX];
    if (key->kind == INI_TEXT) {
        settings_show(&checkup->settings, settings_at(index), value, sizeof value);
    } else {
        ini_format(key, &checkup->settings, value, sizeof value);
    }
    settings_sources_origin(sources, index, origin, sizeof origin);
    if (sources->menu.lines[index] || sources->filed.lines[index]) {
        checkup_line(checkup, "%s = %s (%s)", key->name, value, origin);
    }
    json_t *item = json_add_object(checkup->list, key->name);
    json_add_text(item, "value", value);
    json_add_text(item, "from", origin);
}

void check_settings(checkup_t *checkup) {
    list_places(checkup, "files", &checkup->places.configs);
    settings_sources_t sources;
    config_files_read_settings(&sources, &checkup->places, checkup->storage,
                               checkup_listener(checkup));
    checkup->settings = settings_sources_resolve(&sources);
    checkup->list = json_add_object(checkup->json, "values");
    for (int i = 0; i < settings_count(); i++) {
        list_value(checkup, &sources, i);
    }
    arena_t arena = {0};
    sprite_t logo;
    owner_logo_load(&checkup->places, &arena, &logo, checkup_listener(checkup));
    arena_destroy(&arena);
    const char *warning;
    for (int i = 0; (warning = lock_warning(&checkup->settings, i)) != NULL; i++) {
        checkup_find(checkup, FINDING_WARNING, "%s", warning);
    }
}

static int newest_version(const char *name) {
    if (settings_part_named(name) >= 0) {
        return SETTINGS_BLOB_VERSION;
    }
    return strcmp(name, CONFIG_CONTROLS_BLOB) == 0 ? PANEL_SAVE_VERSION : CABINET_BLOB_VERSION;
}

static void check_blob(void *context, const char *name) {
    checkup_t *checkup = context;
    stored_name_t stored = {checkup->places.state, name, newest_version(name)};
    storage_blob_t blob;
    stored_findings_t findings;
    bool usable = stored_file_read(&stored, &blob, &findings);
    if (usable) {
        checkup_line(checkup, "%s: %zu bytes, version %d", name, blob.size, blob.version);
    }
    json_t *item = json_add_object(checkup->list, NULL);
    json_add_text(item, "name", name);
    json_add_bool(item, "usable", usable);
    const char *troubles[] = {findings.damaged.text, findings.newer.text};
    for (int i = 0; i < COUNT_OF(troubles); i++) {
        if (troubles[i][0]) {
            checkup_find(checkup, usable ? FINDING_WARNING : FINDING_FAULT, "%s", troubles[i]);
        }
    }
    free(blob.bytes);
}

static bool is_the_services_folder(const char *state) {
    struct stat status;
    return strcmp(state, PLACES_CABINET_STATE) == 0 && geteuid() != 0 &&
           stat(state, &status) == 0 && status.st_uid != geteuid();
}

void check_storage(checkup_t *checkup) {
    const char *state = checkup->places.state;
    checkup_line(checkup, "%s", state);
    fault_t unwritable, forgetful;
    bool writable = !storage_trouble(checkup->storage, STORAGE_UNWRITABLE, &unwritable);
    bool forgets = storage_trouble(checkup->storage, STORAGE_FORGETFUL, &forgetful);
    if (!writable && is_the_services_folder(state)) {
        checkup_find(checkup, FINDING_NOTE,
                     "The folder belongs to the cabinet. To check that it can be written, run "
                     "`sudo omnibus doctor`.");
    } else if (!writable) {
        checkup_find(checkup, FINDING_FAULT, "%s", unwritable.text);
    }
    if (forgets) {
        checkup_find(checkup, FINDING_WARNING, "%s", forgetful.text);
    }
    json_add_text(checkup->json, "folder", state);
    json_add_bool(checkup->json, "writable", writable);
    json_add_bool(checkup->json, "forgets", forgets);
    checkup->list = json_add_list(checkup->json, "files");
    storage_list(checkup->storage, check_blob, checkup);
}

static bool list_track(void *context, const char *source, track_t *track) {
    checkup_t *checkup = context;
    checkup_line(checkup, "%s: %s", source, track->title);
    json_t *item = json_add_object(checkup->list, NULL);
    json_add_text(item, "path", source);
    json_add_text(item, "title", track->title);
    track_free(track);
    return true;
}

static void list_track_problem(void *context, const fault_t *fault, bool skipped) {
    checkup_find(context, skipped ? FINDING_FAULT : FINDING_WARNING, "%s", fault->text);
}

void check_tracks(checkup_t *checkup) {
    const place_list_t *folders = &checkup->places.tracks;
    list_places(checkup, "folders", folders);
    checkup->list = json_add_list(checkup->json, "added");
    for (int i = 0; i < folders->count; i++) {
        track_library_visit_folder(
            folders->paths[i], &(track_library_visitor_t){checkup, list_track, list_track_problem});
    }
}
