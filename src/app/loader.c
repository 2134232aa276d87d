#include "app/loader.h"

#include "app/capacity.h"
#include "app/config_files.h"
#include "app/log.h"
#include "app/track_library.h"
#include "games/race/scenery/scenery.h"
#include "platform/system/clock.h"
#include "platform/system/thread.h"

#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TRACKS = 2 * TRACK_LIBRARY_MAX_PICTURES + 24,
    FULL_THUMBNAILS = 16, // later ones are smaller, to bound the memory
    STOP_MILLISECONDS = 400,
};

typedef struct {
    int serial;
    track_t *tracks[GAME_MAX_TRACKS];
    cabinet_blob_t ghost; // with no bytes if there is none
} parcel_t;

struct loader {
    loader_setup_t setup;
    pthread_t thread;

    // The thread's own, though what `loaded` and `ready_serial` announce may be read.
    arena_t art[GAMES_MAX];
    database_t *database;
    cabinet_track_t shelf[MOST_TRACKS];
    char *sources[MOST_TRACKS];
    int shelf_count;
    parcel_t parcel;

    int delivered_serial; // the frame thread's own

    pthread_mutex_t lock; // for all below
    pthread_cond_t changed;
    loaded_t loaded;
    cabinet_order_t order;
    int ready_serial;
    bool stopping;
};

static void publish(loader_t *loader, const loaded_t *loaded) {
    pthread_mutex_lock(&loader->lock);
    loader->loaded = *loaded;
    pthread_mutex_unlock(&loader->lock);
}

loaded_t loader_progress(loader_t *loader) {
    pthread_mutex_lock(&loader->lock);
    loaded_t loaded = loader->loaded;
    pthread_mutex_unlock(&loader->lock);
    return loaded;
}

static void empty_parcel(parcel_t *parcel) {
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        track_free(parcel->tracks[i]);
    }
    free((void *)parcel->ghost.bytes);
    *parcel = (parcel_t){0};
}

// Its records go by what was on the shelf, so a picture that has been redrawn will not do.
static track_t *fetch_track(const loader_t *loader, int place) {
    fault_t fault;
    track_t *track = track_library_load(loader->sources[place], NULL, &fault);
    if (track && track->id == loader->shelf[place].id) {
        return track;
    }
    if (track) {
        fault_set(&fault, "%s has changed. Restart Omnibus to race it.", loader->sources[place]);
    }
    track_free(track);
    log_tell(NULL, &fault, true);
    return NULL;
}

static void pack_parcel(loader_t *loader, const cabinet_order_t *order) {
    parcel_t *parcel = &loader->parcel;
    empty_parcel(parcel);
    parcel->serial = order->serial;
    for (int i = 0; i < order->count; i++) {
        parcel->tracks[i] = fetch_track(loader, order->tracks[i]);
    }
    storage_blob_t blob;
    if (storage_load(loader->setup.storage, order->ghost, CABINET_BLOB_VERSION, &blob)) {
        parcel->ghost = (cabinet_blob_t){"", (uint32_t)blob.version, blob.bytes, blob.size};
        memcpy(parcel->ghost.name, order->ghost, sizeof parcel->ghost.name);
    }
    malloc_trim(0);
}

// Called between jobs too, so that players need not wait for a long shelf. False when stopping.
static bool attend(loader_t *loader, bool wait) {
    pthread_mutex_lock(&loader->lock);
    while (wait && !loader->stopping && loader->order.serial == loader->ready_serial) {
        pthread_cond_wait(&loader->changed, &loader->lock);
    }
    cabinet_order_t order = loader->order;
    bool stopping = loader->stopping, is_new = order.serial != loader->ready_serial;
    pthread_mutex_unlock(&loader->lock);
    if (is_new && !stopping) {
        pack_parcel(loader, &order);
        pthread_mutex_lock(&loader->lock);
        loader->ready_serial = order.serial;
        pthread_mutex_unlock(&loader->lock);
    }
    return !stopping;
}

void loader_serve(loader_t *loader, cabinet_t *cabinet) {
    const cabinet_order_t *order = cabinet_order(cabinet);
    if (order->serial == loader->delivered_serial) {
        return;
    }
    pthread_mutex_lock(&loader->lock);
    if (order->serial != loader->order.serial) {
        loader->order = *order;
        pthread_cond_signal(&loader->changed);
    }
    bool ready = loader->ready_serial == order->serial;
    pthread_mutex_unlock(&loader->lock);
    if (ready) {
        const parcel_t *parcel = &loader->parcel;
        loader->delivered_serial = parcel->serial;
        cabinet_deliver(cabinet, parcel->serial, (const track_t *const *)parcel->tracks,
                        parcel->ghost.bytes ? &parcel->ghost : NULL);
    }
}

