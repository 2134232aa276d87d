#include "platform/storage/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *cure_for(int error) {
    switch (error) {
    case ENOENT:
    case ENOTDIR:
        return "Check the spelling, and that its folder exists";
    case EACCES:
    case EPERM:
        return "Change its permissions, or run as a user who has them";
    case EISDIR:
        return "Name a file, not a folder";
    case ENOSPC:
    case EDQUOT:
        return "Free some space on that disk";
    case EROFS:
        return "Choose a folder on a disk that can be written";
    case ENOMEM:
        return "Use a smaller file, or close other programs";
    default:
        return "Check the name and the disk";
    }
}

bool file_fault(fault_t *fault, const char *verb, const char *path, int error) {
    return fault_set(fault, "%s: cannot %s it: %s. %s.", path, verb, strerror(error),
                     cure_for(error));
}

// Returns an errno. The size is only a first guess, since a pipe has none.
static int read_all(int fd, size_t limit, file_t *file) {
    struct stat status;
    if (fstat(fd, &status) != 0) {
        return errno;
    }
    if ((uint64_t)status.st_size > limit && S_ISREG(status.st_mode)) {
        return EFBIG;
    }
    for (size_t room = (size_t)status.st_size + 4096;; room *= 2) {
        uint8_t *bytes = realloc(file->bytes, room + 1);
        if (!bytes) {
            return ENOMEM;
        }
        file->bytes = bytes;
        while (file->size < room) {
            ssize_t got = read(fd, bytes + file->size, room - file->size);
            if (got == 0) {
                bytes[file->size] = 0;
                return 0;
            }
            if (got < 0 && errno != EINTR) {
                return errno;
            }
            file->size += got > 0 ? (size_t)got : 0;
            if (file->size > limit) {
                return EFBIG;
            }
        }
    }
}

bool file_read(const char *path, size_t limit, file_t *file, fault_t *fault) {
    *file = (file_t){0};
    // Opened without blocking, so that a named pipe with no writer reads as empty and cannot hang.
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    int error = fd < 0 || fcntl(fd, F_SETFL, 0) != 0 ? errno : read_all(fd, limit, file);
    if (fd >= 0) {
        close(fd);
    }
    if (!error) {
        return true;
    }
    free(file->bytes);
    *file = (file_t){.error = error};
    if (error == EFBIG) {
        bool large = limit >= 1 << 20;
        return fault_set(fault, "%s: it is larger than the limit of %zu %s. Use a smaller file.",
                         path, limit >> (large ? 20 : 10), large ? "MB" : "KB");
    }
    return file_fault(fault, "read", path, error);
}

bool file_write_text(const char *path, const char *text, fault_t *fault) {
    FILE *file = fopen(path, "we");
    bool written = file && fputs(text, file) >= 0;
    return (file && fclose(file) == 0 && written) || file_fault(fault, "write", path, errno);
}

file_path_t file_path(const char *folder, const char *name) {
    file_path_t path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}
