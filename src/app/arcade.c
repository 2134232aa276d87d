// Starting and stopping. Only what the title needs is done before the first frame.
#include "app/arcade.h"

#include "app/backup/backup.h"
#include "app/config_files.h"
#include "app/log.h"
#include "platform/system/console.h"

#include <stdlib.h>

static bool no_memory(fault_t *fault) {
    return fault_set(fault, "There is not enough memory to start. Close other programs.");
}

static void finish_restore(arcade_t *arcade) {
    char kept[PATH_MAX];
    fault_t fault;
    bool is_staged = backup_is_staged(arcade->places.state);
    if (!backup_finish(arcade->places.state, kept, &fault)) {
        log_tell(NULL, &fault, true);
    } else if (is_staged) {
        log_say("restored a backup%s%s", kept[0] ? "; what it replaced is in " : "", kept);
        arcade->has_restored = true;
    }
    places_find(&arcade->places, &arcade->options.places); // it may have brought an INI file
}

static bool open_settings(arcade_t *arcade, fault_t *fault) {
    places_find(&arcade->places, &arcade->options.places);
    if (!config_files_check_places(&arcade->places, fault)) {
        return false;
    }
    arcade->storage = storage_open(arcade->places.state, log_line);
    if (!arcade->storage) {
        return no_memory(fault);
    }
    if (!storage_claim(arcade->storage, fault)) {
        return false;
    }
    finish_restore(arcade);
    bool overtaken = config_files_read_settings(&arcade->sources, &arcade->places, arcade->storage,
                                                LOG_LISTENER);
    arcade->settings = settings_sources_resolve(&arcade->sources);
    if (overtaken) {
        arcade_save_settings(arcade);
    }
    return true;
}

static bool open_screen(arcade_t *arcade, fault_t *fault) {
    display_options_t options = {arcade->options.display,
                                 config_files_display_wish(&arcade->settings)};
    arcade->pool = pool_create(0);
    if (!video_open(&arcade->video, &options, kernel_best(), pool_parallel(arcade->pool), fault)) {
        return false;
    }
    const systemd_t *systemd = &arcade->systemd;
    bool waits = arcade->options.wait || systemd->is_cabinet || systemd->is_heard;
    *fault = arcade->video.status.fault;
    return waits || arcade->video.status.trouble == DISPLAY_FINE;
}

static bool open_cabinet(arcade_t *arcade, fault_t *fault) {
    arcade->panel = panel_create(PANEL_DEFAULTS);
    arcade->speaker = speaker_open();
    arcade->power = power_open(POWER_SYSFS);
    if (!arcade->panel || !arcade->speaker) {
        return no_memory(fault);
    }
    cabinet_setup_t setup = {.game_count = games_count(),
                             .settings = arcade->settings,
                             .panel = arcade->panel,
                             .seed = arcade->options.seed,
                             .kernel = kernel_best(),
                             .parallel = pool_parallel(arcade->pool),
                             .first_game = arcade->options.first_game,
                             .can_quit = !arcade->systemd.is_cabinet};
    for (int i = 0; i < games_count(); i++) {
        setup.games[i] = games_at(i);
    }
    arcade->cabinet = cabinet_create(&setup);
    if (!arcade->cabinet) {
        return no_memory(fault);
    }
    arcade_restore(arcade);
    return true;
}

static bool is_on_console(const arcade_t *arcade) {
    display_kind_t kind = arcade->video.status.kind;
    return kind != DISPLAY_WINDOW && kind != DISPLAY_MEMORY;
}

static bool open_tracks(arcade_t *arcade, fault_t *fault) {
    // More than the other threads can send between two frames.
    arcade->events =
        message_queue_open(4 * sizeof(cabinet_event_t) * CABINET_MAX_TRACKS, NULL, NULL);
    arcade->library = track_library_open(arcade->events, arcade->storage);
    arcade->worker = worker_open();
    if (!arcade->events || !arcade->library || !arcade->worker) {
        return no_memory(fault);
    }
    const place_list_t *folders = &arcade->places.tracks;
    arcade->watcher = track_watcher_open(
        &(track_watcher_setup_t){folders, arcade->library, arcade->storage, arcade->worker});
    stick_init(&arcade->stick);
    arcade->stick_jobs = (stick_jobs_t){arcade->worker, &arcade->stick, arcade->storage,
                                        &arcade->places, arcade->has_restored};
    arcade->track_requests = (track_requests_t){
        arcade->worker, arcade->events, .import = {&arcade->stick, folders, arcade->watcher}};
    if (!arcade->watcher) {
        return no_memory(fault);
    }
    arcade_restore_track_edits(arcade);
    return true;
}

