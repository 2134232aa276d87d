#include "app/backup/stages.h"

#include "app/backup/contents.h"
#include "platform/storage/state_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool exists(const char *folder, const char *name) {
    struct stat status;
    return lstat(file_path(folder, name).text, &status) == 0;
}

// Renames only once all that came before is on the disk, and returns once the new name is too.
static bool advance(const char *state, const char *from, const char *to, fault_t *fault) {
    int folder = open(state, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool done = folder >= 0 && syncfs(folder) == 0 && renameat(folder, from, folder, to) == 0;
    int error = done ? 0 : errno, synced = folder >= 0 ? state_folder_sync(folder) : 0;
    return (done && !synced) || file_fault(fault, "write", state, done ? synced : error);
}

// Gives each file and folder of the stage to `owner`, or with none removes it.
static void walk_stage(const char *state, const struct stat *owner) {
    file_path_t stage = file_path(state, BACKUP_UNPACKING);
    FTS *tree = fts_open((char *[]){stage.text, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; tree && (entry = fts_read(tree)) != NULL;) {
        if (!owner) {
            remove(entry->fts_path);
        } else if (lchown(entry->fts_path, owner->st_uid, owner->st_gid) != 0) {
            break; // a disk without owners, such as FAT
        }
    }
    if (tree) {
        fts_close(tree);
    }
}

void backup_drop_stage(const char *state) {
    walk_stage(state, NULL);
}

bool backup_begin_stage(const char *state, fault_t *fault) {
    struct stat folder, tracks;
    if (stat(state, &folder) == 0 && lstat(file_path(state, "tracks").text, &tracks) == 0 &&
        tracks.st_dev != folder.st_dev) {
        return fault_set(
            fault, "%s/tracks is a disk of its own, and cannot be replaced. Unmount it first.",
            state);
    }
    backup_drop_stage(state);
    return mkdir(file_path(state, BACKUP_UNPACKING).text, 0755) == 0 ||
           file_fault(fault, "write", state, errno);
}

bool backup_commit_stage(const char *state, fault_t *fault) {
    struct stat owner;
    if (geteuid() == 0 && stat(state, &owner) == 0) {
        walk_stage(state, &owner);
    }
    return advance(state, BACKUP_UNPACKING, BACKUP_CLEARING, fault);
}

// From the state folder only its own files move, and any that `incoming` would overwrite.
static bool move_files(const char *from, const char *to, const char *incoming, fault_t *fault) {
    struct dirent **entries;
    int count = scandir(from, &entries, NULL, alphasort);
    if (count < 0) {
        return file_fault(fault, "read", from, errno);
    }
    bool done = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (done && name[0] != '.' &&
            (!incoming || backup_owns(from, name) || exists(incoming, name))) {
            file_path_t path = file_path(from, name);
            done = rename(path.text, file_path(to, name).text) == 0 ||
                   file_fault(fault, "move", path.text, errno);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return done;
}

static bool clear(const char *state, fault_t *fault) {
    file_path_t replaced = file_path(state, BACKUP_REPLACED);
    if (mkdir(replaced.text, 0755) != 0 && errno != EEXIST) {
        return file_fault(fault, "write", state, errno);
    }
    return move_files(state, replaced.text, file_path(state, BACKUP_CLEARING).text, fault) &&
           advance(state, BACKUP_CLEARING, BACKUP_FILLING, fault);
}

bool backup_is_staged(const char *state) {
    return exists(state, BACKUP_CLEARING) || exists(state, BACKUP_FILLING);
}

bool backup_finish(const char *state, char kept[PATH_MAX], fault_t *fault) {
    kept[0] = 0;
    if (exists(state, BACKUP_CLEARING) && !clear(state, fault)) {
        return false;
    }
    file_path_t filling = file_path(state, BACKUP_FILLING);
    if (!exists(state, BACKUP_FILLING)) {
        return true;
    }
    if (!move_files(filling.text, state, NULL, fault)) {
        return false;
    }
    if (rmdir(file_path(state, BACKUP_REPLACED).text) != 0 && errno != ENOENT) {
        char name[32];
        int number = 0;
        do {
            snprintf(name, sizeof name, "before-restore-%d", ++number);
        } while (exists(state, name));
        if (!advance(state, BACKUP_REPLACED, name, fault)) {
            return false;
        }
        snprintf(kept, PATH_MAX, "%s/%s", state, name);
    }
    return rmdir(filling.text) == 0 || file_fault(fault, "remove", filling.text, errno);
}
