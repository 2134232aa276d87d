#include "app/track_watcher.h"

#include "app/log.h"
#include "app/track_edits.h"
#include "app/track_writer.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "gfx/text.h"
#include "platform/system/clock.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS = 2, BUILT_IN = -1, MOST_NOTES = 64 };

// A built-in track or a picture, whether or not it can be raced.
typedef struct {
    uint64_t key;
    uint64_t stamp; // of its files and its edit
    char *source;
    int folder;
    bool read; // since the stamp last changed
    bool listed;
    char *refusal; // or NULL
} candidate_t;

typedef struct {
    candidate_t candidates[CABINET_MAX_TRACKS]; // in menu order
    int count;
    struct {
        char line[CABINET_PROBLEM_SIZE];
        bool skipped;
    } notes[MOST_NOTES]; // on the folders
    int note_count;
} list_t;

struct track_watcher {
    track_watcher_setup_t setup;
    int64_t began;
    bool reads_all, is_reading;
    atomic_bool done;
    uint64_t stamp_taken_up, stamp_last_seen;

    pthread_mutex_t lock; // for changing the list and its refusals, and for other threads' reading
    list_t *list;

    pthread_mutex_t edits_lock; // for both
    track_edits_t edits, edits_of_this_run;
};

// It depends on no path but that below the folder, so edits follow a backup to another machine.
static uint64_t key_of(int folder, const char *name) {
    return hash_bytes(hash_number(HASH_START, (uint64_t)(folder + 1)), name, strlen(name)) | 1;
}

static candidate_t *find(list_t *list, uint64_t key) {
    for (int i = 0; i < list->count; i++) {
        if (list->candidates[i].key == key) {
            return &list->candidates[i];
        }
    }
    return NULL;
}

static void free_list(list_t *list) {
    for (int i = 0; list && i < list->count; i++) {
        free(list->candidates[i].source);
        free(list->candidates[i].refusal);
    }
    free(list);
}

static track_edit_t find_edit(track_watcher_t *watcher, uint64_t key) {
    pthread_mutex_lock(&watcher->edits_lock);
    track_edit_t edit = track_edits_find(&watcher->edits, key);
    pthread_mutex_unlock(&watcher->edits_lock);
    return edit;
}

// ---- Reading

static uint64_t key_after(const list_t *list, const candidate_t *candidate) {
    while (++candidate < list->candidates + list->count) {
        if (candidate->listed) {
            return candidate->key;
        }
    }
    return 0;
}

static bool read_candidate(track_watcher_t *watcher, candidate_t *candidate, bool is_on_show,
                           fault_t *fault) {
    track_listing_t listing = {.key = candidate->key,
                               .before = key_after(watcher->list, candidate),
                               .source = candidate->source,
                               .is_on_show = is_on_show,
                               .edit = find_edit(watcher, candidate->key)};
    track_report_t report = {0};
    track_t *track =
        track_library_load_edited(listing.source, &listing.edit, &(int){0}, &report, fault);
    for (int i = 0; i < report.warning_count; i++) {
        log_line(report.warnings[i].text);
    }
    if (track && !text_can_show(track->title)) {
        snprintf(track->title, sizeof track->title, "Track %d",
                 (int)(candidate - watcher->list->candidates) + 1);
    }
    bool listed = track && track_library_add(watcher->setup.library, &listing, track, fault);
    if (!listed) {
        log_line(fault->text);
        track_library_remove(watcher->setup.library, candidate->key);
    } else if (watcher->done) {
        log_say("track %s: %s", candidate->listed ? "changed" : "added", track->title);
    }
    track_free(track);
    candidate->read = true;
    candidate->listed = listed;
    char line[CABINET_PROBLEM_SIZE];
    utf8_copy_line(line, sizeof line, listed ? "" : fault->text);
    pthread_mutex_lock(&watcher->lock);
    free(candidate->refusal);
    candidate->refusal = listed ? NULL : strdup(line);
    pthread_mutex_unlock(&watcher->lock);
    return listed;
}

static void read_next(void *context, const void *argument) {
    (void)argument;
    track_watcher_t *watcher = context;
    list_t *list = watcher->list;
    int listed = 0;
    for (int i = 0; i < list->count && (watcher->reads_all || !listed); i++) {
        if (!list->candidates[i].read) {
            fault_t fault;
            read_candidate(watcher, &list->candidates[i], false, &fault);
            watcher->is_reading = worker_run(watcher->setup.worker, read_next, watcher, NULL, 0);
            return;
        }
        listed += list->candidates[i].listed;
    }
    watcher->is_reading = false;
    malloc_trim(0);
    if (watcher->reads_all && !watcher->done) {
        log_say("loaded: %d games and %d tracks in %d ms", games_count(), listed,
                (int)((clock_now() - watcher->began) / CLOCK_MILLISECOND));
        watcher->done = true;
    }
}

