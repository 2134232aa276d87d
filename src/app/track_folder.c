#include "app/track_folder.h"

#include "base/hash.h"

#include <ctype.h>
#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// As its title will read, less the letter case.
static void make_sort_name(const FTSENT *entry, char name[NAME_MAX + 1]) {
    const char *from = entry->fts_name;
    snprintf(name, NAME_MAX + 1, "%.*s", (int)(track_file_extension(from) - from), from);
    for (char *at = name; *at; at++) {
        *at = (char)(*at == '_' ? ' ' : tolower((unsigned char)*at));
    }
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
    char names[2][NAME_MAX + 1];
    make_sort_name(*a, names[0]);
    make_sort_name(*b, names[1]);
    int order = ((*a)->fts_info == FTS_D) - ((*b)->fts_info == FTS_D);
    order = order ? order : strverscmp(names[0], names[1]);
    return order ? order : strcmp((*a)->fts_name, (*b)->fts_name);
}

static uint64_t stamp_of(const FTSENT *entry) {
    uint64_t stamp = hash_bytes(HASH_START, entry->fts_path, entry->fts_pathlen);
    if (entry->fts_info != FTS_F) {
        return stamp;
    }
    const struct stat *status = entry->fts_statp;
    const int64_t facts[] = {status->st_size, status->st_mtim.tv_sec, status->st_mtim.tv_nsec,
                             status->st_ctim.tv_sec, status->st_ctim.tv_nsec};
    return hash_bytes(stamp, facts, sizeof facts);
}

static bool add_file(track_folder_t *folder, const FTSENT *entry, size_t root_length,
                     track_file_kind_t kind) {
    enum { GROWTH = 256 };
    if (folder->count % GROWTH == 0) {
        track_file_t *files = reallocarray(folder->files, folder->count + GROWTH, sizeof *files);
        if (!files) {
            return false;
        }
        folder->files = files;
    }
    char *path = strdup(entry->fts_path);
    if (!path) {
        return false;
    }
    const char *name = path + root_length + strspn(path + root_length, "/");
    track_file_t *file = &folder->files[folder->count++];
    *file = (track_file_t){path,
                           name,
                           kind,
                           entry->fts_errno,
                           entry->fts_info == FTS_F ? entry->fts_statp->st_size : 0,
                           stamp_of(entry)};
    // Some other file that is forever being written must not look like a change.
    folder->stamp = kind == TRACK_FILE_OTHER ? hash_bytes(folder->stamp, path, strlen(path))
                                             : hash_number(folder->stamp, file->stamp);
    return true;
}

track_folder_t track_folder_list(const char *path) {
    track_folder_t folder = {0};
    size_t root_length = strlen(path);
    root_length -= root_length && path[root_length - 1] == '/';
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, compare_entries);
    int names = 0, pictures = 0;
    for (FTSENT *entry; walk && !folder.cut_short && (entry = fts_read(walk));) {
        int info = entry->fts_info;
        bool is_root = entry->fts_level == FTS_ROOTLEVEL;
        if (!is_root && track_file_is_passed_over(entry->fts_name)) {
            fts_set(walk, entry, FTS_SKIP);
            continue;
        }
        folder.cut_short = ++names > TRACK_FOLDER_MOST_NAMES;
        if (info == FTS_D || info == FTS_DP || info == FTS_DC ||
            (is_root && (entry->fts_errno == ENOENT || info == FTS_SLNONE))) {
            continue;
        }
        track_file_kind_t kind = is_root || info == FTS_DNR || info == FTS_ERR
                                     ? TRACK_FILE_UNLISTABLE
                                     : track_file_kind(entry->fts_name);
        if (kind == TRACK_FILE_PICTURE && ++pictures > TRACK_FOLDER_MOST_PICTURES) {
            folder.stamp = hash_number(folder.stamp, (uint64_t)++folder.extra_pictures);
        } else if (!add_file(&folder, entry, root_length, kind)) {
            folder.cut_short = true;
        }
    }
    if (walk) {
        fts_close(walk);
    }
    return folder;
}

void track_folder_free(track_folder_t *folder) {
    for (int i = 0; i < folder->count; i++) {
        free(folder->files[i].path);
    }
    free(folder->files);
    *folder = (track_folder_t){0};
}

const track_file_t *track_folder_settings(const track_folder_t *folder,
                                          const track_file_t *picture) {
    const track_file_t *best = NULL;
    size_t depth = (size_t)(basename(picture->name) - picture->name);
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_SETTINGS && strncmp(file->name, picture->name, depth) == 0 &&
            track_file_fits_better(picture->name, file->name, best ? best->name : "")) {
            best = file;
        }
    }
    return best;
}
