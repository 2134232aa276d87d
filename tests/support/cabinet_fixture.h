// A cabinet in a pretend machine: a frame loop with no clock, storage in memory, and a real panel
// with pretend controllers. Anything that goes wrong in it aborts.
#pragma once

#include "cabinet/state.h"

enum {
    CABINET_FIXTURE_MAX_TRACKS = 40,
    CABINET_FIXTURE_MAX_BLOBS = 4 + CABINET_FIXTURE_MAX_TRACKS,
    CABINET_FIXTURE_PARTY = -1, // in place of a game
    CABINET_FIXTURE_SECOND = GAME_TICKS_PER_SECOND,
};

typedef enum {
    CABINET_FIXTURE_TOYS, // toy_dash and toy_rally, with CABINET_FIXTURE_MAX_TRACKS empty tracks
    CABINET_FIXTURE_REAL_GAMES, // the game table and the built-in tracks
} cabinet_fixture_stock_t;

typedef enum {
    CABINET_FIXTURE_PAD,
    CABINET_FIXTURE_KEYBOARD,
    CABINET_FIXTURE_UNKNOWN,
    CABINET_FIXTURE_WHEEL
} cabinet_fixture_device_t;

typedef struct {
    cabinet_t *cabinet;
    context_t *context; // its inside, for tests to look at and to arrange
    panel_t *panel;
    cabinet_setup_t setup;
    canvas_t canvas;

    arena_t art_arenas[GAMES_MAX];
    const void *art[GAMES_MAX];
    cabinet_track_t shelf[CABINET_FIXTURE_MAX_TRACKS];
    track_t *tracks[CABINET_FIXTURE_MAX_TRACKS];
    int track_count;
    track_t *lent[GAME_MAX_TRACKS]; // copies, freed as soon as the cabinet lets go of them
    cabinet_order_t order;          // unanswered if it has a count
    bool slow_disk, broken_disk;    // orders go unanswered, or fail

    cabinet_blob_t blobs[CABINET_FIXTURE_MAX_BLOBS];
    int blob_count;
    settings_t saved_settings;

    panel_tick_t held; // added to what the panel says; its pulses last one tick
    bot_t bots[SEAT_COUNT];
    int64_t ticks;
    int coins; // since it was reset
    cabinet_output_t output;
    // Since the arcade was switched on, or a test zeroed them.
    int saves, settings_saves, games_started, games_ended, power_offs, quits;
    uint64_t cues; // a bit for each kind heard
} cabinet_fixture_t;

// Switched on, with everything loaded.
cabinet_fixture_t *cabinet_fixture_create(cabinet_fixture_stock_t stock);
void cabinet_fixture_destroy(cabinet_fixture_t *arcade);

// Pulls the plug and starts again from what was saved, with no art or tracks loaded yet.
void cabinet_fixture_cut_power(cabinet_fixture_t *arcade);
void cabinet_fixture_load(cabinet_fixture_t *arcade);
// As new: nothing saved and nothing plugged in.
void cabinet_fixture_reset(cabinet_fixture_t *arcade);

void cabinet_fixture_wait(cabinet_fixture_t *arcade, int ticks);
void cabinet_fixture_draw(cabinet_fixture_t *arcade);
void cabinet_fixture_resize(cabinet_fixture_t *arcade, int width, int height);

// Each of these then waits out any wipe.
void cabinet_fixture_press(cabinet_fixture_t *arcade, int seat, int buttons);
void cabinet_fixture_push(cabinet_fixture_t *arcade, int seat, int x, int y);
void cabinet_fixture_service_key(cabinet_fixture_t *arcade);
void cabinet_fixture_coin(cabinet_fixture_t *arcade);

bool cabinet_fixture_shows(const cabinet_fixture_t *arcade, const char *screen);
// What the cursor is on.
const char *cabinet_fixture_selected(const cabinet_fixture_t *arcade);
// By places in the lists of games, modes and tracks.
pick_t cabinet_fixture_pick(const cabinet_fixture_t *arcade, int game, int mode, int track);
// Hands off until it shows that screen. False if that takes longer than `seconds`.
bool cabinet_fixture_wait_for(cabinet_fixture_t *arcade, const char *screen, int seconds);

// From the title: these seats join and step through the menus as far as `screen`. They open
// the choices of mode and track only if they need them, or one is that screen.
void cabinet_fixture_go(cabinet_fixture_t *arcade, int seats, int game, int mode, int track,
                        const char *screen);
// From anywhere but the service menu: opens it, and puts the cursor on a row of one of its pages,
// or with no `page` of the front one. Rows are named by label.
void cabinet_fixture_service_row(cabinet_fixture_t *arcade, const char *page, const char *row);

// That seat pauses the game, ends it and says yes.
void cabinet_fixture_end_game(cabinet_fixture_t *arcade, int seat);

// Good bots take these seats of the game that is being played, for that long or until it ends.
void cabinet_fixture_let_bots_play(cabinet_fixture_t *arcade, int seats, int ticks);

// Through the panel, with evdev's codes.
void cabinet_fixture_plug(cabinet_fixture_t *arcade, int slot, cabinet_fixture_device_t kind);
void cabinet_fixture_event(cabinet_fixture_t *arcade, int slot, device_event_kind_t kind, int code,
                           int value);
void cabinet_fixture_tap(cabinet_fixture_t *arcade, int slot, int code);

// What storage holds under that name, or NULL.
const cabinet_blob_t *cabinet_fixture_blob(const cabinet_fixture_t *arcade, const char *name);
