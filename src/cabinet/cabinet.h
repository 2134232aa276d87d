// The arcade machine as a pure state machine: attract loop, credits, menus, games, score tables and
// the service menu. Events and controls go in, and each tick's requests come out. Nothing here
// waits, and only cabinet_create allocates. All calls are from one thread.
#pragma once

#include "cabinet/records/blob.h"
#include "cabinet/service/requests.h"
#include "cabinet/tracks/requests.h"
#include "controls/panel.h"
#include "games/games.h"
#include "gfx/sprite.h"
#include "settings/settings.h"

#include <stddef.h>

typedef struct cabinet cabinet_t;

// What the cabinet is made with. Pointers outlive it.
typedef struct {
    const game_t *games[GAMES_MAX]; // in menu order
    int game_count;
    settings_t settings; // at the start
    panel_t *panel;      // for the wizard, the seats and the switch test
    uint64_t seed;
    kernel_t kernel;
    const parallel_t *parallel;
    const game_t *first_game; // skip the attract loop and start this one free of charge, or NULL
    bool can_quit;            // run by hand: the service menu offers to quit
} cabinet_setup_t;

// NULL if there is no memory.
cabinet_t *cabinet_create(const cabinet_setup_t *setup);
void cabinet_destroy(cabinet_t *cabinet);

// ---- Events in

enum {
    CABINET_MAX_PROBLEMS = 600, // enough for every picture of a tracks folder
    CABINET_PROBLEM_SIZE = 640,
    CABINET_MAX_OFFERS = 12,
    CABINET_MAX_TRACKS = 1024, // more are ignored
    CABINET_THUMBNAIL_WIDTH = 384,
    CABINET_THUMBNAIL_HEIGHT = 256,
};

// How the machine is doing, for the service menu.
typedef struct {
    char screen[96]; // "HDMI-A-1 1920x1080 at 60 Hz"
    char sound[96];  // the card in use, or empty
    // What the service menu offers beside "auto", spelled as the settings spell them.
    char modes[CABINET_MAX_OFFERS][SETTINGS_TEXT];
    char connectors[CABINET_MAX_OFFERS][SETTINGS_TEXT];
    char sound_devices[CABINET_MAX_OFFERS][SETTINGS_TEXT]; // each list ends at an empty one
    int problem_count;
    char problems[CABINET_MAX_PROBLEMS][CABINET_PROBLEM_SIZE]; // cause and cure
} cabinet_machine_t;

typedef struct {
    uint64_t key; // names it in events and orders: never 0, and never shared
    uint64_t id;  // track_t's, which records go by; one road in two looks has one id
    char title[64];
    char built_in[24]; // a built-in track's name, as in a game_series_t; else empty
    // About the size above, of any shape; may have no pixels. They are borrowed until the track is
    // removed or added again.
    image_t thumbnail;
    track_look_t look;
    track_edit_t edit; // a hidden track is on the Tracks page alone
} cabinet_track_t;

typedef enum {
    CABINET_ART_LOADED,      // `art`. The game is offered from then on
    CABINET_TRACK_ADDED,     // `added`. One whose key is known is replaced where it stands
    CABINET_TRACK_REMOVED,   // `removed`. A game on it plays on, with what was delivered
    CABINET_DELIVERED,       // `delivery`, the answer to an order; a stale one is ignored
    CABINET_TRACKS_ANSWERED, // `answered`, for a tracks_request; a stale one is ignored
    CABINET_STICK,           // `stick`: a new number for each, 0 for none, or TRACKS_FOREIGN_STICK
    CABINET_SERVICE_ANSWER,  // `service_answer`, for a service_job; it is copied
    CABINET_BACKUP_FOUND,    // on a stick that has just been plugged in
    CABINET_LOGO_LOADED,     // `logo`, the owner's, which outlives the cabinet
    CABINET_MACHINE,         // `machine`, which is copied
    CABINET_SETTINGS,        // `settings`, which are copied: stored ones have come to light
    CABINET_CAPACITY,        // `flock_capacity`
    CABINET_FRAME_TIMED,     // `frame`, once a frame
} cabinet_event_kind_t;

