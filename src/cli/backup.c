// `omnibus backup` and `omnibus restore`.
#include "app/backup/backup.h"
#include "app/config_files.h"
#include "base/count.h"
#include "base/utf8.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <stdio.h>

typedef struct {
    places_t places;
    const char *file;
    bool json;
    backup_summary_t summary;
    char kept[PATH_MAX];
    fault_t fault;
} job_t;

static void read_options(job_t *job, const char *command, const char *summary, int argc,
                         char **argv) {
    places_options_t named = {0};
    const args_option_t table[] = {
        {"--state", "DIR", "the state folder; by default the cabinet's, if there is one",
         .text = &named.state},
        {"--config", "FILE", "take settings from this file alone", .text = &named.config},
        {"--json", NULL, "print one JSON object", .flag = &job->json},
    };
    args_parse(&(args_t){command, summary, "FILE", &job->file, table, COUNT_OF(table)}, argc, argv);
    places_find_cabinet(&job->places, named);
    output_require(config_files_check_places(&job->places, &job->fault), &job->fault, job->json);
}

static json_t *describe(const job_t *job) {
    json_t *json = json_object();
    json_add_bool(json, "ok", true);
    json_add_text(json, "file", job->file);
    json_add_text(json, "state", job->places.state);
    json_add_integer(json, "files", job->summary.files);
    json_add_integer(json, "bytes", job->summary.bytes);
    return json;
}

static void print_path(const char *words, const char *path) {
    char line[PATH_MAX];
    utf8_copy_line(line, sizeof line, path);
    printf("%s %s\n", words, line);
}

int command_backup(int argc, char **argv) {
    job_t job = {0};
    read_options(&job, "backup",
                 "Writes scores, takings, settings, controllers, tracks and the logo to FILE: "
                 "a .zip, a .tar, or else a .tar.gz. The cabinet may be running.",
                 argc, argv);
    output_require(config_files_check_folder(job.places.state, &job.fault) &&
                       backup_write(&job.places, job.file, &job.summary, &job.fault),
                   &job.fault, job.json);
    if (job.json) {
        output_json(describe(&job));
    } else {
        printf("Backed up %d files", job.summary.files);
        print_path(" to", job.file);
    }
    return EXIT_DONE;
}

// The archive is checked before even the folder is made. A restore that was cut short comes first.
static void restore(job_t *job, fault_t *fault) {
    const char *state = job->places.state;
    output_require(backup_check(job->file, &job->summary, fault), fault, job->json);
    storage_t *storage = storage_open(state, NULL);
    bool done = storage ? storage_claim(storage, fault)
                        : fault_set(fault, "There is no memory. Close other programs.");
    done = done && backup_finish(state, job->kept, fault) &&
           backup_stage(&job->places, job->file, &job->summary, fault) &&
           backup_finish(state, job->kept, fault);
    storage_close(storage);
    output_require(done, fault, job->json);
}

int command_restore(int argc, char **argv) {
    job_t job = {0};
    read_options(&job, "restore",
                 "Checks the backup FILE, and makes the state folder what it was then. What "
                 "it replaces is kept. Stop the cabinet first.",
                 argc, argv);
    restore(&job, &job.fault);
    if (job.summary.overridden[0]) {
        log_say("This machine's INI files are left as they are, and differ from the backup's in: "
                "%s. The archive's ini/ folder has the old files.",
                job.summary.overridden);
    }
    if (job.json) {
        json_t *json = describe(&job);
        json_add_text(json, "kept", job.kept[0] ? job.kept : NULL);
        output_json(json);
        return EXIT_DONE;
    }
    print_path("Restored to", job.places.state);
    if (job.kept[0]) {
        print_path("What was there before is in", job.kept);
    }
    return EXIT_DONE;
}