static bool start_loader(arcade_t *arcade, fault_t *fault) {
    loader_setup_t setup = {
        .places = &arcade->places,
        .events = arcade->events,
        .watcher = arcade->watcher,
        .input_mode = is_on_console(arcade) ? INPUT_CONSOLE : INPUT_DESKTOP,
        .first_game = arcade->options.first_game,
        .offered = arcade->settings.games,
        .threads = parallel_threads(pool_parallel(arcade->pool)),
    };
    return loader_start(&arcade->loader, &setup) || no_memory(fault);
}

static bool open_record_writer(arcade_t *arcade, fault_t *fault) {
    const char *path = arcade->options.record;
    arcade->record_writer = path ? record_writer_open(path, fault) : NULL;
    return arcade->record_writer || !path;
}

static void name_window_keys(const arcade_t *arcade) {
    for (int code = 0; code < DEVICE_KEYS && arcade->video.status.kind == DISPLAY_WINDOW; code++) {
        panel_window_letter(arcade->panel, code, display_key_letter(arcade->video.display, code));
    }
}

static void take_console(const arcade_t *arcade) {
    fault_t fault;
    if (is_on_console(arcade) && !console_take(arcade->systemd.is_cabinet, &fault)) {
        log_tell(NULL, &fault, arcade->systemd.is_cabinet);
    }
}

arcade_t *arcade_open(const arcade_options_t *options, fault_t *fault) {
    arcade_t *arcade = calloc(1, sizeof *arcade);
    if (!arcade) {
        no_memory(fault);
        return NULL;
    }
    log_open();
    systemd_open(&arcade->systemd);
    arcade->options = *options;
    if (!open_settings(arcade, fault) || !open_screen(arcade, fault) ||
        !open_cabinet(arcade, fault) || !open_record_writer(arcade, fault) ||
        !open_tracks(arcade, fault) || !start_loader(arcade, fault)) {
        arcade_close(arcade);
        return NULL;
    }
    take_console(arcade);
    name_window_keys(arcade);
    arcade_apply_settings(arcade);
    systemd_ready(&arcade->systemd);
    return arcade;
}

// In this order, since each sends work to the next. A busy thread must not hold up quitting. But if
// this process is to go on, all must let go of the state folder.
static bool stop_threads(arcade_t *arcade) {
    bool goes_on = arcade->state == ARCADE_RUNNING ||
                   (arcade->state == ARCADE_RESTART && !arcade->systemd.is_cabinet);
    bool loader_gone = false, worker_gone = false, all_gone;
    do {
        loader_gone = loader_gone || loader_stop(&arcade->loader);
        worker_gone = worker_gone || (loader_gone && worker_close(arcade->worker));
        all_gone = worker_gone && track_library_close(arcade->library);
    } while (goes_on && !all_gone);
    return all_gone;
}

bool arcade_close(arcade_t *arcade) {
    systemd_close(&arcade->systemd);
    speaker_close(arcade->speaker);
    power_close(arcade->power);
    bool saved = !arcade->cabinet || arcade_finish_saves(arcade);
    cabinet_destroy(arcade->cabinet);
    panel_destroy(arcade->panel);
    if (arcade->video.display) {
        video_close(&arcade->video);
    }
    console_restore();
    pool_destroy(arcade->pool);
    bool recorded = record_writer_close(arcade->record_writer);
    if (stop_threads(arcade)) {
        track_requests_free(&arcade->track_requests);
        track_watcher_close(arcade->watcher);
        message_queue_close(arcade->events);
        storage_close(arcade->storage);
        free(arcade);
    }
    log_close();
    return saved && recorded;
}
