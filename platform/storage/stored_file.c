#include "platform/storage/stored_file.h"

#include "base/hash.h"
#include "platform/storage/file.h"
#include "platform/storage/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define MAGIC "omnibus-stored "
enum { ENVELOPE_VERSION = 1, HEADER_SIZE = 64, MOST_SET_ASIDE = 1000 };

typedef struct {
    char path[PATH_MAX];
    stored_state_t state;
    int error; // why it is unreadable
    file_t file;
    storage_blob_t blob;  // inside `file`
    stored_stamp_t stamp; // if it is good
} copy_t;

typedef struct {
    copy_t newest, previous;
} pair_t;

static size_t make_header(char header[HEADER_SIZE], int version, const void *bytes, size_t size) {
    char rest[32];
    int length = snprintf(rest, sizeof rest, " %d %zu\n", version, size);
    uLong crc = crc32(0, (const Bytef *)rest, (uInt)length);
    crc = size ? crc32(crc, bytes, (uInt)size) : crc;
    return (size_t)snprintf(header, HEADER_SIZE, MAGIC "%d %08lx%s", ENVELOPE_VERSION, crc, rest);
}

stored_state_t stored_file_unwrap(uint8_t *bytes, size_t size, int version, storage_blob_t *blob) {
    uint8_t *line_end = memchr(bytes, '\n', size < HEADER_SIZE ? size : HEADER_SIZE - 1);
    if (!line_end) {
        return STORED_DAMAGED;
    }
    char found[HEADER_SIZE] = {0}, expected[HEADER_SIZE], *field = found + strlen(MAGIC);
    size_t header_size = (size_t)(line_end + 1 - bytes);
    memcpy(found, bytes, header_size);
    if (strncmp(found, MAGIC, strlen(MAGIC)) != 0) {
        return STORED_DAMAGED;
    }
    if (strtol(field, &field, 10) > ENVELOPE_VERSION) {
        return STORED_NEWER;
    }
    const char *after_crc = *field ? strchr(field + 1, ' ') : NULL;
    int stored_version = after_crc ? (int)strtol(after_crc, NULL, 10) : 0;
    *blob = (storage_blob_t){line_end + 1, size - header_size, stored_version};
    make_header(expected, blob->version, blob->bytes, blob->size);
    if (strcmp(found, expected) != 0) {
        return STORED_DAMAGED;
    }
    return blob->version > version ? STORED_NEWER : STORED_GOOD;
}

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

static stored_stamp_t make_stamp(const storage_blob_t *blob, const struct stat *status) {
    return (stored_stamp_t){true, hash_bytes(HASH_START, blob->bytes, blob->size), status->st_ino,
                            nanoseconds(status->st_mtim)};
}

static void inspect(copy_t *copy, const char *base, const char *suffix, int version) {
    copy->stamp = (stored_stamp_t){0};
    snprintf(copy->path, sizeof copy->path, "%s%s", base, suffix);
    fault_t fault;
    if (file_read(copy->path, STORAGE_MAX_BYTES + HEADER_SIZE, &copy->file, &fault)) {
        copy->state = stored_file_unwrap(copy->file.bytes, copy->file.size, version, &copy->blob);
        struct stat status = {0};
        if (copy->state == STORED_GOOD) {
            stat(copy->path, &status);
            copy->stamp = make_stamp(&copy->blob, &status);
        }
        return;
    }
    copy->error = copy->file.error;
    if (copy->error == ENOENT || copy->error == ENOTDIR) {
        copy->state = STORED_MISSING;
    } else {
        bool hopeless = copy->error == EFBIG || copy->error == EISDIR;
        copy->state = hopeless ? STORED_DAMAGED : STORED_UNREADABLE;
    }
}

static void open_pair(pair_t *pair, const stored_name_t *stored, bool own_version) {
    char base[PATH_MAX];
    snprintf(base, sizeof base, "%s/%s", stored->folder, stored->name);
    if (own_version) {
        snprintf(base, sizeof base, "%s/%s.v%d", stored->folder, stored->name, stored->version);
    }
    inspect(&pair->newest, base, "", stored->version);
    inspect(&pair->previous, base, ".bak", stored->version);
}

static void close_pair(pair_t *pair) {
    free(pair->newest.file.bytes);
    free(pair->previous.file.bytes);
}

static bool belongs_to_newer(const pair_t *pair) {
    return pair->newest.state == STORED_NEWER || pair->previous.state == STORED_NEWER;
}

static void note_findings(const copy_t *copy, bool has_other, stored_findings_t *findings) {
    if (copy->state == STORED_UNREADABLE) {
        findings->unreadable = copy->error;
        file_fault(&findings->damaged, "read", copy->path, copy->error);
    } else if (copy->state == STORED_DAMAGED) {
        fault_set(&findings->damaged,
                  "%s is damaged, and is kept as it is; %s. If this happens again, replace the "
                  "card.",
                  copy->path, has_other ? "the last good copy is in use" : "there is no good copy");
    } else if (copy->state == STORED_NEWER) {
        fault_set(&findings->newer,
                  "%s is from a newer Omnibus, and is kept as it is. Upgrade again to use it.",
                  copy->path);
    }
}

