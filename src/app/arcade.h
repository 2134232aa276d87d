// The running arcade: the cabinet joined to the screen, the controllers, storage and systemd. One
// thread, the frame thread, makes every call here. Between open and close it never allocates or
// touches a disk; the loader, the track library, the worker, storage, the log and the record writer
// have threads for that.
#pragma once

#include "app/governor.h"
#include "app/loader.h"
#include "app/record_writer.h"
#include "app/second_picture.h"
#include "app/speaker.h"
#include "app/stick_jobs.h"
#include "app/track_requests.h"
#include "app/video.h"
#include "platform/system/pool.h"
#include "platform/system/power.h"
#include "platform/system/systemd.h"
#include "settings/sources.h"

typedef struct {
    places_options_t places;
    display_kind_t display;
    const game_t *first_game; // or NULL
    const char *record;       // or NULL
    uint64_t seed;
    bool wait; // for a screen, however long; under systemd it always does
} arcade_options_t;

// ARCADE_RESTART: a restore is waiting, which the next arcade_open completes.
typedef enum { ARCADE_RUNNING, ARCADE_QUIT, ARCADE_POWER_OFF, ARCADE_RESTART } arcade_state_t;

typedef struct {
    arcade_state_t state;
    arcade_options_t options;
    places_t places;
    bool has_restored; // this start finished a restore
    settings_sources_t sources;
    settings_t settings;

    systemd_t systemd;
    storage_t *storage;
    pool_t *pool;
    video_t video;
    second_picture_t second_picture;
    speaker_t *speaker;
    power_t *power; // may be NULL
    panel_t *panel;
    cabinet_t *cabinet;
    record_writer_t *record_writer;
    message_queue_t *events; // cabinet_event_t, from the other threads
    track_library_t *library;
    worker_t *worker;
    track_watcher_t *watcher;
    stick_t stick;
    stick_jobs_t stick_jobs;
    track_requests_t track_requests;
    loader_t loader;
    input_t *input; // NULL until the loader has opened it
    bool loaded;    // the cabinet has been told of everything that there was to load
    cabinet_machine_t machine;
    int measured_flock, flock_capacity;

    governor_t governor;
    bool overloaded;    // the governor ran out of things to give up during this game
    int64_t frames;     // made so far
    int64_t last_frame; // when it began
    int64_t last_work;  // and how long it took

    // What the log last said, so that only changes are logged.
    struct {
        int screen_generation, credits;
        fault_t screen, sound, no_sound, scene, wizard;
        fault_t input[INPUT_PROBLEM_LIMIT], power[POWER_PROBLEM_LIMIT];
        bool was_booting;
        char devices[DEVICE_LIMIT][64];
    } logged;

    uint8_t seats_to_save[PANEL_SAVE_LIMIT];
} arcade_t;

// Fails for lack of memory, of a file that the options name, or of a screen if it may not wait; and
// if another Omnibus has the state folder.
arcade_t *arcade_open(const arcade_options_t *options, fault_t *fault);
// Finishes the saves, and gives back the screen and the console. False if a save or a recording
// failed.
bool arcade_close(arcade_t *arcade);

// Reads the controls, runs the ticks, draws and shows. `frame` comes from video_wait.
void arcade_frame(arcade_t *arcade, pacer_frame_t frame);

// ---- Between the files of this folder

// Hands the settings in force to the devices.
void arcade_apply_settings(arcade_t *arcade);
void arcade_apply_style(arcade_t *arcade);

// Load the seats and the records, and the changes to tracks. They wait for the disk.
void arcade_restore(arcade_t *arcade);
void arcade_restore_track_edits(arcade_t *arcade);
void arcade_save_settings(arcade_t *arcade);
// After each tick: queues whatever has changed, and takes in any file that has arrived.
void arcade_save_changes(arcade_t *arcade);
// Waits for the disk. False, having said so, if something could not be saved.
bool arcade_finish_saves(arcade_t *arcade);

// Keep the log, systemd's status line and the service menu up to date.
void arcade_report_screen(arcade_t *arcade);
void arcade_report_device(arcade_t *arcade, const device_event_t *event);
void arcade_report_tick(arcade_t *arcade, const panel_tick_t *input,
                        const cabinet_output_t *output);
void arcade_report_problems(arcade_t *arcade);
