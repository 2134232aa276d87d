// The queue of saves, the thread that writes them, and the state of the disk.
#include "platform/storage.h"

#include "platform/clock.h"
#include "platform/stored_file.h"
#include "platform/thread.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <linux/magic.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum { SLOT_COUNT = 16, RETRY_SECONDS = 10, LONGEST_FOLDER = PATH_MAX - 128 };

typedef struct {
    uint64_t serial; // the order of arrival; 0 while the slot is free
    bool failed;
    char name[STORAGE_MAX_NAME + 1];
    int version;
    size_t size;
    uint8_t *bytes;
} slot_t;

struct storage {
    char folder[PATH_MAX];
    storage_log_fn *log;
    pthread_t writer;
    uint8_t *memory; // a blob for each slot and one for the writer; only what is used is backed

    pthread_mutex_t lock; // for all below; never held across a disk call
    pthread_cond_t changed;
    slot_t slots[SLOT_COUNT];
    uint64_t serial;
    bool closing;
    fault_t troubles[STORAGE_TROUBLES];
};

static bool is_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length <= STORAGE_MAX_NAME && !name[length];
}

// An empty text ends the trouble.
static void set_trouble(storage_t *storage, storage_trouble_t trouble, const fault_t *fault) {
    pthread_mutex_lock(&storage->lock);
    bool is_news = fault->text[0] && strcmp(fault->text, storage->troubles[trouble].text) != 0;
    storage->troubles[trouble] = *fault;
    pthread_mutex_unlock(&storage->lock);
    if (is_news && storage->log) {
        storage->log(fault->text);
    }
}

static void set_unwritable(storage_t *storage, int error) {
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
    } else if (error == ENOTDIR || error == ENAMETOOLONG) {
        cure = "Name a folder with --state";
    }
    fault_t fault = {0};
    if (error) {
        fault_set(&fault, "Scores and settings cannot be saved in %s: %s. %s.", storage->folder,
                  cause, cure);
    }
    set_trouble(storage, STORAGE_UNWRITABLE, &fault);
}

