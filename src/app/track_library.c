#include "app/track_library.h"

#include "app/log.h"
#include "base/assert.h"
#include "games/race/scenery/scenery.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_THUMBNAILS = 24 }; // later ones are smaller, to bound the memory

typedef struct {
    cabinet_track_t listed; // its key is 0 while the entry is free
    char *source;
} entry_t;

typedef struct {
    uint32_t *pixels;      // to be freed
    cabinet_order_t order; // if it has a serial
} job_t;

struct track_library {
    message_queue_t *events, *jobs;
    message_queue_t *given_up; // for each add or remove on its way, the old thumbnail or NULL
    storage_t *storage;
    atomic_int newest_order;

    // The last delivery, which belongs to the jobs' thread.
    track_t *tracks[GAME_MAX_TRACKS];
    char sources[GAME_MAX_TRACKS][PATH_MAX];
    cabinet_blob_t ghost;

    pthread_mutex_t lock; // for changing the entries, and for the jobs to read them
    entry_t entries[CABINET_MAX_TRACKS];
};

static entry_t *find(track_library_t *library, uint64_t key) {
    for (int i = 0; i < CABINET_MAX_TRACKS; i++) {
        if (library->entries[i].listed.key == key) {
            return &library->entries[i];
        }
    }
    return NULL;
}

static void tell(track_library_t *library, cabinet_event_t event) {
    message_queue_send(library->events, &event, sizeof event);
}

static image_t paint_thumbnail(const track_t *track, int place) {
    int shrink = place < FULL_THUMBNAILS ? 1 : place < 3 * FULL_THUMBNAILS ? 2 : 4;
    image_t image = {NULL, CABINET_THUMBNAIL_WIDTH / shrink, CABINET_THUMBNAIL_HEIGHT / shrink};
    image.pixels = malloc((size_t)image.width * (size_t)image.height * sizeof *image.pixels);
    if (!image.pixels) {
        return (image_t){0};
    }
    canvas_t canvas = canvas_of_image(image);
    scenery_paint_thumbnail(track, &canvas);
    return image;
}

static void replace(track_library_t *library, entry_t *entry, entry_t new, cabinet_event_t event) {
    message_queue_send(library->given_up, &entry->listed.thumbnail.pixels, sizeof(uint32_t *));
    pthread_mutex_lock(&library->lock);
    free(entry->source);
    *entry = new;
    pthread_mutex_unlock(&library->lock);
    tell(library, event);
}

// By which a recording finds a picture again from any folder. A link to a picture is not followed,
// since its .ini file is beside the link.
static char *full_path(const char *source) {
    const char *name = basename(source);
    char folder[PATH_MAX], resolved[PATH_MAX], *path;
    snprintf(folder, sizeof folder, "%.*s", (int)(name - source), source);
    return realpath(folder, resolved) && asprintf(&path, "%s/%s", resolved, name) >= 0 ? path
                                                                                       : NULL;
}

bool track_library_add(track_library_t *library, const track_listing_t *listing,
                       const track_t *track, fault_t *fault) {
    entry_t *entry = find(library, listing->key);
    entry = entry ? entry : find(library, 0);
    ASSERT(listing->key && entry);
    bool built_in = !strchr(listing->source, '/');
    entry_t new = {.source = built_in ? strdup(listing->source) : full_path(listing->source)};
    if (!new.source) {
        return file_fault(fault, "read", listing->source, errno);
    }
    new.listed = (cabinet_track_t){
        .key = listing->key,
        .id = track->id,
        .thumbnail =
            paint_thumbnail(track, listing->is_on_show ? 0 : (int)(entry - library->entries)),
        .look = track->look,
        .edit = listing->edit,
    };
    memcpy(new.listed.title, track->title, sizeof track->title);
    snprintf(new.listed.built_in, sizeof new.listed.built_in, "%s", built_in ? new.source : "");
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the entry keeps the source
    replace(library, entry, new,
            (cabinet_event_t){CABINET_TRACK_ADDED, .added = {new.listed, listing->before}});
    return true;
}

void track_library_remove(track_library_t *library, uint64_t key) {
    entry_t *entry = find(library, key);
    if (entry) {
        replace(library, entry, (entry_t){0},
                (cabinet_event_t){CABINET_TRACK_REMOVED, .removed = key});
    }
}

