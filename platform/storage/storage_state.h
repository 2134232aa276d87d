// The inside of a storage_t, shared by storage.c, which has the queue, and storage_files.c.
#pragma once

#include "platform/storage/stored_history.h"

#include <limits.h>
#include <pthread.h>

enum { SLOT_COUNT = 16 };

typedef struct {
    uint64_t serial; // the order of arrival; 0 while the slot is free
    bool failed;
    char name[STORAGE_MAX_NAME + 1];
    int version;
    size_t size;
    uint8_t *bytes;
} storage_slot_t;

// Each name that has been followed or saved.
typedef struct storage_entry {
    struct storage_entry *next;
    char name[STORAGE_MAX_NAME + 1];
    int version;
    bool followed;
    uint64_t signature; // of its files when they were last read or written
    int error;          // the errno, if they could not be read
    fault_t complaint;  // and what was said of that
    stored_history_t history;
    storage_blob_t latest; // of a followed name: what this run last wrote, if anything
} storage_entry_t;

// An arrival, on its way to a verdict and back.
typedef struct {
    storage_entry_t *entry; // NULL if there is none
    storage_arrival_t arrival;
    int origin;
    stored_stamp_t stamp;
    bool settled;
    storage_verdict_t verdict;
} storage_pending_t;

struct storage {
    char folder[PATH_MAX];
    storage_log_fn *log;
    pthread_t writer;
    uint8_t *memory; // a blob for each slot and one for the writer; only what is used is backed

    // For the next three. It is taken before `lock`, and never by the frame thread.
    pthread_mutex_t disk_lock;
    storage_entry_t *entries; // in the order in which they were first named
    bool claims;
    int claim;

    pthread_mutex_t lock; // for all below; never held across a disk call
    pthread_cond_t changed;
    storage_slot_t slots[SLOT_COUNT];
    uint64_t serial;
    storage_pending_t pending;
    bool closing, look_asked;
    fault_t troubles[STORAGE_TROUBLES];
};

bool storage_is_name(const char *name);
// Queues the entry's latest bytes, unless later ones are waiting.
void storage_save_again(storage_t *storage, const storage_entry_t *entry);

// Each sets or ends a trouble.
void storage_set_unwritable(storage_t *storage, int error);
void storage_examine_disk(storage_t *storage);
void storage_tell_findings(storage_t *storage, const stored_findings_t *findings);

// With disk_lock held. The first two give 0 or an errno, which is EINPROGRESS for an arrival.
int storage_look(storage_t *storage);
int storage_write(storage_t *storage, const storage_slot_t *save);
void storage_apply_verdict(const storage_pending_t *pending);
