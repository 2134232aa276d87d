#include "app/config_files.h"

#include "platform/storage/text_file.h"
#include "settings/lock.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_DATABASE_MISTAKES = 5 };

typedef struct {
    listener_t listener;
    const char *path;
    int mistakes;
} database_reader_t;

bool config_files_check_folder(const char *path, fault_t *fault) {
    DIR *folder = opendir(path);
    if (!folder) {
        return errno == ENOTDIR
                   ? fault_set(fault, "%s: it is not a folder. Name the one that it is in.", path)
                   : file_fault(fault, "read", path, errno);
    }
    closedir(folder);
    return true;
}

bool config_files_check_places(const places_t *places, fault_t *fault) {
    if (!places->state[0]) {
        return fault_set(fault, "--state is empty. Name a folder.");
    }
    const char *config = places->configs.paths[0];
    if (places->configs.named && access(config, R_OK) != 0) {
        return file_fault(fault, "read", config, errno);
    }
    return !places->tracks.named || config_files_check_folder(places->tracks.paths[0], fault);
}

// Notepad adds .txt to a name unless told not to, and Windows then hides it.
static void look_for_notepad_name(const char *path, listener_t listener) {
    char other[PATH_MAX];
    snprintf(other, sizeof other, "%s.txt", path);
    if (access(other, F_OK) == 0) {
        listener_tell(listener, true, "%s is not read, because of its name. Rename it to %s.",
                      other, path);
    }
}

// A file that is not there is no fault.
static bool read_optional(const char *path, size_t limit, file_t *file, listener_t listener) {
    fault_t fault;
    if (text_file_read(path, limit, file, &fault)) {
        return true;
    }
    if (file->error == ENOENT || file->error == ENOTDIR) {
        look_for_notepad_name(path, listener);
    } else {
        listener_tell(listener, true, "%s", fault.text);
    }
    return false;
}

// It counts as a change in the menu, so that it outlasts the file.
static bool unlock_if_asked(settings_sources_t *sources, const places_t *places,
                            listener_t listener) {
    char path[PATH_MAX];
    if (!places_match(places->boot, PLACES_UNLOCK "?(.*)", path)) {
        return false;
    }
    settings_t settings = settings_sources_resolve(sources);
    lock_release(&settings);
    settings_sources_change(sources, &settings);
    listener_tell(listener, true,
                  "%s takes off the lock and the PIN at each start. Delete it, and then lock the "
                  "cabinet again.",
                  path);
    return true;
}

void config_files_read_ini(settings_sources_t *sources, const places_t *places, int first,
                           listener_t listener) {
    settings_sources_start(sources);
    sources->listener = listener;
    for (int i = first; i < places->configs.count; i++) {
        file_t file;
        if (read_optional(places->configs.paths[i], INI_MAX_BYTES, &file, listener)) {
            settings_sources_add_file(sources, places->configs.paths[i], file.bytes, file.size);
            free(file.bytes);
        }
    }
}

bool config_files_read_settings(settings_sources_t *sources, const places_t *places,
                                storage_t *storage, listener_t listener) {
    config_files_read_ini(sources, places, 0, listener);
    bool overtaken = false;
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        storage_blob_t blob;
        overtaken |=
            storage_follow(storage, settings_part_name(part), SETTINGS_BLOB_VERSION, &blob) &&
            settings_sources_add_stored(sources, part, blob.bytes, blob.size);
        free(blob.bytes);
    }
    return unlock_if_asked(sources, places, listener) || overtaken;
}

static void tell_of_skipped_line(void *context, int line, const char *reason, bool mistake) {
    database_reader_t *reader = context;
    if (mistake && reader->mistakes++ < MOST_DATABASE_MISTAKES) {
        listener_tell(reader->listener, true, "%s: line %d: %s", reader->path, line, reason);
    }
}

static database_t *read_database_file(const places_t *places, listener_t listener) {
    for (int i = 0; i < places->databases.count; i++) {
        database_reader_t reader = {listener, places->databases.paths[i]};
        file_t file;
        if (!read_optional(reader.path, DATABASE_SIZE_LIMIT, &file, listener)) {
            continue;
        }
        database_t *database = database_parse(file.bytes, file.size, tell_of_skipped_line, &reader);
        free(file.bytes);
        if (database) {
            database_counts_t counts = database_counts(database);
            listener_tell(listener, false, "%s: %d controllers read, %d lines skipped.",
                          reader.path, counts.read, counts.skipped);
        }
        return database;
    }
    return NULL;
}

// Front ends such as Batocera's hand their mappings to the programs that they start.
database_t *config_files_read_database(const places_t *places, listener_t listener) {
    database_t *database = read_database_file(places, listener);
    database_reader_t reader = {listener, "SDL_GAMECONTROLLERCONFIG"};
    const char *lines = getenv(reader.path);
    if (lines && (database || (database = database_parse(NULL, 0, NULL, NULL)))) {
        database_extend(database, (const uint8_t *)lines, strlen(lines), tell_of_skipped_line,
                        &reader);
    }
    return database;
}

bool config_files_restore_seats(panel_t *panel, storage_t *storage, listener_t listener) {
    storage_blob_t blob;
    fault_t fault;
    bool sensible = !storage_follow(storage, CONFIG_CONTROLS_BLOB, PANEL_SAVE_VERSION, &blob) ||
                    panel_load(panel, blob.bytes, blob.size, &fault);
    if (!sensible) {
        listener_tell(listener, true, "%s", fault.text);
    }
    free(blob.bytes);
    return sensible;
}

display_wish_t config_files_display_wish(const settings_t *settings) {
    settings_mode_t mode = settings_screen_mode(settings);
    display_wish_t wish = {.width = mode.width, .height = mode.height, .hertz = mode.hertz};
    if (strcmp(settings->connector, "auto") != 0) {
        snprintf(wish.connector, sizeof wish.connector, "%s", settings->connector);
    }
    return wish;
}
