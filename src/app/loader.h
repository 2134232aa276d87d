// The thread that does the slow work behind the title: it opens the controllers, bakes the art,
// reads the tracks and measures the board. After that it fetches the tracks and ghosts that the
// cabinet orders.
#pragma once

#include "app/places.h"
#include "cabinet/cabinet.h"
#include "platform/input/input.h"
#include "platform/storage/storage.h"

// Pointers outlive the loader.
typedef struct {
    const places_t *places;
    storage_t *storage;
    input_mode_t input_mode;
    const game_t *first_game; // whose art is wanted first, or NULL
    kernel_t kernel;
    int threads; // that frames are made with
} loader_setup_t;

// What is ready so far. The loader owns all of it.
typedef struct {
    input_t *input;
    const database_t *database; // settled once there is `input`
    const void *art[GAMES_MAX]; // by games_at() index
    const cabinet_track_t *tracks;
    int track_count;
    int flock_capacity;
    bool done;
} loaded_t;

typedef struct loader loader_t;

// NULL if the system refuses memory or a thread.
loader_t *loader_start(const loader_setup_t *setup);

// Frees all that was loaded. False if the thread is too deep in a large picture to stop promptly:
// then nothing that it was lent may be freed, and the process should exit.
bool loader_stop(loader_t *loader);

// The rest are for the frame thread: they neither wait for the work nor allocate.
loaded_t loader_progress(loader_t *loader);
// Passes on the cabinet's order if it is new, and delivers it once it is ready.
void loader_serve(loader_t *loader, cabinet_t *cabinet);
// The name or full path from which a track on the shelf was loaded.
const char *loader_source(loader_t *loader, const track_t *track);
