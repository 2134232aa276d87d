#include "app/backup/contents.h"

#include "platform/storage/storage.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// These may be in the state folder or on the boot partition.
#define OWNERS_FILES "@(gamecontrollerdb.txt|" PLACES_LOGO ".+([a-z]))"
#define STORED_COPY "?(.v+([0-9]))?(.bak|.new|.damaged-+([0-9]))"

static bool matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, FNM_EXTMATCH) == 0;
}

static bool is_owners_file(const char *name) {
    return fnmatch(OWNERS_FILES, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool is_stored_name(const char *name) {
    return strlen(name) < 80 && matches("+([a-z0-9_-])" STORED_COPY, name);
}

// A later version's file is known by its first line, and a damaged one by its name.
bool backup_owns(const char *state, const char *name) {
    static const char heading[] = "omnibus-stored ";
    if (matches("@(tracks|" PLACES_RESTORED ")", name) || is_owners_file(name) ||
        matches("@(scores|laps|books|takings|settings|settings-2|controls|track-edits|ghost-+([0-"
                "9a-f]))" STORED_COPY,
                name)) {
        return true;
    }
    file_t file = {0};
    fault_t fault;
    bool stored =
        is_stored_name(name) &&
        file_read(file_path(state, name).text, 2 * (size_t)STORAGE_MAX_BYTES, &file, &fault) &&
        strncmp((const char *)file.bytes, heading, strlen(heading)) == 0;
    free(file.bytes);
    return stored;
}

static const char *after(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

bool backup_destination(const char *name, file_path_t *destination) {
    // No part may be empty or begin with a dot, so none can lead out of the folder.
    if (strlen(name) > PATH_MAX / 2 || strstr(name, "/.") || strstr(name, "//") ||
        matches("*/", name)) {
        return false;
    }
    const char *state = after(name, "state/"), *boot = after(name, "boot/");
    const char *boot_track = after(name, "boot/omnibus-tracks/"), *plain = "";
    if (boot_track) {
        *destination = file_path("tracks/from-boot", boot_track);
        return true;
    }
    if (state &&
        (after(state, "tracks/") || is_owners_file(state) ||
         (is_stored_name(state) && !matches("@(tracks|restoring*|before-restore-*)", state)))) {
        plain = state;
    } else if (boot && is_owners_file(boot)) {
        plain = boot;
    } else if (strcmp(name, BACKUP_SETTINGS) == 0) {
        plain = PLACES_RESTORED;
    } else if (!matches("ini/+([0-9])-omnibus.ini", name)) {
        return false;
    }
    snprintf(destination->text, sizeof destination->text, "%s", plain);
    return true;
}

uint32_t backup_start_check(const char *name) {
    return (uint32_t)crc32_z(0, (const Bytef *)name, strlen(name) + 1);
}

bool backup_is_within_limits(const backup_summary_t *summary, const char *path, fault_t *fault) {
    return (summary->files <= BACKUP_MOST_FILES &&
            summary->bytes <= BACKUP_MOST_MEGABYTES * INT64_C(1000000)) ||
           fault_set(
               fault,
               "%s: a backup holds at most %d files and %d MB. Keep some track pictures elsewhere.",
               path, BACKUP_MOST_FILES, BACKUP_MOST_MEGABYTES);
}