typedef struct {
    cabinet_event_kind_t kind;
    union {
        struct {
            int game;         // in setup.games
            const void *data; // from its `load`
        } art;
        struct {
            cabinet_track_t track;
            uint64_t before; // the key that follows it in the menu; 0 or unknown for the end
        } added;
        uint64_t removed; // its key
        struct {
            int serial;
            const track_t *tracks[GAME_MAX_TRACKS]; // NULL if one failed, and players are told
            const cabinet_blob_t *ghost;            // copied; NULL if there is none
        } delivery;
        struct {
            int serial;
            const tracks_answer_t *answer; // borrowed until the request after next
        } answered;
        int stick;
        const service_answer_t *service_answer;
        const sprite_t *logo;
        const cabinet_machine_t *machine;
        const settings_t *settings;
        // How many trackers this board can move and draw at full rate. It caps the flock of games
        // started from now on, unless the owner has set a size.
        int flock_capacity;
        struct {
            float work_ms, interval_ms; // spent working, and since the frame before
        } frame;
    };
} cabinet_event_t;

// At any time between ticks.
void cabinet_event(cabinet_t *cabinet, const cabinet_event_t *event);

// ---- Requests out

// The tracks that the cabinet wants in memory. With each order it lets go of all that was delivered
// before, which may then be freed.
typedef struct {
    int serial; // from 1
    int count;
    uint64_t tracks[GAME_MAX_TRACKS]; // keys; one may be there twice
    char ghost[CABINET_NAME_SIZE];    // a stored blob to fetch with them, or empty
} cabinet_order_t;

// What one tick asks of the machine.
typedef struct {
    game_events_t events;         // already silenced in attract mode if the owner wants that
    const cabinet_order_t *order; // a new one, or NULL
    const tracks_request_t *tracks_request; // likewise
    const settings_t *settings; // put these in force; NULL unless they changed in this tick
    bool save_settings;         // those in force; never while a screen setting is on trial
    bool power_off;             // hand over the last saves first
    bool quit;
    service_job_t service_job; // to do with the USB stick
    bool muted;                // whatever the volume
    bool blanked;              // the picture is black, and the screen may sleep

    // For recording players' games; attract mode sets none of these.
    const game_t *game;            // being played, or NULL
    const void *state;             // its state after this tick, for game->hash
    const game_options_t *started; // it started in this tick, and has not ticked yet
    const controls_t *played;      // it ticked, with these SEAT_COUNT controls
    bool ended;                    // it is over or abandoned; `game` and `state` are still set
} cabinet_output_t;

// 60 times a second. The pointers in the result last until the next tick.
cabinet_output_t cabinet_tick(cabinet_t *cabinet, const panel_tick_t *input);

// Paints every pixel. `demo` is ignored. Games take their shape from the last canvas drawn on.
void cabinet_draw(cabinet_t *cabinet, const game_frame_t *frame);

// A still picture of the logo and the best scores, for a second screen. Paints every pixel.
void cabinet_draw_marquee(cabinet_t *cabinet, canvas_t canvas);

// The screen now showing, for logs and tests: "title", "demo", "join", "play", "initials" ...
const char *cabinet_screen(const cabinet_t *cabinet);

int cabinet_credits(const cabinet_t *cabinet);

// ---- What is kept across a power cut

// Before the first tick. False, changing nothing, if the bytes make no sense.
bool cabinet_restore(cabinet_t *cabinet, const cabinet_blob_t *blob);

// At any time. The cabinet's memory of that name was `before`, which may have no bytes, plus its
// own changes; it becomes `found` plus the same changes, and is saved.
cabinet_merge_t cabinet_merge(cabinet_t *cabinet, const cabinet_blob_t *before,
                              const cabinet_blob_t *found);

// After each tick, call until false. The bytes last until the next call. An idle cabinet has none.
bool cabinet_next_save(cabinet_t *cabinet, cabinet_blob_t *blob);