static bool take_best(pair_t *pair, storage_blob_t *blob, stored_findings_t *findings) {
    copy_t *best = pair->newest.state == STORED_GOOD ? &pair->newest : &pair->previous;
    bool found = best->state == STORED_GOOD;
    note_findings(&pair->previous, found, findings);
    note_findings(&pair->newest, found, findings);
    if (found && !blob->bytes) {
        findings->used = best->stamp;
        findings->previous = pair->previous.stamp;
        *blob = best->blob;
        blob->bytes = memmove(best->file.bytes, blob->bytes, blob->size + 1);
        best->file.bytes = NULL;
    }
    close_pair(pair);
    return blob->bytes != NULL;
}

bool stored_file_read(const stored_name_t *stored, storage_blob_t *blob,
                      stored_findings_t *findings) {
    *blob = (storage_blob_t){0};
    *findings = (stored_findings_t){0};
    pair_t shared, own;
    open_pair(&shared, stored, false);
    if (belongs_to_newer(&shared)) {
        open_pair(&own, stored, true);
        take_best(&own, blob, findings);
    }
    return take_best(&shared, blob, findings);
}

uint64_t stored_file_signature(const stored_name_t *stored) {
    uint64_t hash = HASH_START;
    for (int previous = 0; previous < 2; previous++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s%s", stored->folder, stored->name,
                 previous ? ".bak" : "");
        struct stat status = {0};
        stat(path, &status);
        const int64_t facts[] = {(int64_t)status.st_dev, (int64_t)status.st_ino,
                                 status.st_size,         status.st_mode,
                                 status.st_uid,          nanoseconds(status.st_ctim)};
        hash = hash_bytes(hash, facts, sizeof facts);
    }
    return hash;
}

static int write_all(int fd, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(fd, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

static int write_synced(const char *path, const storage_blob_t *blob, stored_stamp_t *stamp) {
    unlink(path); // one left by another user could not be opened
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (fd < 0) {
        return errno;
    }
    char header[HEADER_SIZE];
    int error = write_all(fd, header, make_header(header, blob->version, blob->bytes, blob->size));
    error = error ? error : write_all(fd, blob->bytes, blob->size);
    struct stat status;
    if (!error && fsync(fd) == 0 && fstat(fd, &status) == 0) {
        *stamp = make_stamp(blob, &status);
    } else if (!error) {
        error = errno;
    }
    if (close(fd) != 0 && !error) {
        error = errno;
    }
    return error;
}

static int move(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

static int set_aside_if_damaged(const copy_t *copy) {
    if (copy->state != STORED_DAMAGED && copy->state != STORED_NEWER) {
        return 0;
    }
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s.damaged-%d", copy->path, number);
        struct stat status;
        if (lstat(path, &status) != 0) {
            return errno == ENOENT ? move(copy->path, path) : errno;
        }
    }
    return EEXIST;
}

// Puts the blob at `target`. What was there becomes `previous`, if that is given.
static int replace(const char *base, const char *target, const char *previous,
                   const storage_blob_t *blob, stored_stamp_t *stamp) {
    char temporary[PATH_MAX];
    snprintf(temporary, sizeof temporary, "%s.new", base);
    int error = write_synced(temporary, blob, stamp);
    error = error || !previous ? error : move(target, previous);
    error = error ? error : move(temporary, target);
    if (error) {
        unlink(temporary);
    }
    return error;
}

static bool holds(const copy_t *copy, const storage_blob_t *blob) {
    return copy->state == STORED_GOOD && copy->blob.version == blob->version &&
           copy->blob.size == blob->size &&
           (blob->size == 0 || memcmp(copy->blob.bytes, blob->bytes, blob->size) == 0);
}

static int write_pair(const pair_t *pair, const storage_blob_t *blob, stored_stamp_t written[2]) {
    const copy_t *newest = &pair->newest, *previous = &pair->previous;
    // A file that cannot be read may be good, or newer: it is not ours to replace.
    if (newest->state == STORED_UNREADABLE || previous->state == STORED_UNREADABLE) {
        return newest->state == STORED_UNREADABLE ? newest->error : previous->error;
    }
    int error = set_aside_if_damaged(newest);
    error = error ? error : set_aside_if_damaged(previous);
    if (error || holds(newest, blob)) {
        return error;
    }
    if (newest->state == STORED_GOOD) {
        return replace(newest->path, newest->path, previous->path, blob, &written[0]);
    }
    // Even a first save leaves a copy to fall back on.
    error = previous->state == STORED_GOOD
                ? 0
                : replace(newest->path, previous->path, NULL, blob, &written[1]);
    return error ? error : replace(newest->path, newest->path, NULL, blob, &written[0]);
}

int stored_file_write(const stored_name_t *stored, const void *bytes, size_t size,
                      stored_stamp_t written[2]) {
    int folder, error = state_folder_open(stored->folder, &folder);
    if (error) {
        return error;
    }
    stored_stamp_t unwanted[2];
    pair_t pair;
    open_pair(&pair, stored, false);
    if (belongs_to_newer(&pair)) {
        close_pair(&pair);
        open_pair(&pair, stored, true);
    }
    error = write_pair(&pair, &(storage_blob_t){(uint8_t *)bytes, size, stored->version},
                       written ? written : unwanted);
    close_pair(&pair);
    int sync_error = state_folder_sync(folder);
    return error ? error : sync_error;
}
