#include "app/track_folder.h"

#include "base/hash.h"
#include "platform/storage/file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unicase.h>

// ---- Names

const char *track_file_extension(const char *path) {
    const char *name = basename(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

static bool matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

static bool is_passed_over(const char *name) {
    return matches("@(.*|Thumbs.db|desktop.ini|System Volume Information|__MACOSX|$RECYCLE.BIN|"
                   "lost+found|README|README.txt|README.md)",
                   name);
}

// Notepad adds .txt to a name, and Windows then hides it.
static const char *const SETTINGS_ENDINGS[] = {".ini", ".ini.txt"};

static track_file_kind_t kind_of(const char *name) {
    static const char pictures[] = "?(.@(png|jpg|jpeg|jpe|jfif|gif|bmp|webp|heic|heif|avif|jxl|"
                                   "tif|tiff|dng|svg|pdf|psd|xcf|kra|pdn))";
    if (matches("*.ini?(.txt)", name)) {
        return TRACK_FILE_SETTINGS;
    }
    return matches(pictures, track_file_extension(name)) ? TRACK_FILE_PICTURE : TRACK_FILE_OTHER;
}

// How well a file fits as the picture's settings; 0 is not at all. NAME.ini is better than
// NAME.png.ini, and the picture's own letter case better than any other.
static int settings_fit(const char *picture, const char *file) {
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

static bool fits_better(const char *picture, const char *file, const char *best) {
    int fit = settings_fit(picture, file), best_fit = settings_fit(picture, best);
    return fit && (fit == best_fit ? strcmp(file, best) > 0 : fit > best_fit);
}

bool track_file_find_settings(const char *picture, char *path, size_t size) {
    const char *name = basename(picture);
    char best[NAME_MAX + 1] = "";
    snprintf(path, size, "%.*s.", (int)(name - picture), picture);
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (fits_better(name, entry->d_name, best)) {
            snprintf(best, sizeof best, "%s", entry->d_name);
        }
    }
    if (folder) {
        closedir(folder);
    }
    snprintf(path, size, "%.*s%s", (int)(name - picture), picture, best);
    return best[0];
}

const track_file_t *track_folder_settings(const track_folder_t *folder,
                                          const track_file_t *picture) {
    const track_file_t *best = NULL;
    size_t depth = (size_t)(basename(picture->name) - picture->name);
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_SETTINGS && strncmp(file->name, picture->name, depth) == 0 &&
            fits_better(picture->name, file->name, best ? best->name : "")) {
            best = file;
        }
    }
    return best;
}

// ---- Listing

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
        if (!is_root && is_passed_over(entry->fts_name)) {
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
                                     : kind_of(entry->fts_name);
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

// ---- What will not be read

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
        if (file->kind == TRACK_FILE_PICTURE && settings_fit(file->name, settings->name) &&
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
