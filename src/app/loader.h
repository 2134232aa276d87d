// The thread that does the slow work behind the title: it opens the controllers, measures the
// board, bakes the art, and only then has all the tracks read.
#pragma once

#include "app/places.h"
#include "app/track_watcher.h"
#include "platform/input/input.h"

#include <pthread.h>
#include <stdatomic.h>

// Pointers outlive the loader.
typedef struct {
    const places_t *places;
    message_queue_t *events; // takes cabinet_event_t
    track_watcher_t *watcher;
    input_mode_t input_mode;
    const game_t *first_game; // whose art is wanted first, or NULL
    int offered;              // as settings_t.games: theirs comes next
    int threads;              // that frames are made with
} loader_setup_t;

// Starts zeroed, and owns all that it loads.
typedef struct {
    // Any thread may read these.
    _Atomic(input_t *) input;
    database_t *database; // settled once there is `input`

    loader_setup_t setup;
    pthread_t thread;
    bool started;
    atomic_bool stopping;
    arena_t art[GAMES_MAX];
    arena_t logo_arena;
    sprite_t logo;
} loader_t;

// False if the system refuses a thread.
bool loader_start(loader_t *loader, const loader_setup_t *setup);
// Frees all that was loaded. False as for thread_join_promptly.
bool loader_stop(loader_t *loader);