// Records go by the id that was listed, so a picture that has just been redrawn will not do.
static track_t *load_again(track_library_t *library, uint64_t key, char source[PATH_MAX]) {
    pthread_mutex_lock(&library->lock);
    const entry_t *entry = find(library, key);
    cabinet_track_t listed = entry ? entry->listed : (cabinet_track_t){0};
    snprintf(source, PATH_MAX, "%s%s", listed.edit.reversed ? TRACK_LIBRARY_REVERSED : "",
             entry ? entry->source : "");
    pthread_mutex_unlock(&library->lock);
    if (!entry) {
        return NULL;
    }
    fault_t fault;
    track_t *track = track_library_load_edited(source, &listed.edit, &(int){0}, NULL, &fault);
    if (track && track->id == listed.id) {
        memcpy(track->title, listed.title, sizeof track->title);
        return track;
    }
    if (track) {
        fault_set(&fault, "%s has just changed. Choose it again.", source);
    }
    track_free(track);
    log_line(fault.text);
    return NULL;
}

static void free_delivery(track_library_t *library) {
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        track_free(library->tracks[i]);
        library->tracks[i] = NULL;
    }
    free((void *)library->ghost.bytes);
    library->ghost.bytes = NULL;
}

static void deliver(track_library_t *library, const cabinet_order_t *order) {
    free_delivery(library);
    cabinet_event_t event = {CABINET_DELIVERED, .delivery.serial = order->serial};
    for (int i = 0; i < order->count && order->serial == library->newest_order; i++) {
        event.delivery.tracks[i] = library->tracks[i] =
            load_again(library, order->tracks[i], library->sources[i]);
    }
    storage_blob_t blob;
    if (storage_load(library->storage, order->ghost, CABINET_BLOB_VERSION, &blob)) {
        library->ghost = (cabinet_blob_t){"", (uint32_t)blob.version, blob.bytes, blob.size};
        memcpy(library->ghost.name, order->ghost, sizeof library->ghost.name);
        event.delivery.ghost = &library->ghost;
    }
    malloc_trim(0);
    tell(library, event);
}

static void do_job(void *context, const void *message, size_t size) {
    (void)size;
    track_library_t *library = context;
    const job_t *job = message;
    free(job->pixels);
    if (job->order.serial) {
        deliver(library, &job->order);
    }
}

void track_library_order(track_library_t *library, const cabinet_order_t *order) {
    library->newest_order = order->serial;
    message_queue_send(library->jobs, &(job_t){.order = *order}, sizeof(job_t));
}

void track_library_release(track_library_t *library) {
    job_t job = {0};
    if (message_queue_receive(library->given_up, &job.pixels) && job.pixels) {
        message_queue_send(library->jobs, &job, sizeof job);
    }
}

const char *track_library_source(const track_library_t *library, const track_t *track) {
    int leg = GAME_MAX_TRACKS - 1;
    while (leg > 0 && library->tracks[leg] != track) {
        leg--;
    }
    return library->sources[leg];
}

track_library_t *track_library_open(message_queue_t *events, storage_t *storage) {
    enum { WAITING_BYTES = 2 * sizeof(job_t) * CABINET_MAX_TRACKS };
    track_library_t *library = calloc(1, sizeof *library);
    if (!library) {
        return NULL;
    }
    library->events = events;
    library->storage = storage;
    pthread_mutex_init(&library->lock, NULL);
    library->given_up = message_queue_open(WAITING_BYTES, NULL, NULL);
    library->jobs = message_queue_open(WAITING_BYTES, do_job, library);
    if (!library->given_up || !library->jobs) {
        track_library_close(library);
        return NULL;
    }
    return library;
}

bool track_library_close(track_library_t *library) {
    if (!library) {
        return true;
    }
    library->newest_order = 0;
    if (!message_queue_close_promptly(library->jobs)) {
        return false;
    }
    for (uint32_t *pixels;
         library->given_up && message_queue_receive(library->given_up, &pixels);) {
        free(pixels);
    }
    message_queue_close(library->given_up);
    for (int i = 0; i < CABINET_MAX_TRACKS; i++) {
        free(library->entries[i].listed.thumbnail.pixels);
        free(library->entries[i].source);
    }
    free_delivery(library);
    free(library);
    return true;
}
