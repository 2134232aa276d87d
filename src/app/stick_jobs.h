// The service menu's jobs on the USB stick: a backup, the takings, a restore. They run on the
// worker.
#pragma once

#include "app/places.h"
#include "app/stick.h"
#include "cabinet/cabinet.h"
#include "platform/storage/storage.h"

// Set the first five, of which the pointers outlive it, and zero the rest.
typedef struct {
    worker_t *worker;
    stick_t *stick;
    storage_t *storage;
    const places_t *places;
    bool has_restored; // so the stick's backup is not offered again

    service_job_t wanted; // and not yet begun
    bool is_running;
    int searched; // the stick that was last searched for a backup
    // The worker has these until it sets `is_done`.
    char coin_value[SETTINGS_TEXT];
    service_answer_t answer;
    atomic_bool is_done, found_backup;
} stick_jobs_t;

// After each tick, with the job that it asked for. Tells the cabinet of answers, and of a backup on
// a new stick. True when a restore is waiting for the arcade to start afresh. It neither waits nor
// allocates.
bool stick_jobs_tick(stick_jobs_t *jobs, cabinet_t *cabinet, service_job_t job,
                     const settings_t *settings);