// Judges the folder, or the nearest one above it that exists, without writing.
static void examine_disk(storage_t *storage) {
    char buffer[PATH_MAX];
    char *path = memcpy(buffer, storage->folder, sizeof buffer);
    struct statfs disk;
    struct stat status;
    while (stat(path, &status) != 0 && errno == ENOENT && strcmp(path, ".") != 0) {
        path = dirname(path);
    }
    if (stat(path, &status) != 0 || statfs(path, &disk) != 0 || access(path, W_OK) != 0) {
        set_unwritable(storage, errno);
        return;
    }
    bool full = disk.f_blocks && (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0;
    set_unwritable(storage, !S_ISDIR(status.st_mode) ? ENOTDIR : full ? ENOSPC : 0);
    uint32_t type = (uint32_t)disk.f_type;
    if (type == TMPFS_MAGIC || type == RAMFS_MAGIC || type == OVERLAYFS_SUPER_MAGIC) {
        fault_t fault;
        fault_set(&fault,
                  "Scores and settings may be forgotten at power-off: %s is %s. Put that folder "
                  "on a partition of its own.",
                  storage->folder, type == OVERLAYFS_SUPER_MAGIC ? "on an overlay" : "a tmpfs");
        set_trouble(storage, STORAGE_FORGETFUL, &fault);
    }
}

static slot_t *oldest_slot(storage_t *storage, bool failed) {
    slot_t *oldest = NULL;
    for (slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (slot->serial && slot->failed == failed && (!oldest || slot->serial < oldest->serial)) {
            oldest = slot;
        }
    }
    return oldest;
}

static slot_t *slot_named(storage_t *storage, const char *name) {
    for (slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (slot->serial && strcmp(slot->name, name) == 0) {
            return slot;
        }
    }
    return NULL;
}

// While the disk takes nothing, the oldest failed save gives way to a new one.
static slot_t *spare_slot(storage_t *storage) {
    for (slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (!slot->serial) {
            return slot;
        }
    }
    return oldest_slot(storage, true);
}

static void retry_failed(storage_t *storage) {
    for (int i = 0; i < SLOT_COUNT; i++) {
        storage->slots[i].failed = false;
    }
    pthread_cond_broadcast(&storage->changed);
}

// Entered and left with the lock held. It writes from a copy, so that the slot can be refilled.
static void write_slot(storage_t *storage, slot_t *slot) {
    slot_t save = *slot;
    save.bytes = memcpy(storage->memory + SLOT_COUNT * STORAGE_MAX_BYTES, slot->bytes, slot->size);
    bool others_failed = oldest_slot(storage, true) != NULL;
    pthread_mutex_unlock(&storage->lock);

    stored_name_t stored = {storage->folder, save.name, save.version};
    int error = stored_file_write(&stored, save.bytes, save.size);
    if (error || !others_failed) {
        set_unwritable(storage, error);
    }
    if (!error && storage->log) {
        char line[STORAGE_MAX_NAME + sizeof "saved "];
        snprintf(line, sizeof line, "saved %s", save.name);
        storage->log(line);
    }

    pthread_mutex_lock(&storage->lock);
    if (slot->serial == save.serial) {
        slot->failed = error != 0;
        slot->serial = error ? slot->serial : 0;
    }
    pthread_cond_broadcast(&storage->changed);
}

static void *run_writer(void *context) {
    storage_t *storage = context;
    pthread_mutex_lock(&storage->lock);
    while (!storage->closing) {
        slot_t *slot = oldest_slot(storage, false);
        if (slot) {
            write_slot(storage, slot);
        } else if (oldest_slot(storage, true)) {
            struct timespec limit = {.tv_sec = clock_now() / CLOCK_SECOND + RETRY_SECONDS};
            if (pthread_cond_clockwait(&storage->changed, &storage->lock, CLOCK_MONOTONIC,
                                       &limit) == ETIMEDOUT) {
                retry_failed(storage);
            }
        } else {
            pthread_cond_wait(&storage->changed, &storage->lock);
        }
    }
    pthread_mutex_unlock(&storage->lock);
    return NULL;
}

static void free_storage(storage_t *storage) {
    pthread_cond_destroy(&storage->changed);
    pthread_mutex_destroy(&storage->lock);
    free(storage->memory);
    free(storage);
}

storage_t *storage_open(const char *folder, storage_log_fn *log) {
    storage_t *storage = calloc(1, sizeof *storage);
    if (!storage) {
        return NULL;
    }
    snprintf(storage->folder, LONGEST_FOLDER, "%s", folder);
    storage->log = log;
    pthread_mutex_init(&storage->lock, NULL);
    pthread_cond_init(&storage->changed, NULL);
    storage->memory = malloc((SLOT_COUNT + 1) * (size_t)STORAGE_MAX_BYTES);
    for (int i = 0; storage->memory && i < SLOT_COUNT; i++) {
        storage->slots[i].bytes = storage->memory + i * STORAGE_MAX_BYTES;
    }
    if (!storage->memory || thread_start(&storage->writer, run_writer, storage) != 0) {
        free_storage(storage);
        return NULL;
    }
    examine_disk(storage);
    return storage;
}

void storage_close(storage_t *storage) {
    if (!storage) {
        return;
    }
    storage_flush(storage);
    pthread_mutex_lock(&storage->lock);
    storage->closing = true;
    pthread_cond_broadcast(&storage->changed);
    pthread_mutex_unlock(&storage->lock);
    pthread_join(storage->writer, NULL);
    free_storage(storage);
}

static bool load_waiting(storage_t *storage, const char *name, storage_blob_t *blob) {
    uint8_t *bytes = malloc(STORAGE_MAX_BYTES + 1);
    pthread_mutex_lock(&storage->lock);
    const slot_t *slot = bytes ? slot_named(storage, name) : NULL;
    if (slot) {
        *blob = (storage_blob_t){memcpy(bytes, slot->bytes, slot->size), slot->size, slot->version};
        bytes[slot->size] = 0;
    }
    pthread_mutex_unlock(&storage->lock);
    if (!slot) {
        free(bytes);
    }
    return slot != NULL;
}

bool storage_load(storage_t *storage, const char *name, int version, storage_blob_t *blob) {
    *blob = (storage_blob_t){0};
    if (!is_name(name) || load_waiting(storage, name, blob)) {
        return blob->bytes != NULL;
    }
    stored_findings_t findings;
    bool found =
        stored_file_read(&(stored_name_t){storage->folder, name, version}, blob, &findings);
    if (findings.damaged.text[0]) {
        set_trouble(storage, STORAGE_DAMAGED, &findings.damaged);
    }
    if (findings.newer.text[0]) {
        set_trouble(storage, STORAGE_NEWER, &findings.newer);
    }
    return found;
}

bool storage_save(storage_t *storage, const char *name, int version, const void *bytes,
                  size_t size) {
    if (!is_name(name) || size > STORAGE_MAX_BYTES) {
        return false;
    }
    pthread_mutex_lock(&storage->lock);
    slot_t *slot = slot_named(storage, name);
    slot = slot ? slot : spare_slot(storage);
    if (slot) {
        *slot = (slot_t){++storage->serial, .version = version, .size = size, .bytes = slot->bytes};
        snprintf(slot->name, sizeof slot->name, "%s", name);
        if (size) {
            memcpy(slot->bytes, bytes, size);
        }
        pthread_cond_broadcast(&storage->changed);
    }
    pthread_mutex_unlock(&storage->lock);
    return slot != NULL;
}

bool storage_flush(storage_t *storage) {
    pthread_mutex_lock(&storage->lock);
    retry_failed(storage);
    while (oldest_slot(storage, false)) {
        pthread_cond_wait(&storage->changed, &storage->lock);
    }
    bool safe = !oldest_slot(storage, true);
    pthread_mutex_unlock(&storage->lock);
    return safe;
}

bool storage_trouble(storage_t *storage, storage_trouble_t trouble, fault_t *fault) {
    pthread_mutex_lock(&storage->lock);
    *fault = storage->troubles[trouble];
    pthread_mutex_unlock(&storage->lock);
    return fault->text[0] != 0;
}

static int is_blob(const struct dirent *entry) {
    return entry->d_type != DT_DIR && is_name(entry->d_name);
}

void storage_list(storage_t *storage, void (*visit)(void *context, const char *name),
                  void *context) {
    struct dirent **entries = NULL;
    int count = scandir(storage->folder, &entries, is_blob, alphasort);
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}