// ---- Noticing changes

typedef struct {
    track_folder_t folders[MOST_FOLDERS];
    uint64_t stamp;
} snapshot_t;

static snapshot_t list_files(track_watcher_t *watcher) {
    const place_list_t *places = watcher->setup.folders;
    pthread_mutex_lock(&watcher->edits_lock);
    snapshot_t files = {.stamp = hash_bytes(HASH_START, watcher->edits.bytes, watcher->edits.size)};
    pthread_mutex_unlock(&watcher->edits_lock);
    for (int i = 0; i < places->count && watcher->reads_all; i++) {
        files.folders[i] = track_folder_list(places->paths[i]);
        files.stamp = hash_number(files.stamp, files.folders[i].stamp);
    }
    return files;
}

static void free_files(snapshot_t *files) {
    for (int i = 0; i < MOST_FOLDERS; i++) {
        track_folder_free(&files->folders[i]);
    }
}

typedef struct {
    const list_t *old;
    list_t *new;
} lists_t;

static void take_note(void *context, const fault_t *fault, bool skipped) {
    lists_t *lists = context;
    list_t *list = lists->new;
    char line[CABINET_PROBLEM_SIZE];
    utf8_copy_line(line, sizeof line, fault->text);
    bool is_new = true;
    for (int i = 0; i < lists->old->note_count; i++) {
        is_new &= strcmp(lists->old->notes[i].line, line) != 0;
    }
    if (is_new) {
        log_line(fault->text);
    }
    if (list->note_count < MOST_NOTES) {
        memcpy(list->notes[list->note_count].line, line, sizeof line);
        list->notes[list->note_count++].skipped = skipped;
    }
}

static void add_candidate(track_watcher_t *watcher, list_t *list, int folder, const char *name,
                          const char *source, uint64_t stamp) {
    uint64_t key = key_of(folder, name);
    track_edit_t edit = find_edit(watcher, key);
    const int facts[] = {edit.has_look, edit.look, edit.reversed, edit.hidden};
    stamp = hash_bytes(hash_bytes(stamp, facts, sizeof facts), edit.title, strlen(edit.title));
    char *copy = list->count < CABINET_MAX_TRACKS && !find(list, key) ? strdup(source) : NULL;
    if (!copy) {
        return;
    }
    candidate_t *candidate = &list->candidates[list->count++];
    *candidate = (candidate_t){key, stamp, copy, folder};
    const candidate_t *old = find(watcher->list, key);
    candidate->listed = old && old->listed;
    candidate->read = old && old->read && old->stamp == stamp;
    candidate->refusal = candidate->read && old->refusal ? strdup(old->refusal) : NULL;
}

static void add_folder(track_watcher_t *watcher, list_t *list, int index,
                       const track_folder_t *folder) {
    for (const track_file_t *file = folder->files; file < folder->files + folder->count; file++) {
        if (file->kind == TRACK_FILE_PICTURE) {
            const track_file_t *settings = track_folder_settings(folder, file);
            add_candidate(watcher, list, index, file->name, file->path,
                          hash_number(file->stamp, settings ? settings->stamp : 0));
        }
    }
    track_folder_check(folder, watcher->setup.folders->paths[index],
                       (listener_t){take_note, &(lists_t){watcher->list, list}});
}

// Removes what has gone, and sets about reading what is new.
static void take_up(track_watcher_t *watcher, const snapshot_t *files) {
    list_t *old = watcher->list, *list = calloc(1, sizeof *list);
    if (!list) {
        return;
    }
    char name[NAME_MAX + 1];
    for (int i = 0; track_library_built_in(i, name, sizeof name); i++) {
        add_candidate(watcher, list, BUILT_IN, name, name, 0);
    }
    for (int i = 0; i < MOST_FOLDERS; i++) {
        add_folder(watcher, list, i, &files->folders[i]);
    }
    for (const candidate_t *gone = old->candidates; gone < old->candidates + old->count; gone++) {
        if (gone->listed && !find(list, gone->key)) {
            track_library_remove(watcher->setup.library, gone->key);
            log_say("track removed: %s", gone->source);
        }
    }
    pthread_mutex_lock(&watcher->lock);
    watcher->list = list;
    pthread_mutex_unlock(&watcher->lock);
    free_list(old);
    watcher->stamp_taken_up = files->stamp;
    watcher->is_reading =
        watcher->is_reading || worker_run(watcher->setup.worker, read_next, watcher, NULL, 0);
}

static void take_up_now(track_watcher_t *watcher) {
    snapshot_t files = list_files(watcher);
    take_up(watcher, &files);
    free_files(&files);
}

