#include "platform/storage/state_folder.h"

#include "platform/storage/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// Some file systems cannot sync a folder, and say so with EINVAL.
int state_folder_sync(int fd) {
    int error = fsync(fd) != 0 && errno != EINVAL ? errno : 0;
    close(fd);
    return error;
}

int state_folder_sync_path(const char *path) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    return fd < 0 ? errno : state_folder_sync(fd);
}

// A new folder survives a power cut only once its parent is synced.
static int make_folders(const char *folder) {
    size_t length = strlen(folder);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && folder[end] != '/') {
            continue;
        }
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", (int)end, folder);
        int error =
            mkdir(path, 0755) == 0 ? state_folder_sync_path(file_path(path, "..").text) : errno;
        if (error && error != EEXIST) {
            return error;
        }
    }
    return 0;
}

int state_folder_open(const char *path, int *fd) {
    *fd = open_folder(path);
    if (*fd < 0 && errno == ENOENT) {
        int error = make_folders(path);
        if (error) {
            return error;
        }
        *fd = open_folder(path);
    }
    return *fd < 0 ? errno : 0;
}

int state_folder_claim(const char *path, int *claim) {
    struct stat named, held;
    if (*claim >= 0 && stat(path, &named) == 0 && fstat(*claim, &held) == 0 &&
        named.st_dev == held.st_dev && named.st_ino == held.st_ino) {
        return 0;
    }
    int fd, error = state_folder_open(path, &fd);
    if (error) {
        return error;
    }
    // Any other failure is a file system without locks, which must still take saves.
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(fd);
        return EWOULDBLOCK;
    }
    if (*claim >= 0) {
        close(*claim);
    }
    *claim = fd;
    return 0;
}

// A folder that is not there yet is judged by the nearest one above it.
int state_folder_examine(const char *path, fault_t *forgetful) {
    char buffer[PATH_MAX];
    snprintf(buffer, sizeof buffer, "%s", path);
    char *nearest = buffer;
    struct statfs disk;
    struct stat status;
    while (stat(nearest, &status) != 0 && errno == ENOENT && strcmp(nearest, ".") != 0) {
        nearest = dirname(nearest);
    }
    if (stat(nearest, &status) != 0 || statfs(nearest, &disk) != 0 || access(nearest, W_OK) != 0) {
        return errno;
    }
    uint32_t type = (uint32_t)disk.f_type;
    if (type == TMPFS_MAGIC || type == RAMFS_MAGIC || type == OVERLAYFS_SUPER_MAGIC) {
        fault_set(forgetful,
                  "Scores and settings may be forgotten at power-off: %s is %s. Put that folder "
                  "on a partition of its own.",
                  path, type == OVERLAYFS_SUPER_MAGIC ? "on an overlay" : "a tmpfs");
    }
    bool full = disk.f_blocks && (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0;
    return !S_ISDIR(status.st_mode) ? ENOTDIR : full ? ENOSPC : 0;
}

fault_t state_folder_fault(const char *path, int error) {
    const char *cause = strerror(error), *cure = "Check the card, or choose another with --state";
    if (error == ENOSPC || error == EDQUOT) {
        cause = "the disk is full";
        cure = "Free some space";
    } else if (error == EROFS) {
        cause = "the disk is read-only";
        cure = "Put that folder on a partition that can be written";
    } else if (error == EACCES || error == EPERM) {
        cause = "permission is denied";
        cure = "Give the folder and its files to the user who runs Omnibus, with chown -R";
    } else if (error == EWOULDBLOCK) {
        cause = "another Omnibus is using that folder";
        cure = "Stop the other one (on a cabinet: sudo systemctl stop omnibus), or name another "
               "folder with --state";
    } else if (error == ENOTDIR || error == ENAMETOOLONG) {
        cure = "Name a folder with --state";
    }
    fault_t fault = {0};
    if (error) {
        fault_set(&fault, "Scores and settings cannot be saved in %s: %s. %s.", path, cause, cure);
    }
    return fault;
}
