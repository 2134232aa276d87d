#include "app/loader.h"

#include "app/capacity.h"
#include "app/config_files.h"
#include "app/log.h"
#include "app/owner_logo.h"
#include "platform/system/thread.h"

static void tell(const loader_t *loader, cabinet_event_t event) {
    message_queue_send(loader->setup.events, &event, sizeof event);
}

static void open_controllers(loader_t *loader) {
    loader->database = config_files_read_database(loader->setup.places, LOG_LISTENER);
    fault_t fault;
    loader->input = input_open(INPUT_FOLDER, loader->setup.input_mode, &fault);
    if (!loader->input) {
        log_tell(NULL, &fault, true);
    }
}

static void measure_board(const loader_t *loader) {
    int capacity = capacity_measure(kernel_best(), loader->setup.threads);
    log_say("this board holds a flock of %d", capacity);
    tell(loader, (cabinet_event_t){CABINET_CAPACITY, .flock_capacity = capacity});
}

static void bake_game(loader_t *loader, int index) {
    const game_t *game = games_at(index);
    arena_t *arena = &loader->art[index];
    if (arena_create(arena, GAME_ART_BYTES)) {
        tell(loader, (cabinet_event_t){CABINET_ART_LOADED, .art = {index, game->load(arena)}});
    } else {
        log_say("There is no memory for %s. Close other programs.", game->title);
    }
}

// From 0, for the game that is about to be played, to 2, for one that is not on offer.
static int turn_of(const loader_t *loader, int index) {
    return games_at(index) == loader->setup.first_game ? 0
           : loader->setup.offered >> index & 1        ? 1
                                                       : 2;
}

static void bake_art(loader_t *loader) {
    for (int turn = 0; turn <= 2; turn++) {
        for (int i = 0; i < games_count() && !loader->stopping; i++) {
            if (turn_of(loader, i) == turn) {
                bake_game(loader, i);
            }
        }
    }
}

static void *run(void *context) {
    loader_t *loader = context;
    track_watcher_read(loader->setup.watcher, false);
    open_controllers(loader);
    if (owner_logo_load(loader->setup.places, &loader->logo_arena, &loader->logo, LOG_LISTENER)) {
        tell(loader, (cabinet_event_t){CABINET_LOGO_LOADED, .logo = &loader->logo});
    }
    measure_board(loader);
    bake_art(loader);
    track_watcher_read(loader->setup.watcher, true);
    return NULL;
}

bool loader_start(loader_t *loader, const loader_setup_t *setup) {
    loader->setup = *setup;
    loader->started = thread_start(&loader->thread, run, loader) == 0;
    return loader->started;
}

bool loader_stop(loader_t *loader) {
    loader->stopping = true;
    if (loader->started && !thread_join_promptly(loader->thread)) {
        return false;
    }
    input_close(loader->input);
    database_destroy(loader->database);
    for (int i = 0; i < games_count(); i++) {
        arena_destroy(&loader->art[i]);
    }
    arena_destroy(&loader->logo_arena);
    return true;
}