const char *loader_source(loader_t *loader, const track_t *track) {
    int place = loader_progress(loader).track_count - 1;
    while (place > 0 && loader->shelf[place].id != track->id) {
        place--;
    }
    return loader->sources[place];
}

static void open_controllers(loader_t *loader) {
    loaded_t loaded = loader_progress(loader);
    loader->database =
        config_files_read_database(loader->setup.places, (config_files_listener_t){log_tell});
    loaded.database = loader->database;
    fault_t fault;
    loaded.input = input_open(INPUT_FOLDER, loader->setup.input_mode, &fault);
    if (!loaded.input) {
        log_tell(NULL, &fault, true);
    }
    publish(loader, &loaded);
}

static void measure_board(loader_t *loader) {
    loaded_t loaded = loader_progress(loader);
    loaded.flock_capacity = capacity_measure(loader->setup.kernel, loader->setup.threads);
    log_say("this board holds a flock of %d", loaded.flock_capacity);
    publish(loader, &loaded);
}

static void bake_art(loader_t *loader) {
    int first = games_count() - 1;
    while (first > 0 && games_at(first) != loader->setup.first_game) {
        first--;
    }
    for (int turn = 0; turn < games_count() && attend(loader, false); turn++) {
        int i = (first + turn) % games_count();
        const game_t *game = games_at(i);
        if (!arena_create(&loader->art[i], GAME_ART_BYTES)) {
            log_say("There is no memory for %s. Close other programs.", game->title);
            continue;
        }
        loaded_t loaded = loader_progress(loader);
        loaded.art[i] = game->load(&loader->art[i]);
        publish(loader, &loaded);
    }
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

static bool shelve(void *context, const char *source, track_t *track) {
    loader_t *loader = context;
    int place = loader->shelf_count;
    // A recording finds a picture again from any folder by its full path.
    loader->sources[place] = strchr(source, '/') ? realpath(source, NULL) : strdup(source);
    if (loader->sources[place]) {
        cabinet_track_t *entry = &loader->shelf[place];
        *entry = (cabinet_track_t){.id = track->id, .thumbnail = paint_thumbnail(track, place)};
        snprintf(entry->title, sizeof entry->title, "%s", track->title);
        loaded_t loaded = loader_progress(loader);
        loaded.track_count = ++loader->shelf_count;
        publish(loader, &loaded);
    }
    track_free(track);
    return attend(loader, false) && loader->shelf_count < MOST_TRACKS;
}

static void *run(void *context) {
    loader_t *loader = context;
    const loader_setup_t *setup = &loader->setup;
    int64_t began = clock_now();
    open_controllers(loader);
    measure_board(loader);
    bake_art(loader);
    track_library_visitor_t visitor = {loader, shelve, log_tell};
    track_library_visit_built_in(&visitor);
    for (int i = 0; i < setup->places->tracks.count && attend(loader, false); i++) {
        track_library_visit_folder(setup->places->tracks.paths[i], &visitor);
    }
    malloc_trim(0);

    loaded_t loaded = loader_progress(loader);
    loaded.done = true;
    log_say("loaded: %d games and %d tracks in %d ms", games_count(), loaded.track_count,
            (int)((clock_now() - began) / CLOCK_MILLISECOND));
    publish(loader, &loaded);
    while (attend(loader, true)) {
    }
    return NULL;
}

loader_t *loader_start(const loader_setup_t *setup) {
    loader_t *loader = calloc(1, sizeof *loader);
    if (!loader) {
        return NULL;
    }
    loader->setup = *setup;
    loader->loaded.tracks = loader->shelf;
    pthread_mutex_init(&loader->lock, NULL);
    pthread_cond_init(&loader->changed, NULL);
    if (thread_start(&loader->thread, run, loader) != 0) {
        free(loader);
        return NULL;
    }
    return loader;
}

bool loader_stop(loader_t *loader) {
    pthread_mutex_lock(&loader->lock);
    loader->stopping = true;
    pthread_cond_signal(&loader->changed);
    pthread_mutex_unlock(&loader->lock);
    int64_t limit = clock_now() + STOP_MILLISECONDS * CLOCK_MILLISECOND;
    struct timespec until = {(time_t)(limit / CLOCK_SECOND), (long)(limit % CLOCK_SECOND)};
    if (pthread_clockjoin_np(loader->thread, NULL, CLOCK_MONOTONIC, &until) != 0) {
        return false;
    }
    if (loader->loaded.input) {
        input_close(loader->loaded.input);
    }
    if (loader->database) {
        database_destroy(loader->database);
    }
    for (int i = 0; i < games_count(); i++) {
        arena_destroy(&loader->art[i]);
    }
    for (int i = 0; i < loader->shelf_count; i++) {
        free(loader->shelf[i].thumbnail.pixels);
        free(loader->sources[i]);
    }
    empty_parcel(&loader->parcel);
    free(loader);
    return true;
}
