#include "app/stick_jobs.h"

#include "app/backup/backup.h"
#include "app/csv.h"
#include "app/log.h"
#include "app/stored_records.h"
#include "platform/storage/file.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BACKUP_NAME "omnibus-backup"
#define TAKINGS_NAME "omnibus-takings"

typedef struct {
    long number;
    char name[NAME_MAX + 1], path[PATH_MAX];
} stick_file_t;

// A Pi has no clock, so files are numbered. One with no number counts as the oldest.
static bool find_newest(const char *folder, const char *stem, const char *endings,
                        stick_file_t *file) {
    char pattern[128];
    snprintf(pattern, sizeof pattern, "%s*.@(%s)", stem, endings);
    *file = (stick_file_t){0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        if (fnmatch(pattern, entry->d_name, FNM_CASEFOLD | FNM_EXTMATCH) != 0) {
            continue;
        }
        const char *rest = entry->d_name + strlen(stem);
        long number =
            *rest == '-' && strspn(rest + 1, "0123456789") < 10 ? strtol(rest + 1, NULL, 10) : 0;
        if (!file->name[0] || number > file->number ||
            (number == file->number && strcmp(entry->d_name, file->name) > 0)) {
            file->number = number;
            snprintf(file->name, sizeof file->name, "%s", entry->d_name);
            snprintf(file->path, sizeof file->path, "%s/%s", folder, entry->d_name);
        }
    }
    if (listing) {
        closedir(listing);
    }
    return file->name[0];
}

static bool find_backup(const stick_jobs_t *jobs, stick_file_t *file) {
    return find_newest(jobs->stick->folder, BACKUP_NAME, "tar.gz|tgz|tar|zip", file);
}

// Nothing on the stick is ever replaced.
static void name_next(const char *folder, const char *stem, const char *ending,
                      stick_file_t *file) {
    find_newest(folder, stem, "*", file);
    snprintf(file->name, sizeof file->name, "%s-%ld.%s", stem, file->number + 1, ending);
    snprintf(file->path, sizeof file->path, "%s/%s", folder, file->name);
}

static bool has_saved_all(stick_jobs_t *jobs, fault_t *message) {
    return storage_flush(jobs->storage) ||
           fault_set(message, "The latest scores and coins are not on the card yet. See Problems "
                              "for the cure, and try again.");
}

static bool write_backup(stick_jobs_t *jobs, fault_t *message) {
    stick_file_t file;
    backup_summary_t summary;
    name_next(jobs->stick->folder, BACKUP_NAME, "tar.gz", &file);
    // A failing card is the best reason for a backup, so what it has is copied all the same.
    fault_t unsaved = {""};
    has_saved_all(jobs, &unsaved);
    return backup_write(jobs->places, file.path, &summary, message) &&
           !fault_set(message, "%s holds %d files. %s", file.name, summary.files,
                      unsaved.text[0] ? unsaved.text : "You can take the stick out.");
}

static bool write_takings(stick_jobs_t *jobs, const char *coin_value, fault_t *message) {
    records_t *records =
        has_saved_all(jobs, message)
            ? stored_records_read(jobs->places->state, STORED_RECORDS_TAKINGS, message)
            : NULL;
    if (!records) {
        return false;
    }
    stick_file_t file;
    name_next(jobs->stick->folder, TAKINGS_NAME, "csv", &file);
    FILE *out = fopen(file.path, "wxe");
    int error = out ? 0 : errno;
    if (out) {
        csv_write_takings(out, records, coin_value);
        error = fflush(out) == 0 && syncfs(fileno(out)) == 0 ? 0 : errno;
        fclose(out);
    }
    free(records);
    if (error && out) {
        unlink(file.path);
    }
    return error ? file_fault(message, "write", file.path, error)
                 : !fault_set(message, "%s opens in a spreadsheet. You can take the stick out.",
                              file.name);
}

static bool read_backup(stick_jobs_t *jobs, bool restore, fault_t *message) {
    stick_file_t file;
    backup_summary_t summary;
    if (!find_backup(jobs, &file)) {
        return fault_set(message, "The stick has no backup. Its name must begin with " BACKUP_NAME
                                  ", and it must not be in a folder.");
    }
    if (!restore) {
        return backup_check(file.path, &summary, message) &&
               !fault_set(message, "Scores, takings, settings and tracks become those of %.40s.",
                          file.name);
    }
    if (!backup_stage(jobs->places, file.path, &summary, message)) {
        return false;
    }
    if (summary.overridden[0]) {
        log_say("this machine's INI files differ from the backup's in: %s", summary.overridden);
    }
    return !fault_set(message, "Restoring %s.", file.name);
}

static void run_job(void *context, const void *argument) {
    (void)argument;
    stick_jobs_t *jobs = context;
    service_answer_t *answer = &jobs->answer;
    if (!stick_is_there(jobs->stick)) {
        fault_set(&answer->message,
                  "Plug in a USB stick, formatted as FAT or exFAT, and try again.");
    } else if (answer->job == SERVICE_JOB_BACKUP) {
        answer->succeeded = write_backup(jobs, &answer->message);
    } else if (answer->job == SERVICE_JOB_TAKINGS) {
        answer->succeeded = write_takings(jobs, jobs->coin_value, &answer->message);
    } else {
        answer->succeeded = read_backup(jobs, answer->job == SERVICE_JOB_RESTORE, &answer->message);
    }
    log_say("stick: %s", answer->message.text);
    jobs->is_done = true;
}

static void look_for_backup(void *context, const void *argument) {
    (void)argument;
    stick_jobs_t *jobs = context;
    stick_file_t file;
    jobs->found_backup = stick_is_there(jobs->stick) && find_backup(jobs, &file);
}

bool stick_jobs_tick(stick_jobs_t *jobs, cabinet_t *cabinet, service_job_t job,
                     const settings_t *settings) {
    int serial = jobs->stick->serial;
    if (serial > 0 && serial != jobs->searched && !settings->locked && !jobs->has_restored &&
        worker_run(jobs->worker, look_for_backup, jobs, NULL, 0)) {
        jobs->searched = serial;
    }
    if (atomic_exchange(&jobs->found_backup, false)) {
        cabinet_event(cabinet, &(cabinet_event_t){CABINET_BACKUP_FOUND});
    }
    jobs->wanted = job ? job : jobs->wanted;
    if (atomic_exchange(&jobs->is_done, false)) {
        jobs->is_running = false;
        if (jobs->answer.job == SERVICE_JOB_RESTORE && jobs->answer.succeeded) {
            return true;
        }
        // If the owner has moved on to another job, this answer is no longer awaited.
        if (!jobs->wanted) {
            cabinet_event(cabinet, &(cabinet_event_t){CABINET_SERVICE_ANSWER,
                                                      .service_answer = &jobs->answer});
        }
    }
    if (jobs->wanted && !jobs->is_running) {
        jobs->answer = (service_answer_t){jobs->wanted};
        memcpy(jobs->coin_value, settings->coin_value, sizeof jobs->coin_value);
        jobs->is_running = worker_run(jobs->worker, run_job, jobs, NULL, 0);
        jobs->wanted = jobs->is_running ? SERVICE_JOB_NONE : jobs->wanted;
    }
    return false;
}
