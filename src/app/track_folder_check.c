// What in a tracks folder will not be read, and why.
#include "app/track_folder.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>

// The name as FAT compares it. The caller frees it.
static char *fold_name(const char *name) {
    size_t size;
    return (char *)u8_casefold((const uint8_t *)name, strlen(name) + 1, NULL, UNINORM_NFC, NULL,
                               &size);
}

static void check_look_alikes(const track_folder_t *folder, listener_t listener) {
    const track_file_t *pictures[TRACK_FOLDER_MOST_PICTURES];
    char *folded[TRACK_FOLDER_MOST_PICTURES];
    int count = 0;
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind != TRACK_FILE_PICTURE || !(folded[count] = fold_name(file->name))) {
            continue;
        }
        int other = 0;
        while (other < count && strcmp(folded[other], folded[count]) != 0) {
            other++;
        }
        if (other < count && strcmp(pictures[other]->name, file->name) == 0) {
            // FAT that is mounted without UTF-8 lists each letter that it lacks as a question mark.
            listener_tell(
                listener, true,
                "%s: two files are listed under this name, and only one can be read. Rename "
                "them on a PC, with plain letters.",
                file->path);
        } else if (other < count) {
            listener_tell(
                listener, false,
                "%s: a FAT card or stick cannot tell this name from %s, and would keep only "
                "one. Rename one of them.",
                file->path, pictures[other]->name);
        }
        pictures[count++] = file;
    }
    while (count--) {
        free(folded[count]);
    }
}

static void check_settings(const track_folder_t *folder, const track_file_t *settings,
                           listener_t listener) {
    const track_file_t *rival = NULL;
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_PICTURE &&
            track_file_settings_fit(file->name, settings->name) &&
            (rival = track_folder_settings(folder, file)) == settings) {
            return;
        }
    }
    if (rival) {
        listener_tell(listener, false,
                      "%s: it is not used, since its picture has %s. Keep only one of them.",
                      settings->path, rival->name);
    } else {
        listener_tell(listener, false,
                      "%s: no picture has that name. Name it NAME.ini, beside NAME.png.",
                      settings->path);
    }
}

void track_folder_check(const track_folder_t *folder, const char *path, listener_t listener) {
    if (folder->extra_pictures) {
        listener_tell(listener, true,
                      "%s: it holds %d pictures, and only the first %d are read. Remove some.",
                      path, TRACK_FOLDER_MOST_PICTURES + folder->extra_pictures,
                      TRACK_FOLDER_MOST_PICTURES);
    }
    if (folder->cut_short) {
        listener_tell(listener, true,
                      "%s: only its first %d files and folders are looked at. Remove some.", path,
                      TRACK_FOLDER_MOST_NAMES);
    }
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_UNLISTABLE) {
            fault_t fault;
            file_fault(&fault, "list", file->path, file->error ? file->error : ENOTDIR);
            listener_tell(listener, true, "%s", fault.text);
        } else if (file->kind == TRACK_FILE_OTHER) {
            listener_tell(listener, false,
                          "%s: it is not read, since it is not named as a picture. If it shows a "
                          "track, save that as PNG or JPEG.",
                          file->path);
        } else if (file->kind == TRACK_FILE_SETTINGS && !folder->extra_pictures) {
            check_settings(folder, file, listener);
        }
    }
    check_look_alikes(folder, listener);
}
