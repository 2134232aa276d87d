#include "app/track_library.h"

#include "base/assets.h"
#include "base/count.h"
#include "base/ini.h"
#include "base/utf8.h"
#include "platform/image/png.h"
#include "platform/storage/text_file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char BUILT_IN_FOLDER[] = "tracks/";

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The last dot of the file's name, or its end.
static const char *extension_of(const char *path) {
    const char *name = base_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

bool track_library_built_in(int index, char *name, size_t size) {
    for (const asset_t *asset = assets; asset->name; asset++) {
        const char *extension = extension_of(asset->name), *stem = base_name(asset->name);
        if (strncmp(asset->name, BUILT_IN_FOLDER, strlen(BUILT_IN_FOLDER)) == 0 &&
            strcmp(extension, ".plan") == 0 && index-- == 0) {
            snprintf(name, size, "%.*s", (int)(extension - stem), stem);
            return true;
        }
    }
    return false;
}

static const asset_t *find_built_in(const char *name, const char *extension) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s%s", BUILT_IN_FOLDER, name, extension);
    return asset_find(path);
}

static track_overrides_t read_overrides_beside(const char *picture, track_report_t *report) {
    // Notepad adds .txt to a name, and Windows then hides it.
    static const char *const extensions[] = {".ini", ".INI", ".Ini", ".ini.txt"};
    track_overrides_t overrides = {0};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s", (int)(extension_of(picture) - picture), picture,
                 extensions[i]);
        file_t file;
        fault_t fault;
        if (text_file_read(path, INI_MAX_BYTES, &file, &fault)) {
            overrides = track_overrides_read(file.bytes, file.size, path, report);
            free(file.bytes);
            break;
        }
        if (file.error != ENOENT && file.error != ENAMETOOLONG) {
            track_warn(report, "%s", fault.text);
            break;
        }
    }
    return overrides;
}

static void name_after_file(track_t *track, const char *source) {
    char stem[NAME_MAX + 1];
    const char *name = base_name(source);
    snprintf(stem, sizeof stem, "%.*s", (int)(extension_of(source) - name), name);
    for (char *at = stem; (at = strchr(at, '_'));) {
        *at = ' ';
    }
    utf8_copy_line(track->title, sizeof track->title, stem);
}

// For a bare word that is no file, since it may be a built-in track's name mistyped.
static void suggest_built_in(const char *source, fault_t *fault) {
    if (*extension_of(source) || base_name(source) != source || access(source, F_OK) == 0) {
        return;
    }
    fault_set(fault, "%s: there is no such file or built-in track. Give the path of a PNG picture",
              source);
    char name[NAME_MAX + 1];
    for (int i = 0; track_library_built_in(i, name, sizeof name); i++) {
        fault_set(fault, "%s%s %s", fault->text, i ? "," : ", or one of:", name);
    }
    fault_set(fault, "%s.", fault->text);
}

static bool read_picture(const char *source, image_t *picture, track_overrides_t *overrides,
                         track_report_t *report, fault_t *fault) {
    if (!png_load(source, picture, fault)) {
        suggest_built_in(source, fault);
        return false;
    }
    *overrides = read_overrides_beside(source, report);
    return true;
}

track_t *track_library_load(const char *source, track_report_t *report, fault_t *fault) {
    track_report_t unwanted = {0};
    report = report ? report : &unwanted;
    image_t picture;
    track_overrides_t overrides = {0};
    const asset_t *plan = find_built_in(source, ".plan"), *ini = find_built_in(source, ".ini");
    if (plan && ini) {
        overrides = track_overrides_read(ini->bytes, ini->size, ini->name, report);
    }
    if (!plan && !read_picture(source, &picture, &overrides, report, fault)) {
        return NULL;
    }
    int already_named = report->warning_count;
    track_t *track = plan ? track_build_stored(plan->bytes, &overrides, report, fault)
                          : track_build(picture, &overrides, report, fault);
    for (int i = already_named; i < report->warning_count; i++) {
        fault_set(&report->warnings[i], "%s: %s", source, report->warnings[i].text);
    }
    if (!track) {
        fault_set(fault, "%s: %s", source, fault->text);
    } else if (!track->title[0]) {
        name_after_file(track, source);
    }
    return track;
}

// Returns whether to go on.
static bool visit(const char *source, const track_library_visitor_t *visitor) {
    track_report_t report = {0};
    fault_t fault;
    track_t *track = track_library_load(source, &report, &fault);
    for (int i = 0; i < report.warning_count; i++) {
        visitor->problem(visitor->context, &report.warnings[i], false);
    }
    if (!track) {
        visitor->problem(visitor->context, &fault, true);
        return true;
    }
    return visitor->found(visitor->context, source, track);
}

void track_library_visit_built_in(const track_library_visitor_t *visitor) {
    char name[NAME_MAX + 1];
    for (int i = 0; track_library_built_in(i, name, sizeof name) && visit(name, visitor); i++) {
    }
}

// Other formats are listed too, so that their owner is told why they are not in the menu.
static int is_picture(const struct dirent *entry) {
    static const char *const extensions[] = {".png", ".jpg",  ".jpeg", ".gif",
                                             ".bmp", ".webp", ".heic"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        if (strcasecmp(extension_of(entry->d_name), extensions[i]) == 0) {
            return entry->d_name[0] != '.' && entry->d_type != DT_DIR;
        }
    }
    return false;
}

static int compare_names(const struct dirent **a, const struct dirent **b) {
    int order = strcasecmp((*a)->d_name, (*b)->d_name);
    return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

void track_library_visit_folder(const char *folder, const track_library_visitor_t *visitor) {
    struct dirent **entries = NULL;
    fault_t fault;
    int count = scandir(folder, &entries, is_picture, compare_names);
    if (count < 0 && errno != ENOENT) {
        file_fault(&fault, "list", folder, errno);
        visitor->problem(visitor->context, &fault, true);
    }
    if (count > TRACK_LIBRARY_MAX_PICTURES) {
        fault_set(&fault, "%s: it holds %d pictures, and only the first %d are read. Remove some.",
                  folder, count, TRACK_LIBRARY_MAX_PICTURES);
        visitor->problem(visitor->context, &fault, true);
    }
    bool wanted = true;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        wanted = wanted && i < TRACK_LIBRARY_MAX_PICTURES && visit(path, visitor);
        free(entries[i]);
    }
    free(entries);
}
