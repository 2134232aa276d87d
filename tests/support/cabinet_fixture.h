// A cabinet in a pretend machine: a frame loop with no clock, storage in memory, and a real panel
// with pretend controllers. Anything that goes wrong in it aborts.
#pragma once

#include "cabinet/cabinet.h"

enum {
    BOOTH_MAX_TRACKS = 40,
    BOOTH_MAX_BLOBS = 3 + BOOTH_MAX_TRACKS,
    BOOTH_SECOND = GAME_TICKS_PER_SECOND,
};

typedef enum {
    BOOTH_TOYS,       // toy_dash and toy_rally, with BOOTH_MAX_TRACKS empty tracks
    BOOTH_REAL_GAMES, // the game table and the built-in tracks
} booth_stock_t;

typedef enum { BOOTH_PAD, BOOTH_KEYBOARD, BOOTH_UNKNOWN, BOOTH_WHEEL } booth_device_t;

typedef struct {
    cabinet_t *cabinet;
    panel_t *panel;
    settings_t settings;
    cabinet_setup_t setup;
    canvas_t canvas;

    arena_t art_arenas[GAMES_MAX];
    const void *art[GAMES_MAX];
    cabinet_track_t shelf[BOOTH_MAX_TRACKS];
    track_t *tracks[BOOTH_MAX_TRACKS];
    int track_count;
    track_t *lent[GAME_MAX_TRACKS]; // copies, freed as soon as the cabinet lets go of them
    int lent_serial;
    bool slow_disk, broken_disk; // orders go unanswered, or fail

    cabinet_blob_t blobs[BOOTH_MAX_BLOBS];
    int blob_count;
    settings_t saved_settings;

    panel_tick_t held; // added to what the panel says; its pulses last one tick
    bot_t bots[SEAT_COUNT];
    int64_t ticks;
    int coins; // since it was reset
    cabinet_output_t output;
    // Since the booth was switched on, or a test zeroed them.
    int saves, settings_saves, games_started, games_ended, power_offs, quits;
    uint64_t cues; // a bit for each kind heard
} booth_t;

// Switched on, with everything loaded.
booth_t *booth_create(booth_stock_t stock);
void booth_destroy(booth_t *booth);

// Pulls the plug and starts again from what was saved, with no art or tracks loaded yet.
void booth_cut_power(booth_t *booth);
void booth_load(booth_t *booth);
// As new: nothing saved and nothing plugged in.
void booth_reset(booth_t *booth);

void booth_wait(booth_t *booth, int ticks);
void booth_draw(booth_t *booth);
void booth_resize(booth_t *booth, int width, int height);

// Each of these then waits out any wipe.
void booth_press(booth_t *booth, int seat, int buttons);
void booth_push(booth_t *booth, int seat, int x, int y);
void booth_service_key(booth_t *booth);
void booth_coin(booth_t *booth);

bool booth_shows(const booth_t *booth, const char *screen);
// Hands off until it does. False if that takes longer than `seconds`.
bool booth_wait_for(booth_t *booth, const char *screen, int seconds);

// From the title: these seats join and step through the menus as far as `screen`.
void booth_go(booth_t *booth, int seats, int game, int mode, int track, const char *screen);
// From anywhere but the service menu: opens it, and puts the cursor on a row of one of its pages,
// or with no `page` of the front one. Rows are named by label.
void booth_service_row(booth_t *booth, const char *page, const char *row);

// Good bots take these seats of the game that is being played, for that long or until it ends.
void booth_let_bots_play(booth_t *booth, int seats, int ticks);

// Through the panel, with evdev's codes.
void booth_plug(booth_t *booth, int slot, booth_device_t kind);
void booth_event(booth_t *booth, int slot, device_event_kind_t kind, int code, int value);
void booth_tap(booth_t *booth, int slot, int code);

// What storage holds under that name, or NULL.
const cabinet_blob_t *booth_blob(const booth_t *booth, const char *name);
