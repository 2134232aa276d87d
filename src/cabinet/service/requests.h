// What the service menu asks to have done with the USB stick, and what it is told.
#pragma once

#include "base/fault.h"
#include "settings/settings.h"

typedef enum {
    SERVICE_JOB_NONE,
    SERVICE_JOB_BACKUP,
    SERVICE_JOB_TAKINGS,
    SERVICE_JOB_CHECK_BACKUP, // the newest on the stick
    SERVICE_JOB_RESTORE,      // the same; once it has succeeded, the arcade starts afresh
} service_job_t;

typedef struct {
    service_job_t job;
    bool succeeded;
    fault_t message; // what was done, or why not
} service_answer_t;

// What the owner's screens share, and what outlasts them.
typedef struct {
    service_job_t job; // for the stick's screen to ask for
    service_answer_t answer;
    bool backup_found;
    const setting_t *typed;   // the setting whose own screen is open
    int wrong_pins, pin_wait; // in a row; and ticks until another may be tried
} service_shared_t;
