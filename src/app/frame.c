// One frame: controls in, ticks, saves out, picture.
#include "app/arcade.h"
#include "app/log.h"
#include "platform/system/clock.h"

enum { RUMBLE_MILLISECONDS = 120, FRAMES_BETWEEN_REPORTS = 30, LEAST_FLOCK = 1000 };

static void limit_flock(arcade_t *arcade, int capacity) {
    arcade->flock_capacity = capacity;
    cabinet_event(arcade->cabinet,
                  &(cabinet_event_t){CABINET_CAPACITY, .flock_capacity = capacity});
}

static void hand_on_events(arcade_t *arcade) {
    arcade->loaded = track_watcher_is_done(arcade->watcher);
    if (!arcade->input && (arcade->input = arcade->loader.input)) {
        panel_use_database(arcade->panel, arcade->loader.database);
    }
    cabinet_event_t event;
    while (message_queue_receive(arcade->events, &event)) {
        cabinet_event(arcade->cabinet, &event);
        if (event.kind == CABINET_CAPACITY) {
            arcade->measured_flock = arcade->flock_capacity = event.flock_capacity;
        } else if (event.kind == CABINET_TRACK_ADDED || event.kind == CABINET_TRACK_REMOVED) {
            track_library_release(arcade->library);
        }
    }
}

static void read_controls(arcade_t *arcade) {
    device_event_t event;
    while (arcade->input && input_next(arcade->input, &event)) {
        arcade_report_device(arcade, &event);
        panel_event(arcade->panel, &event);
    }
    display_key_t key;
    while (display_next_key(arcade->video.display, &key)) {
        panel_window_key(arcade->panel, key.code, key.down, clock_now());
    }
    if (display_quit_asked(arcade->video.display)) {
        arcade->state = ARCADE_QUIT;
    }
}

static void rumble(arcade_t *arcade, const game_events_t *events) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (events->rumble[seat] > 0 && arcade->settings.rumble && arcade->input) {
            input_rumble(arcade->input, panel_rumble_slot(arcade->panel, seat),
                         events->rumble[seat], RUMBLE_MILLISECONDS);
        }
    }
}

// A game's flock cannot shrink while it runs, so this is the last resort, and helps the next one.
static void ease_flock(arcade_t *arcade, const game_t *game) {
    int flock = int_min(arcade->flock_capacity, game->trackers);
    if (arcade->overloaded && arcade->settings.flock_size == 0 && flock > LEAST_FLOCK) {
        limit_flock(arcade, int_max(LEAST_FLOCK, flock / 3 * 2));
        log_say("frames were slow: flocks are now at most %d", arcade->flock_capacity);
    }
    arcade->overloaded = false;
}

static void tick(arcade_t *arcade) {
    panel_tick_t input = panel_tick(arcade->panel);
    cabinet_output_t output = cabinet_tick(arcade->cabinet, &input);
    if (output.settings) {
        arcade->settings = *output.settings;
        arcade_apply_settings(arcade);
    }
    arcade_report_tick(arcade, &input, &output);
    if (output.started && output.started->tracks[0]) {
        log_say("racing on: %s", output.started->tracks[0]->title);
    }
    record_writer_note(arcade->record_writer, &output, arcade->library);
    settings_t heard = arcade->settings;
    heard.volume = output.muted ? 0 : heard.volume;
    speaker_play(arcade->speaker, &output.events.sound, &heard, &arcade->video.status);
    rumble(arcade, &output.events);
    display_blank(arcade->video.display, output.blanked);
    if (output.save_settings) {
        arcade_save_settings(arcade);
    }
    arcade->overloaded &= !output.started; // by loading, say, which is no fault of this game
    if (output.ended) {
        ease_flock(arcade, output.game);
    }
    arcade_save_changes(arcade);
    if (output.tracks_request) {
        track_requests_send(&arcade->track_requests, output.tracks_request);
    }
    if (stick_jobs_tick(&arcade->stick_jobs, arcade->cabinet, output.service_job,
                        &arcade->settings)) {
        arcade->state = ARCADE_RESTART;
    }
    if (output.order) {
        track_library_order(arcade->library, output.order);
    }
    if (output.power_off || input.power) {
        arcade->state = arcade->systemd.is_cabinet ? ARCADE_POWER_OFF : ARCADE_QUIT;
    } else if (output.quit || input.quit) {
        arcade->state = ARCADE_QUIT;
    }
}

static void draw(arcade_t *arcade, float rewind) {
    arcade_apply_style(arcade);
    cabinet_draw(arcade->cabinet,
                 &(game_frame_t){
                     .canvas = arcade->video.canvas,
                     .rewind = rewind,
                     .plain = governor_quality(&arcade->governor, &arcade->settings).plain,
                 });
}

static void govern(arcade_t *arcade) {
    governor_verdict_t verdict = governor_note(&arcade->governor, &arcade->settings,
                                               arcade->last_work, arcade->video.pacer.period);
    arcade->overloaded |= verdict == GOVERNOR_EXHAUSTED;
    if (verdict == GOVERNOR_CHANGED) {
        static const char *const sizes[PRESENT_LEVELS] = {"large", "medium", "small"};
        quality_t quality = governor_quality(&arcade->governor, &arcade->settings);
        log_say("quality: %s effects on a %s canvas", quality.plain ? "plain" : "full",
                sizes[quality.level]);
    }
    if (verdict == GOVERNOR_CHANGED && arcade->governor.step == 0) {
        arcade->overloaded = false;
        limit_flock(arcade, arcade->measured_flock);
    }
}

static float milliseconds(int64_t time) {
    return (float)time / (float)CLOCK_MILLISECOND;
}

void arcade_frame(arcade_t *arcade, pacer_frame_t frame) {
    int64_t began = clock_now();
    hand_on_events(arcade);
    read_controls(arcade);
    for (int i = 0; i < frame.ticks && arcade->state == ARCADE_RUNNING; i++) {
        tick(arcade);
    }
    bool showing = arcade->video.status.showing;
    if (showing) {
        draw(arcade, frame.rewind);
    }
    video_show(&arcade->video);

    // The rest can wait until the picture is on its way.
    arcade->last_work = clock_now() - began;
    if (arcade->frames) {
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_FRAME_TIMED,
                                         .frame = {milliseconds(arcade->last_work),
                                                   milliseconds(began - arcade->last_frame)}});
    }
    arcade->last_frame = began;
    if (showing && arcade->video.pacer.period) {
        govern(arcade);
    }
    systemd_feed_watchdog(&arcade->systemd, began);
    arcade_report_screen(arcade);
    if (arcade->frames++ % FRAMES_BETWEEN_REPORTS == 0) {
        track_requests_look(&arcade->track_requests);
        second_picture_update(&arcade->second_picture, &arcade->video, arcade->cabinet);
        arcade_report_problems(arcade);
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_MACHINE, .machine = &arcade->machine});
    }
}
