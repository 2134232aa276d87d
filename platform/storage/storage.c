// The queue of saves, and the thread that writes them and watches for arrivals.
#include "platform/storage/storage.h"

#include "platform/storage/state_folder.h"
#include "platform/storage/stored_history.h"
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

enum {
    SLOT_COUNT = 16,
    LOOK_SECONDS = 2,
    LOOKS_BETWEEN_RETRIES = 5,
    LONGEST_FOLDER = PATH_MAX - 128
};

typedef struct {
    uint64_t serial; // the order of arrival; 0 while the slot is free
    bool failed;
    char name[STORAGE_MAX_NAME + 1];
    int version;
    size_t size;
    uint8_t *bytes;
} slot_t;

// Each name that has been followed or saved.
typedef struct entry {
    struct entry *next;
    char name[STORAGE_MAX_NAME + 1];
    int version;
    bool followed;
    uint64_t signature; // of its files when they were last read or written
    int error;          // the errno, if they could not be read
    fault_t complaint;  // and what was said of that
    stored_history_t history;
    storage_blob_t latest; // of a followed name: what this run last wrote, if anything
} entry_t;

// An arrival, on its way to a verdict and back.
typedef struct {
    entry_t *entry; // NULL if there is none
    storage_arrival_t arrival;
    int origin;
    stored_stamp_t stamp;
    bool settled;
    storage_verdict_t verdict;
} pending_t;

struct storage {
    char folder[PATH_MAX];
    storage_log_fn *log;
    pthread_t writer;
    uint8_t *memory; // a blob for each slot and one for the writer; only what is used is backed

    pthread_mutex_t
        disk_lock;    // for these three; taken before `lock`, and never by the frame thread
    entry_t *entries; // in the order in which they were first named
    bool claims;
    int claim;

    pthread_mutex_t lock; // for all below; never held across a disk call
    pthread_cond_t changed;
    slot_t slots[SLOT_COUNT];
    uint64_t serial;
    pending_t pending;
    bool closing, look_asked;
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
    fault_t fault = state_folder_fault(storage->folder, error);
    set_trouble(storage, STORAGE_UNWRITABLE, &fault);
}

static void examine_disk(storage_t *storage) {
    fault_t forgetful = {0};
    set_unwritable(storage, state_folder_examine(storage->folder, &forgetful));
    set_trouble(storage, STORAGE_FORGETFUL, &forgetful);
}

static void tell_findings(storage_t *storage, const stored_findings_t *findings) {
    if (findings->damaged.text[0]) {
        set_trouble(storage, STORAGE_DAMAGED, &findings->damaged);
    }
    if (findings->newer.text[0]) {
        set_trouble(storage, STORAGE_NEWER, &findings->newer);
    }
}

// ---- With `lock` held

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

static bool fill_slot(storage_t *storage, const char *name, int version, const void *bytes,
                      size_t size) {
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
    return slot != NULL;
}

static void retry_failed(storage_t *storage) {
    for (int i = 0; i < SLOT_COUNT; i++) {
        storage->slots[i].failed = false;
    }
    pthread_cond_broadcast(&storage->changed);
}

// ---- With disk_lock held

// NULL if memory ran out.
static entry_t *entry_named(storage_t *storage, const char *name, int version) {
    entry_t **place = &storage->entries;
    while (*place && strcmp((*place)->name, name) != 0) {
        place = &(*place)->next;
    }
    if (!*place && (*place = calloc(1, sizeof **place))) {
        snprintf((*place)->name, sizeof(*place)->name, "%s", name);
        (*place)->version = version;
    }
    return *place;
}

// Gives the origin of what is stored now: 0 for nothing but this run's changes, -1 for no memory.
static int read_entry(storage_t *storage, entry_t *entry, stored_stamp_t *stamp) {
    stored_name_t stored = {storage->folder, entry->name, entry->version};
    entry->signature = stored_file_signature(&stored);
    storage_blob_t blob;
    stored_findings_t findings;
    bool found = stored_file_read(&stored, &blob, &findings);
    // Damage stays on show, since the card may be failing; a mended permission does not.
    fault_t standing;
    if (storage_trouble(storage, STORAGE_DAMAGED, &standing) && !findings.damaged.text[0] &&
        strcmp(standing.text, entry->complaint.text) == 0) {
        set_trouble(storage, STORAGE_DAMAGED, &findings.damaged);
    }
    entry->complaint = findings.unreadable ? findings.damaged : (fault_t){0};
    tell_findings(storage, &findings);
    *stamp = findings.used;
    entry->error = findings.unreadable;
    return found ? stored_history_trace(&entry->history, blob, &findings) : 0;
}

// 0 if a save may replace what is stored; EINPROGRESS if that has become an arrival.
static int check_entry(storage_t *storage, entry_t *entry) {
    pending_t pending = {entry};
    pending.origin = read_entry(storage, entry, &pending.stamp);
    if (pending.origin <= 0 || pending.origin == entry->history.origin) {
        return pending.origin < 0 ? ENOMEM : 0;
    }
    pending.arrival = (storage_arrival_t){
        entry->name, stored_history_origin(&entry->history, entry->history.origin),
        stored_history_origin(&entry->history, pending.origin)};
    pthread_mutex_lock(&storage->lock);
    storage->pending = pending;
    pthread_mutex_unlock(&storage->lock);
    return EINPROGRESS;
}

