// The arcade machine as a pure state machine: attract loop, credits, menus, games, score tables and
// the service menu. The frame loop ticks it 60 times a second, draws it, and fetches and carries
// for it. Nothing here waits, and only cabinet_create allocates. All calls are from one thread.
#pragma once

#include "cabinet/records/blob.h"
#include "controls/panel.h"
#include "games/games.h"
#include "settings/settings.h"

#include <stddef.h>

typedef struct cabinet cabinet_t;

// What the cabinet is made with. Pointers outlive it.
typedef struct {
    const game_t *games[GAMES_MAX]; // in menu order
    int game_count;
    settings_t *settings; // in force; the service menu changes them in place
    panel_t *panel;       // for the wizard, the seats and the switch test
    uint64_t seed;
    kernel_t kernel;
    const parallel_t *parallel;
    const game_t *first_game; // skip the attract loop and start this one free of charge, or NULL
} cabinet_setup_t;

// NULL if there is no memory.
cabinet_t *cabinet_create(const cabinet_setup_t *setup);
void cabinet_destroy(cabinet_t *cabinet);

// ---- Each tick and frame

// What one tick asks of the machine.
typedef struct {
    game_events_t events; // already silenced in attract mode if the owner wants that
    bool apply_settings;  // they changed in this tick: volume, screen, steering ...
    bool save_settings;   // never while a screen setting is on trial
    bool power_off;       // hand over the last saves first
    bool quit;
    bool blanked; // the picture is black, and the screen may sleep

    // For recording players' games; attract mode sets none of these.
    const game_t *game;            // being played, or NULL
    const void *state;             // its state after this tick, for game->hash
    const game_options_t *started; // it started in this tick, and has not ticked yet
    const controls_t *played;      // it ticked, with these SEAT_COUNT controls
    bool ended;                    // it is over or abandoned; `game` and `state` are still set
} cabinet_output_t;

// The pointers in the result last until the next tick.
cabinet_output_t cabinet_tick(cabinet_t *cabinet, const panel_tick_t *input);

// Paints every pixel. `demo` is ignored. Games take their shape from the last canvas drawn on.
void cabinet_draw(cabinet_t *cabinet, const game_frame_t *frame);

// The screen now showing, for logs and tests: "title", "demo", "join", "play", "initials" ...
const char *cabinet_screen(const cabinet_t *cabinet);

int cabinet_credits(const cabinet_t *cabinet);

// ---- How the machine is doing

enum { CABINET_MAX_PROBLEMS = 12, CABINET_PROBLEM_SIZE = 640, CABINET_MAX_OFFERS = 12 };

typedef struct {
    // How many trackers this board can move and draw at full rate; 0 until it is known. It caps
    // the flock of games started from now on, unless the owner has set a size.
    int flock_capacity;
    bool can_quit;   // run by hand: the service menu offers to quit
    char screen[96]; // "HDMI-A-1 1920x1080 at 60 Hz"
    char sound[96];  // the card in use, or empty
    // What the service menu offers beside "auto", spelled as the settings spell them.
    char modes[CABINET_MAX_OFFERS][SETTINGS_TEXT];
    char connectors[CABINET_MAX_OFFERS][SETTINGS_TEXT];
    char sound_devices[CABINET_MAX_OFFERS][SETTINGS_TEXT]; // each list ends at an empty one
    int problem_count;
    char problems[CABINET_MAX_PROBLEMS][CABINET_PROBLEM_SIZE]; // cause and cure
} cabinet_machine_t;

// The frame loop writes here whenever it likes.
cabinet_machine_t *cabinet_machine(cabinet_t *cabinet);

// Once a frame, for the overlay: the time spent working, and the time since the frame before.
void cabinet_note_frame(cabinet_t *cabinet, float work_ms, float interval_ms);

// ---- What is loaded behind the title

// From game->load, for setup.games[game]. A game is offered from then on.
void cabinet_give_art(cabinet_t *cabinet, int game, const void *art);

enum { CABINET_THUMBNAIL_WIDTH = 384, CABINET_THUMBNAIL_HEIGHT = 256 };

typedef struct {
    uint64_t id; // track_t's
    char title[64];
    image_t thumbnail; // about the size above, of any shape; may have no pixels
} cabinet_track_t;

// The tracks that can be raced, in menu order. Call again as the list grows: it may move, but
// earlier entries keep their places. It is not copied.
void cabinet_give_shelf(cabinet_t *cabinet, const cabinet_track_t *tracks, int count);

// The tracks that the cabinet wants in memory. When `serial` changes it has let go of all that was
// delivered before, which may then be freed.
typedef struct {
    int serial; // 0 until the first order
    int count;
    int tracks[GAME_MAX_TRACKS];   // places on the shelf; one may be there twice
    char ghost[CABINET_NAME_SIZE]; // a stored blob to fetch with them, or empty
} cabinet_order_t;

const cabinet_order_t *cabinet_order(const cabinet_t *cabinet);

// Answers an order; a stale serial is ignored. A track that could not be loaded is NULL, and
// players are told. `ghost` is NULL if there is none, and is copied.
void cabinet_deliver(cabinet_t *cabinet, int serial, const track_t *const tracks[GAME_MAX_TRACKS],
                     const cabinet_blob_t *ghost);

// ---- What is kept across a power cut

// Before the first tick. False, changing nothing, if the bytes make no sense.
bool cabinet_restore(cabinet_t *cabinet, const cabinet_blob_t *blob);

// At any time. The cabinet's memory of that name was `before`, which may have no bytes, plus its
// own changes; it becomes `found` plus the same changes, and is saved.
cabinet_merge_t cabinet_merge(cabinet_t *cabinet, const cabinet_blob_t *before,
                              const cabinet_blob_t *found);

// After each tick, call until false. The bytes last until the next call. An idle cabinet has none.
bool cabinet_next_save(cabinet_t *cabinet, cabinet_blob_t *blob);
