// The inside of the cabinet, shared by its screens. Only the cabinet and its tests include this.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/records/records.h"
#include "cabinet/screen.h"
#include "cabinet/ui/keys.h"
#include "cabinet/ui/logo.h"
#include "cabinet/ui/overlay.h"
#include "cabinet/ui/street.h"
#include "cabinet/visit/match.h"

enum { SECOND = GAME_TICKS_PER_SECOND };

typedef struct {
    int32_t score;
    int place;       // in the table, or -1
    int lap_records; // a bit for each of the game's tracks
    int letter;      // being entered; SCORES_INITIALS when done
    float spin;      // how far that letter's reel has still to turn, in letters
} result_t;

// The players in front of the machine, from the first join until attract mode returns.
typedef struct {
    int seats;                 // a bit for each who has joined
    int joined_at[SEAT_COUNT]; // by the cabinet's clock
    initials_t initials[SEAT_COUNT];
    result_t results[SEAT_COUNT];
} party_t;

typedef struct question question_t;

typedef struct {
    int page;           // a settings_group_t, or SETTINGS_GROUPS for the front page
    int row, front_row; // the cursor, and where it left the front page
    bool sideways;      // a wheel is working the menu, so turning moves the cursor
    bool adjusting;     // unless it has taken hold of this row's number
    int unsaved_ticks;  // until changed settings are saved; 0 if there are none
    const setting_t *on_trial;
    settings_t before_trial;
    const question_t *question;
    bool wizard_called;         // from this menu, to which it returns
    int held_ticks[SEAT_COUNT]; // of the combination that opens the menu
} service_t;

struct cabinet {
    cabinet_setup_t setup;
    cabinet_machine_t machine;
    const void *art[GAMES_MAX];
    const cabinet_track_t *shelf;
    int shelf_count;
    int shape; // of the last canvas, as in game_options_t

    panel_tick_t input;
    keys_t keys;
    cabinet_output_t output;
    int plugged_seats; // a bit for each seat that has a controller

    const screen_t *screen;
    const screen_t *next; // waiting behind a closing wipe, or NULL
    int wipe;             // ticks into it; 0 when there is none
    int age, time_left;   // of this screen, in ticks
    int cursor, phase;    // each screen's own, and zero when it appears
    float glide;          // how far the picture still lags behind the cursor
    float nudge;          // as in ui_t
    int clock;            // ticks; wraps round
    int idle_ticks;
    int coin_glow; // ticks
    rng_t rng;

    pick_t pick;  // the players' choice, which the next players start from
    pick_t shown; // what attract mode is showing
    int attract_round;
    const char *notice;
    party_t party;
    match_t match;
    service_t service;
    overlay_t overlay;
    records_t records;

    arena_t art_arena;
    logo_t logo;
    street_t street;
    uint32_t scratch[CANVAS_MAX_PIXELS]; // for a poster that is partly off the screen
};

// Shows another screen at once, or behind a wipe during which neither ticks.
void cabinet_show(cabinet_t *cabinet, const screen_t *screen);
void cabinet_wipe_to(cabinet_t *cabinet, const screen_t *screen);

void cabinet_restart_timer(cabinet_t *cabinet);
void cabinet_cue(cabinet_t *cabinet, cue_kind_t cue);

// Moves the screen's cursor round `count` places, with a sound and fresh time.
void cabinet_move_cursor(cabinet_t *cabinet, int step, int count);

static inline bool has_seat(int seats, int seat) {
    return seats >> seat & 1;
}

static inline int count_seats(int seats) {
    return __builtin_popcount((unsigned)seats);
}
