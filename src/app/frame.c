// One frame: controls in, ticks, saves out, picture.
#include "app/arcade.h"
#include "app/log.h"
#include "platform/system/clock.h"

enum { RUMBLE_MILLISECONDS = 120, FRAMES_BETWEEN_REPORTS = 30, LEAST_FLOCK = 1000 };

static void hand_on_loaded(arcade_t *arcade) {
    loaded_t now = loader_progress(arcade->loader), before = arcade->loaded;
    arcade->loaded = now;
    if (now.database != before.database) {
        panel_use_database(arcade->panel, now.database);
    }
    if (now.track_count != before.track_count) {
        cabinet_give_shelf(arcade->cabinet, now.tracks, now.track_count);
    }
    if (now.flock_capacity != before.flock_capacity) {
        cabinet_machine(arcade->cabinet)->flock_capacity = now.flock_capacity;
    }
    for (int i = 0; i < games_count(); i++) {
        if (now.art[i] != before.art[i]) {
            cabinet_give_art(arcade->cabinet, i, now.art[i]);
        }
    }
}

static void read_controls(arcade_t *arcade) {
    device_event_t event;
    while (arcade->loaded.input && input_next(arcade->loaded.input, &event)) {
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
        if (events->rumble[seat] > 0 && arcade->settings.rumble && arcade->loaded.input) {
            input_rumble(arcade->loaded.input, panel_rumble_slot(arcade->panel, seat),
                         events->rumble[seat], RUMBLE_MILLISECONDS);
        }
    }
}

// A game's flock cannot shrink while it runs, so this is the last resort, and helps the next one.
static void ease_flock(arcade_t *arcade, const game_t *game) {
    int *capacity = &cabinet_machine(arcade->cabinet)->flock_capacity;
    int flock = int_min(*capacity, game->trackers);
    if (arcade->overloaded && arcade->settings.flock_size == 0 && flock > LEAST_FLOCK) {
        *capacity = int_max(LEAST_FLOCK, flock / 3 * 2);
        log_say("frames were slow: flocks are now at most %d", *capacity);
    }
    arcade->overloaded = false;
}

static void tick(arcade_t *arcade) {
    panel_tick_t input = panel_tick(arcade->panel);
    cabinet_output_t output = cabinet_tick(arcade->cabinet, &input);
    arcade_report_tick(arcade, &input, &output);
    record_writer_note(arcade->record_writer, &output, arcade->loader);
    speaker_play(arcade->speaker, &output.events.sound, &arcade->settings, &arcade->video.status);
    rumble(arcade, &output.events);
    display_blank(arcade->video.display, output.blanked);
    if (output.apply_settings) {
        arcade_apply_settings(arcade);
    }
    if (output.save_settings) {
        arcade_save_settings(arcade);
    }
    if (output.ended) {
        ease_flock(arcade, output.game);
    }
    arcade_save_changes(arcade);
    loader_serve(arcade->loader, arcade->cabinet);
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
        cabinet_machine(arcade->cabinet)->flock_capacity = arcade->loaded.flock_capacity;
    }
}

static float milliseconds(int64_t time) {
    return (float)time / (float)CLOCK_MILLISECOND;
}

void arcade_frame(arcade_t *arcade, pacer_frame_t frame) {
    int64_t began = clock_now();
    hand_on_loaded(arcade);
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
        cabinet_note_frame(arcade->cabinet, milliseconds(arcade->last_work),
                           milliseconds(began - arcade->last_frame));
    }
    arcade->last_frame = began;
    if (showing && arcade->loaded.done && arcade->video.pacer.period) {
        govern(arcade);
    }
    systemd_feed_watchdog(&arcade->systemd, began);
    arcade_report_screen(arcade);
    if (arcade->frames++ % FRAMES_BETWEEN_REPORTS == 0) {
        arcade_report_problems(arcade);
    }
}
