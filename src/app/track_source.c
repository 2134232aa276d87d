#include "app/track_library.h"

#include "base/assets.h"
#include "base/ini.h"
#include "base/utf8.h"
#include "platform/image/picture.h"
#include "platform/storage/text_file.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char BUILT_IN_FOLDER[] = "tracks/";

bool track_library_built_in(int index, char *name, size_t size) {
    for (const asset_t *asset = assets; asset->name; asset++) {
        const char *extension = track_file_extension(asset->name);
        const char *stem = basename(asset->name);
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

static track_overrides_t read_overrides(const char *source, track_report_t *report) {
    const asset_t *built_in = find_built_in(source, ".ini");
    if (built_in) {
        return track_overrides_read(built_in->bytes, built_in->size, built_in->name, report);
    }
    track_overrides_t overrides = {0};
    char path[PATH_MAX];
    file_t file;
    fault_t fault;
    if (!track_file_find_settings(source, path, sizeof path)) {
        return overrides;
    }
    if (text_file_read(path, INI_MAX_BYTES, &file, &fault)) {
        overrides = track_overrides_read(file.bytes, file.size, path, report);
        free(file.bytes);
    } else {
        track_warn(report, "%s", fault.text);
    }
    return overrides;
}

static void apply_edit(track_overrides_t *overrides, const track_edit_t *edit) {
    if (edit->title[0]) {
        memcpy(overrides->title, edit->title, sizeof overrides->title);
    }
    if (edit->has_look) {
        overrides->has_look = true;
        overrides->look = edit->look;
    }
    if (edit->reversed) {
        overrides->direction = overrides->direction == TRACK_DIRECTION_ANTICLOCKWISE
                                   ? TRACK_DIRECTION_CLOCKWISE
                                   : TRACK_DIRECTION_ANTICLOCKWISE;
    }
}

static void name_after_file(track_t *track, const char *source) {
    char stem[NAME_MAX + 1];
    const char *name = basename(source);
    snprintf(stem, sizeof stem, "%.*s", (int)(track_file_extension(source) - name), name);
    for (char *at = stem; (at = strchr(at, '_'));) {
        *at = ' ';
    }
    utf8_copy_line(track->title, sizeof track->title, stem);
}

// For a bare word that is no file, since it may be a built-in track's name mistyped.
static void suggest_built_in(const char *source, fault_t *fault) {
    if (*track_file_extension(source) || strchr(source, '/') || access(source, F_OK) == 0) {
        return;
    }
    fault_set(fault, "%s: there is no such file or built-in track. Give the path of a picture",
              source);
    char name[NAME_MAX + 1];
    for (int i = 0; track_library_built_in(i, name, sizeof name); i++) {
        fault_set(fault, "%s%s %s", fault->text, i ? "," : ", or one of:", name);
    }
    fault_set(fault, "%s.", fault->text);
}

static track_t *build_from_picture(const char *path, const track_overrides_t *overrides,
                                   track_report_t *report, fault_t *fault) {
    picture_t picture;
    if (!picture_load(path, &picture, fault)) {
        suggest_built_in(path, fault);
        return NULL;
    }
    track_t *track = track_build_picture(picture, overrides, report, fault);
    if (!track) {
        fault_set(fault, "%s: %s", path, fault->text);
    }
    return track;
}

static track_t *build(const char *source, const track_overrides_t *overrides,
                      track_report_t *report, fault_t *fault) {
    const asset_t *plan = find_built_in(source, ".plan");
    if (plan) {
        return track_build_stored(plan->bytes, overrides, report, fault);
    }
    // A small board has room to read only one large picture at a time.
    static pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&reading);
    track_t *track = build_from_picture(source, overrides, report, fault);
    pthread_mutex_unlock(&reading);
    return track;
}

track_t *track_library_load_edited(const char *source, const track_edit_t *edit, int *reading,
                                   track_report_t *report, fault_t *fault) {
    track_report_t unwanted = {0};
    report = report ? report : &unwanted;
    track_edit_t changes = *edit;
    if (strncmp(source, TRACK_LIBRARY_REVERSED, strlen(TRACK_LIBRARY_REVERSED)) == 0) {
        source += strlen(TRACK_LIBRARY_REVERSED);
        changes.reversed = true;
    }
    track_overrides_t overrides = read_overrides(source, report);
    apply_edit(&overrides, &changes);
    overrides.reading = *reading ? *reading : overrides.reading;
    *reading = int_max(1, overrides.reading);
    int already_named = report->warning_count;
    track_t *track = build(source, &overrides, report, fault);
    for (int i = already_named; i < report->warning_count; i++) {
        fault_set(&report->warnings[i], "%s: %s", source, report->warnings[i].text);
    }
    if (track && !track->title[0]) {
        name_after_file(track, source);
    }
    return track;
}

track_t *track_library_load(const char *source, track_report_t *report, fault_t *fault) {
    return track_library_load_edited(source, &(track_edit_t){0}, &(int){0}, report, fault);
}

void track_library_visit_folder(const char *folder, const track_library_visitor_t *visitor) {
    listener_t listener = {visitor->problem, visitor->context};
    track_folder_t listed = track_folder_list(folder);
    track_folder_check(&listed, folder, listener);
    for (int index = 0; index < listed.count; index++) {
        const track_file_t *file = &listed.files[index];
        if (file->kind != TRACK_FILE_PICTURE) {
            continue;
        }
        track_report_t report = {0};
        fault_t fault;
        track_t *track = track_library_load(file->path, &report, &fault);
        for (int i = 0; i < report.warning_count; i++) {
            listener_tell(listener, false, "%s", report.warnings[i].text);
        }
        if (!track) {
            listener_tell(listener, true, "%s", fault.text);
        } else if (!visitor->found(visitor->context, file->path, track)) {
            break;
        }
    }
    track_folder_free(&listed);
}