// The folder may now be on another disk, which has yet to get the latest save.
static void save_again(storage_t *storage, const entry_t *entry) {
    pthread_mutex_lock(&storage->lock);
    if (entry->latest.bytes && !slot_named(storage, entry->name)) {
        fill_slot(storage, entry->name, entry->version, entry->latest.bytes, entry->latest.size);
    }
    pthread_mutex_unlock(&storage->lock);
}

// Checks the followed names whose files have changed, as far as the first arrival.
static int look(storage_t *storage) {
    int error = 0, claim = storage->claim;
    if (storage->claims) {
        error = state_folder_claim(storage->folder, &storage->claim);
    }
    if (storage->claim != claim) {
        examine_disk(storage);
    }
    for (entry_t *entry = storage->entries; entry && !error; entry = entry->next) {
        stored_name_t stored = {storage->folder, entry->name, entry->version};
        if (entry->followed && entry->signature != stored_file_signature(&stored)) {
            error = check_entry(storage, entry);
            save_again(storage, entry);
        }
    }
    return error;
}

static int write_blob(storage_t *storage, const slot_t *save) {
    entry_t *entry = entry_named(storage, save->name, save->version);
    int error = entry ? look(storage) : ENOMEM;
    error = error ? error : check_entry(storage, entry);
    error = error ? error : entry->error;
    if (error) {
        return error;
    }
    stored_stamp_t written[2] = {0};
    error = stored_file_write(&(stored_name_t){storage->folder, save->name, save->version},
                              save->bytes, save->size, written);
    for (int i = 0; i < 2; i++) {
        stored_history_note(&entry->history, written[i], entry->history.origin);
    }
    if (!error && entry->followed) {
        free(entry->latest.bytes);
        entry->latest = (storage_blob_t){malloc(save->size + 1), save->size};
        if (entry->latest.bytes) {
            memcpy(entry->latest.bytes, save->bytes, save->size);
        }
    }
    // Read back now, for reading later would make an idle cabinet write the time of access.
    check_entry(storage, entry);
    return error;
}

static void apply_verdict(const pending_t *pending) {
    stored_history_t *history = &pending->entry->history;
    if (pending->verdict == STORAGE_MERGED) {
        history->origin = pending->origin;
        free(pending->entry->latest.bytes);
        pending->entry->latest.bytes = NULL;
    } else {
        stored_history_note(history, pending->stamp, history->origin);
    }
}

// ---- The writer's thread

// Entered and left with the lock held. It writes from a copy, so that the slot can be refilled.
static void write_slot(storage_t *storage, slot_t *slot) {
    slot_t save = *slot;
    save.bytes = memcpy(storage->memory + SLOT_COUNT * STORAGE_MAX_BYTES, slot->bytes, slot->size);
    bool others_failed = oldest_slot(storage, true) != NULL;
    pthread_mutex_unlock(&storage->lock);

    pthread_mutex_lock(&storage->disk_lock);
    int error = write_blob(storage, &save);
    pthread_mutex_unlock(&storage->disk_lock);
    bool deferred = error == EINPROGRESS;
    if (!deferred && (error || !others_failed)) {
        set_unwritable(storage, error);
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
    pending_t settled = storage->pending;
    storage->pending = (pending_t){0};
    storage->look_asked = true;
    pthread_mutex_unlock(&storage->lock);
    pthread_mutex_lock(&storage->disk_lock);
    if (settled.entry) {
        apply_verdict(&settled);
    }
    look(storage);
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
        slot_t *slot = oldest_slot(storage, false);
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
    for (entry_t *entry = storage->entries, *next; entry; entry = next) {
        next = entry->next;
        stored_history_free(&entry->history);
        free(entry->latest.bytes);
        free(entry);
    }
    if (storage->claim >= 0) {
        close(storage->claim);
    }
    pthread_mutex_destroy(&storage->disk_lock);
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
    storage->claim = -1;
    pthread_mutex_init(&storage->disk_lock, NULL);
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
    tell_findings(storage, &findings);
    return found;
}

bool storage_follow(storage_t *storage, const char *name, int version, storage_blob_t *blob) {
    *blob = (storage_blob_t){0};
    pthread_mutex_lock(&storage->disk_lock);
    entry_t *entry = is_name(name) ? entry_named(storage, name, version) : NULL;
    stored_stamp_t stamp;
    int origin = entry ? read_entry(storage, entry, &stamp) : -1;
    storage_blob_t found = origin > 0 ? stored_history_origin(&entry->history, origin) : *blob;
    uint8_t *copy = found.bytes ? malloc(found.size + 1) : NULL;
    if (copy) {
        *blob =
            (storage_blob_t){memcpy(copy, found.bytes, found.size + 1), found.size, found.version};
        entry->history.origin = origin;
    }
    if (entry) {
        entry->followed = true;
    }
    pthread_mutex_unlock(&storage->disk_lock);
    return copy != NULL;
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
    slot_t *slot = slot_named(storage, storage->pending.arrival.name);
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
    if (!is_name(name) || size > STORAGE_MAX_BYTES) {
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