void track_watcher_look(track_watcher_t *watcher) {
    snapshot_t files = list_files(watcher);
    if (files.stamp != watcher->stamp_taken_up && files.stamp == watcher->stamp_last_seen) {
        take_up(watcher, &files);
    }
    watcher->stamp_last_seen = files.stamp;
    free_files(&files);
}

// ---- Changes made on the cabinet

static bool read_now(track_watcher_t *watcher, uint64_t key, fault_t *fault) {
    take_up_now(watcher);
    candidate_t *candidate = find(watcher->list, key);
    return candidate ? read_candidate(watcher, candidate, true, fault)
                     : fault_set(fault,
                                 "The track is not among the first %d of its folder, or has been "
                                 "removed. Delete some tracks.",
                                 TRACK_FOLDER_MOST_PICTURES);
}

uint64_t track_watcher_take_up(track_watcher_t *watcher, const char *name, fault_t *fault) {
    watcher->reads_all = true;
    return read_now(watcher, key_of(0, name), fault) ? key_of(0, name) : 0;
}

static bool save_edits(const track_watcher_t *watcher) {
    return storage_save(watcher->setup.storage, TRACK_EDITS_BLOB, TRACK_EDITS_VERSION,
                        watcher->edits.bytes, watcher->edits.size);
}

static bool store_edit(track_watcher_t *watcher, uint64_t key, const track_edit_t *edit,
                       fault_t *fault) {
    pthread_mutex_lock(&watcher->edits_lock);
    track_edits_set(&watcher->edits, key, edit);
    track_edits_set(&watcher->edits_of_this_run, key, edit);
    bool saved = save_edits(watcher);
    pthread_mutex_unlock(&watcher->edits_lock);
    return saved ||
           fault_set(fault, "It was not saved: the disk is not answering. Check the card.");
}

bool track_watcher_edit(track_watcher_t *watcher, uint64_t key, const track_edit_t *edit,
                        fault_t *fault) {
    return store_edit(watcher, key, edit, fault) && read_now(watcher, key, fault);
}

bool track_watcher_delete(track_watcher_t *watcher, uint64_t key, fault_t *fault) {
    const candidate_t *candidate = find(watcher->list, key);
    if (!candidate || candidate->folder == BUILT_IN) {
        return fault_set(fault, "This track has no file to delete.");
    }
    if (!track_writer_delete(watcher->setup.folders->paths[candidate->folder], candidate->source,
                             fault)) {
        return false;
    }
    // The next picture of that name starts afresh.
    track_edit_t edit = find_edit(watcher, key);
    if (edit.title[0] || edit.has_look || edit.reversed || edit.hidden) {
        store_edit(watcher, key, &(track_edit_t){0}, &(fault_t){0});
    }
    take_up_now(watcher);
    return true;
}

// ---- For other threads

static void begin(void *context, const void *all) {
    track_watcher_t *watcher = context;
    watcher->reads_all |= *(const bool *)all;
    take_up_now(watcher);
}

track_watcher_t *track_watcher_open(const track_watcher_setup_t *setup) {
    track_watcher_t *watcher = calloc(1, sizeof *watcher);
    if (!watcher || !(watcher->list = calloc(1, sizeof *watcher->list))) {
        free(watcher);
        return NULL;
    }
    watcher->setup = *setup;
    watcher->began = clock_now();
    pthread_mutex_init(&watcher->lock, NULL);
    pthread_mutex_init(&watcher->edits_lock, NULL);
    return watcher;
}

void track_watcher_close(track_watcher_t *watcher) {
    if (watcher) {
        free_list(watcher->list);
        free(watcher);
    }
}

bool track_watcher_take_in_edits(track_watcher_t *watcher, const storage_blob_t *stored) {
    pthread_mutex_lock(&watcher->edits_lock);
    bool makes_sense = track_edits_read(&watcher->edits, stored->bytes, stored->size);
    track_edits_merge(&watcher->edits, &watcher->edits_of_this_run);
    if (watcher->edits_of_this_run.size) {
        save_edits(watcher);
    }
    pthread_mutex_unlock(&watcher->edits_lock);
    return makes_sense;
}

void track_watcher_read(track_watcher_t *watcher, bool all) {
    worker_run(watcher->setup.worker, begin, watcher, &all, sizeof all);
}

bool track_watcher_is_done(track_watcher_t *watcher) {
    return watcher->done;
}

void track_watcher_problems(track_watcher_t *watcher, void (*tell)(void *context, const char *line),
                            void *context) {
    pthread_mutex_lock(&watcher->lock);
    const list_t *list = watcher->list;
    for (int i = 0; i < list->note_count; i++) {
        if (list->notes[i].skipped) {
            tell(context, list->notes[i].line);
        }
    }
    for (int i = 0; i < list->count; i++) {
        if (list->candidates[i].refusal) {
            tell(context, list->candidates[i].refusal);
        }
    }
    pthread_mutex_unlock(&watcher->lock);
}
