#include "app/track_library.h"

#include "app/log.h"
#include "games/race/scenery/scenery.h"

#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_THUMBNAILS = 16 }; // later ones are smaller, to bound the memory

typedef struct {
    cabinet_track_t listed; // its key is 0 while the entry is free
    char *source;
} entry_t;

typedef struct {
    uint64_t release; // a key, or 0 for an order
    cabinet_order_t order;
} job_t;

struct track_library {
    message_queue_t *events, *jobs;
    storage_t *storage;
    atomic_int newest_order;

    // The last delivery, which belongs to the jobs' thread.
    track_t *tracks[GAME_MAX_TRACKS];
    char sources[GAME_MAX_TRACKS][PATH_MAX];
    cabinet_blob_t ghost;

    pthread_mutex_t lock; // for all below
    uint64_t last_key;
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

static void clear(entry_t *entry) {
    free(entry->listed.thumbnail.pixels);
    free(entry->source);
    *entry = (entry_t){0};
}

static void tell(track_library_t *library, cabinet_event_t event) {
    message_queue_send(library->events, &event, sizeof event);
}

static image_t paint_thumbnail(const track_t *track, int place) {
    int shrink = place < FULL_THUMBNAILS ? 1 : place < 4 * FULL_THUMBNAILS ? 2 : 4;
    image_t image = {NULL, CABINET_THUMBNAIL_WIDTH / shrink, CABINET_THUMBNAIL_HEIGHT / shrink};
    image.pixels = malloc((size_t)image.width * (size_t)image.height * sizeof *image.pixels);
    if (!image.pixels) {
        return (image_t){0};
    }
    canvas_t canvas = canvas_of_image(image);
    scenery_paint_thumbnail(track, &canvas);
    return image;
}

uint64_t track_library_add(track_library_t *library, const char *source, const track_t *track,
                           uint64_t before) {
    uint64_t key = 0;
    pthread_mutex_lock(&library->lock);
    entry_t *entry = find(library, 0);
    // A recording finds a picture again from any folder by its full path.
    if (entry && (entry->source = strchr(source, '/') ? realpath(source, NULL) : strdup(source))) {
        key = entry->listed.key = ++library->last_key;
        entry->listed.id = track->id;
        memcpy(entry->listed.title, track->title, sizeof track->title);
        entry->listed.thumbnail = paint_thumbnail(track, (int)(entry - library->entries));
        tell(library, (cabinet_event_t){CABINET_TRACK_ADDED, .added = {entry->listed, before}});
    }
    pthread_mutex_unlock(&library->lock);
    return key;
}

void track_library_remove(track_library_t *library, uint64_t key) {
    tell(library, (cabinet_event_t){CABINET_TRACK_REMOVED, .removed = key});
}

// Records go by the id that was listed, so a picture that has been redrawn will not do.
static track_t *load_again(track_library_t *library, uint64_t key, char source[PATH_MAX]) {
    pthread_mutex_lock(&library->lock);
    const entry_t *entry = find(library, key);
    uint64_t id = entry ? entry->listed.id : 0;
    snprintf(source, PATH_MAX, "%s", entry ? entry->source : "");
    pthread_mutex_unlock(&library->lock);
    fault_t fault;
    track_t *track = entry ? track_library_load(source, NULL, &fault) : NULL;
    if (!entry || (track && track->id == id)) {
        return track;
    }
    if (track) {
        fault_set(&fault, "%s has changed. Restart Omnibus to race it.", source);
    }
    track_free(track);
    log_tell(NULL, &fault, true);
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
    if (job->release) {
        pthread_mutex_lock(&library->lock);
        clear(find(library, job->release));
        pthread_mutex_unlock(&library->lock);
    } else {
        deliver(library, &job->order);
    }
}

void track_library_order(track_library_t *library, const cabinet_order_t *order) {
    library->newest_order = order->serial;
    message_queue_send(library->jobs, &(job_t){.order = *order}, sizeof(job_t));
}

void track_library_release(track_library_t *library, uint64_t key) {
    message_queue_send(library->jobs, &(job_t){.release = key}, sizeof(job_t));
}

const char *track_library_source(const track_library_t *library, const track_t *track) {
    int leg = GAME_MAX_TRACKS - 1;
    while (leg > 0 && library->tracks[leg] != track) {
        leg--;
    }
    return library->sources[leg];
}

track_library_t *track_library_open(message_queue_t *events, storage_t *storage) {
    track_library_t *library = calloc(1, sizeof *library);
    if (!library || !(library->jobs = message_queue_open(2 * sizeof(job_t) * CABINET_MAX_TRACKS,
                                                         do_job, library))) {
        free(library);
        return NULL;
    }
    library->events = events;
    library->storage = storage;
    pthread_mutex_init(&library->lock, NULL);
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
    for (int i = 0; i < CABINET_MAX_TRACKS; i++) {
        clear(&library->entries[i]);
    }
    free_delivery(library);
    free(library);
    return true;
}
