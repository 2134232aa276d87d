// Reads and writes the files behind the queue, and notices those that arrive.
#include "platform/storage/state_folder.h"
#include "platform/storage/storage_state.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void storage_set_unwritable(storage_t *storage, int error) {
    fault_t fault = state_folder_fault(storage->folder, error);
    set_trouble(storage, STORAGE_UNWRITABLE, &fault);
}

void storage_examine_disk(storage_t *storage) {
    fault_t forgetful = {0};
    storage_set_unwritable(storage, state_folder_examine(storage->folder, &forgetful));
    set_trouble(storage, STORAGE_FORGETFUL, &forgetful);
}

void storage_tell_findings(storage_t *storage, const stored_findings_t *findings) {
    if (findings->damaged.text[0]) {
        set_trouble(storage, STORAGE_DAMAGED, &findings->damaged);
    }
    if (findings->newer.text[0]) {
        set_trouble(storage, STORAGE_NEWER, &findings->newer);
    }
}

// NULL if memory ran out.
static storage_entry_t *entry_named(storage_t *storage, const char *name, int version) {
    storage_entry_t **place = &storage->entries;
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
static int read_entry(storage_t *storage, storage_entry_t *entry, stored_stamp_t *stamp) {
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
    storage_tell_findings(storage, &findings);
    *stamp = findings.used;
    entry->error = findings.unreadable;
    return found ? stored_history_trace(&entry->history, blob, &findings) : 0;
}

// 0 if a save may replace what is stored; EINPROGRESS if that has become an arrival.
static int check_entry(storage_t *storage, storage_entry_t *entry) {
    storage_pending_t pending = {entry};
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

// Checks the followed names whose files have changed, as far as the first arrival.
int storage_look(storage_t *storage) {
    int error = 0, claim = storage->claim;
    if (storage->claims) {
        error = state_folder_claim(storage->folder, &storage->claim);
    }
    if (storage->claim != claim) {
        storage_examine_disk(storage);
    }
    for (storage_entry_t *entry = storage->entries; entry && !error; entry = entry->next) {
        stored_name_t stored = {storage->folder, entry->name, entry->version};
        if (entry->followed && entry->signature != stored_file_signature(&stored)) {
            error = check_entry(storage, entry);
            // The folder may now be on another disk, which has yet to get the latest save.
            storage_save_again(storage, entry);
        }
    }
    return error;
}

int storage_write(storage_t *storage, const storage_slot_t *save) {
    storage_entry_t *entry = entry_named(storage, save->name, save->version);
    int error = entry ? storage_look(storage) : ENOMEM;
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

void storage_apply_verdict(const storage_pending_t *pending) {
    stored_history_t *history = &pending->entry->history;
    if (pending->verdict == STORAGE_MERGED) {
        history->origin = pending->origin;
        free(pending->entry->latest.bytes);
        pending->entry->latest.bytes = NULL;
    } else {
        stored_history_note(history, pending->stamp, history->origin);
    }
}

bool storage_follow(storage_t *storage, const char *name, int version, storage_blob_t *blob) {
    *blob = (storage_blob_t){0};
    pthread_mutex_lock(&storage->disk_lock);
    storage_entry_t *entry = storage_is_name(name) ? entry_named(storage, name, version) : NULL;
    stored_stamp_t stamp;
    int origin = entry ? read_entry(storage, entry, &stamp) : -1;
    storage_blob_t found =
        origin > 0 ? stored_history_origin(&entry->history, origin) : (storage_blob_t){0};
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
