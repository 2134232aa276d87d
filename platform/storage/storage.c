// The queue of saves, and the thread that writes them.
#include "platform/storage/storage.h"

#include "platform/storage/state_folder.h"
#include "platform/storage/storage_state.h"
#include "platform/system/thread.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LOOK_SECONDS = 2, LOOKS_BETWEEN_RETRIES = 5, LONGEST_FOLDER = PATH_MAX - 128 };

bool storage_is_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length <= STORAGE_MAX_NAME && !name[length];
}

// ---- With `lock` held

static storage_slot_t *oldest_slot(storage_t *storage, bool failed) {
    storage_slot_t *oldest = NULL;
    for (storage_slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (slot->serial && slot->failed == failed && (!oldest || slot->serial < oldest->serial)) {
            oldest = slot;
        }
    }
    return oldest;
}

static storage_slot_t *slot_named(storage_t *storage, const char *name) {
    for (storage_slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (slot->serial && strcmp(slot->name, name) == 0) {
            return slot;
        }
    }
    return NULL;
}

// While the disk takes nothing, the oldest failed save gives way to a new one.
static storage_slot_t *spare_slot(storage_t *storage) {
    for (storage_slot_t *slot = storage->slots; slot < storage->slots + SLOT_COUNT; slot++) {
        if (!slot->serial) {
            return slot;
        }
    }
    return oldest_slot(storage, true);
}

static bool fill_slot(storage_t *storage, const char *name, int version, const void *bytes,
                      size_t size) {
    storage_slot_t *slot = slot_named(storage, name);
    slot = slot ? slot : spare_slot(storage);
    if (slot) {
        *slot = (storage_slot_t){++storage->serial, .version = version, .size = size,
                                 .bytes = slot->bytes};
        snprintf(slot->name, sizeof slot->name, "%s", name);
        if (size) {
            memcpy(slot->bytes, bytes, size);
        }
        pthread_cond_broadcast(&storage->changed);
    }
    return slot != NULL;
}

static void retry_failed(storage_t *storage) {
    for (int i = 0; i < SLOT_COUNT; i++) {
        storage->slots[i].failed = false;
    }
    pthread_cond_broadcast(&storage->changed);
}

// ---- The writer's thread

void storage_save_again(storage_t *storage, const storage_entry_t *entry) {
    pthread_mutex_lock(&storage->lock);
    if (entry->latest.bytes && !slot_named(storage, entry->name)) {
        fill_slot(storage, entry->name, entry->version, entry->latest.bytes, entry->latest.size);
    }
    pthread_mutex_unlock(&storage->lock);
}

// Entered and left with the lock held. It writes from a copy, so that the slot can be refilled.
static void write_slot(storage_t *storage, storage_slot_t *slot) {
    storage_slot_t save = *slot;
    save.bytes = memcpy(storage->memory + SLOT_COUNT * STORAGE_MAX_BYTES, slot->bytes, slot->size);
    bool others_failed = oldest_slot(storage, true) != NULL;
    pthread_mutex_unlock(&storage->lock);

    pthread_mutex_lock(&storage->disk_lock);
    int error = storage_write(storage, &save);
    pthread_mutex_unlock(&storage->disk_lock);
    bool deferred = error == EINPROGRESS;
    if (!deferred && (error || !others_failed)) {
        storage_set_unwritable(storage, error);
    }
    if (!error && storage->log) {
        char line[STORAGE_MAX_NAME + sizeof "saved "];
        snprintf(line, sizeof line, "saved %s", save.name);
        storage->log(line);
    }

    pthread_mutex_lock(&storage->lock);
    if (slot->serial == save.serial && !deferred) {
        slot->failed = error != 0;
        slot->serial = error ? slot->serial : 0;
    }
    pthread_cond_broadcast(&storage->changed);
}

// Entered and left with the lock held.
static void look_for_arrivals(storage_t *storage) {
    storage_pending_t settled = storage->pending;
    storage->pending = (storage_pending_t){0};
    storage->look_asked = true;
    pthread_mutex_unlock(&storage->lock);
    pthread_mutex_lock(&storage->disk_lock);
    if (settled.entry) {
        storage_apply_verdict(&settled);
    }
    storage_look(storage);
    pthread_mutex_unlock(&storage->disk_lock);
    pthread_mutex_lock(&storage->lock);
    storage->look_asked = false;
    pthread_cond_broadcast(&storage->changed);
}

static bool awaits_verdict(const storage_t *storage) {
    return storage->pending.entry && !storage->pending.settled;
}

