#include "app/track_names.h"

#include <dirent.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *track_file_extension(const char *path) {
    const char *name = basename(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

static bool matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

bool track_file_is_passed_over(const char *name) {
    return matches("@(.*|Thumbs.db|desktop.ini|System Volume Information|__MACOSX|$RECYCLE.BIN|"
                   "lost+found|README|README.txt|README.md)",
                   name);
}

// Notepad adds .txt to a name, and Windows then hides it.
static const char *const SETTINGS_ENDINGS[] = {".ini", ".ini.txt"};

track_file_kind_t track_file_kind(const char *name) {
    static const char pictures[] = "?(.@(png|jpg|jpeg|jpe|jfif|gif|bmp|webp|heic|heif|avif|jxl|"
                                   "tif|tiff|dng|svg|pdf|psd|xcf|kra|pdn))";
    if (matches("*.ini?(.txt)", name)) {
        return TRACK_FILE_SETTINGS;
    }
    return matches(pictures, track_file_extension(name)) ? TRACK_FILE_PICTURE : TRACK_FILE_OTHER;
}

int track_file_settings_fit(const char *picture, const char *file) {
    const size_t lengths[] = {(size_t)(track_file_extension(picture) - picture), strlen(picture)};
    for (int form = 0; form < 4; form++) {
        size_t length = lengths[form / 2];
        if (strncasecmp(picture, file, length) == 0 &&
            strcasecmp(file + length, SETTINGS_ENDINGS[form % 2]) == 0) {
            return (strncmp(picture, file, length) == 0 ? 8 : 4) - form;
        }
    }
    return 0;
}

bool track_file_fits_better(const char *picture, const char *file, const char *best) {
    int fit = track_file_settings_fit(picture, file),
        best_fit = track_file_settings_fit(picture, best);
    return fit && (fit == best_fit ? strcmp(file, best) > 0 : fit > best_fit);
}

bool track_file_find_settings(const char *picture, char *path, size_t size) {
    const char *name = basename(picture);
    char best[NAME_MAX + 1] = "";
    snprintf(path, size, "%.*s.", (int)(name - picture), picture);
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (track_file_fits_better(name, entry->d_name, best)) {
            snprintf(best, sizeof best, "%s", entry->d_name);
        }
    }
    if (folder) {
        closedir(folder);
    }
    snprintf(path, size, "%.*s%s", (int)(name - picture), picture, best);
    return best[0];
}