static void *run_writer(void *context) {
    storage_t *storage = context;
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    due.tv_sec += LOOK_SECONDS;
    pthread_mutex_lock(&storage->lock);
    for (int looks = 0; !storage->closing;) {
        storage_slot_t *slot = oldest_slot(storage, false);
        if (awaits_verdict(storage)) {
            pthread_cond_wait(&storage->changed, &storage->lock);
        } else if (storage->pending.entry || storage->look_asked) {
            look_for_arrivals(storage);
        } else if (slot) {
            write_slot(storage, slot);
        } else if (pthread_cond_clockwait(&storage->changed, &storage->lock, CLOCK_MONOTONIC,
                                          &due) == ETIMEDOUT) {
            clock_gettime(CLOCK_MONOTONIC, &due);
            due.tv_sec += LOOK_SECONDS;
            storage->look_asked = true;
            if (++looks == LOOKS_BETWEEN_RETRIES) {
                looks = 0;
                retry_failed(storage);
            }
        }
    }
    pthread_mutex_unlock(&storage->lock);
    return NULL;
}

// ---- The interface

static void free_storage(storage_t *storage) {
    for (storage_entry_t *entry = storage->entries, *next; entry; entry = next) {
        next = entry->next;
        stored_history_free(&entry->history);
        free(entry->latest.bytes);
        free(entry);
    }
    if (storage->claim >= 0) {
        close(storage->claim);
    }
    free(storage->memory);
    free(storage);
}

storage_t *storage_open(const char *folder, storage_log_fn *log) {
    storage_t *storage = calloc(1, sizeof *storage);
    if (!storage) {
        return NULL;
    }
    *storage = (storage_t){.log = log,
                           .claim = -1,
                           .disk_lock = PTHREAD_MUTEX_INITIALIZER,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .changed = PTHREAD_COND_INITIALIZER};
    snprintf(storage->folder, LONGEST_FOLDER, "%s", folder);
    storage->memory = malloc((SLOT_COUNT + 1) * (size_t)STORAGE_MAX_BYTES);
    for (int i = 0; storage->memory && i < SLOT_COUNT; i++) {
        storage->slots[i].bytes = storage->memory + i * STORAGE_MAX_BYTES;
    }
    if (!storage->memory || thread_start(&storage->writer, run_writer, storage) != 0) {
        free_storage(storage);
        return NULL;
    }
    storage_examine_disk(storage);
    return storage;
}

bool storage_claim(storage_t *storage, fault_t *fault) {
    pthread_mutex_lock(&storage->disk_lock);
    int error = state_folder_claim(storage->folder, &storage->claim);
    storage->claims = true;
    pthread_mutex_unlock(&storage->disk_lock);
    *fault = state_folder_fault(storage->folder, error);
    return error != EWOULDBLOCK;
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
    const storage_slot_t *slot = bytes ? slot_named(storage, name) : NULL;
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
    if (!storage_is_name(name) || load_waiting(storage, name, blob)) {
        return blob->bytes != NULL;
    }
    stored_findings_t findings;
    bool found =
        stored_file_read(&(stored_name_t){storage->folder, name, version}, blob, &findings);
    storage_tell_findings(storage, &findings);
    return found;
}

bool storage_arrival(storage_t *storage, storage_arrival_t *arrival) {
    pthread_mutex_lock(&storage->lock);
    bool waits = awaits_verdict(storage);
    *arrival = storage->pending.arrival;
    pthread_mutex_unlock(&storage->lock);
    return waits;
}

void storage_settle(storage_t *storage, storage_verdict_t verdict) {
    pthread_mutex_lock(&storage->lock);
    storage_slot_t *slot = slot_named(storage, storage->pending.arrival.name);
    if (slot) {
        // An ignored file is replaced only after any copy of it that the caller has asked for.
        slot->serial = verdict == STORAGE_MERGED ? 0 : ++storage->serial;
    }
    storage->pending.settled = true;
    storage->pending.verdict = verdict;
    retry_failed(storage);
    pthread_mutex_unlock(&storage->lock);
}

bool storage_save(storage_t *storage, const char *name, int version, const void *bytes,
                  size_t size) {
    if (!storage_is_name(name) || size > STORAGE_MAX_BYTES) {
        return false;
    }
    pthread_mutex_lock(&storage->lock);
    bool queued = fill_slot(storage, name, version, bytes, size);
    pthread_mutex_unlock(&storage->lock);
    return queued;
}

bool storage_flush(storage_t *storage) {
    pthread_mutex_lock(&storage->lock);
    storage->look_asked = true;
    retry_failed(storage);
    while (!awaits_verdict(storage) &&
           (storage->look_asked || storage->pending.entry || oldest_slot(storage, false))) {
        pthread_cond_wait(&storage->changed, &storage->lock);
    }
    bool safe = !awaits_verdict(storage) && !oldest_slot(storage, true);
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
    return entry->d_type != DT_DIR && storage_is_name(entry->d_name);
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
