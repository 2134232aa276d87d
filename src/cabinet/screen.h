// What a screen is, and what it may use. A screen keeps its own state and never names another: it
// returns an outcome, and flow.c says what comes next. To add one, define a screen_t and give it
// rows in that map. None can lack a time limit, since the flow counts it down for them.
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/tracks/tracks.h"
#include "cabinet/ui/logo.h"
#include "cabinet/ui/posters.h"
#include "cabinet/ui/street.h"
#include "cabinet/visit/match.h"
#include "cabinet/visit/tally.h"
#include "cabinet/visit/visit.h"

enum { SCREEN_STATE_BYTES = 1 << 20 };

typedef enum {
    OUTCOME_STAY,
    OUTCOME_DONE,
    OUTCOME_BACK,
    OUTCOME_TIME_UP,
    OUTCOME_FAILED,
    OUTCOME_JOINED,
    OUTCOME_IDLE,
    OUTCOME_MODES,
    OUTCOME_TRACKS,
    OUTCOME_PAUSED,
    OUTCOME_UNPLUGGED,
    OUTCOME_GAME_OVER,
    OUTCOME_REMATCH,
    OUTCOME_SERVICE,
    OUTCOME_LEAVE_SERVICE,
    OUTCOME_GOODBYE,
    OUTCOME_ASK, // the question in `message`, to which OUTCOME_DONE means yes
    OUTCOME_TRIAL,
    OUTCOME_WIZARD,
    OUTCOME_PROBLEMS,
    OUTCOME_COUNTERS,
    OUTCOME_SOUND_TEST,
    OUTCOME_TEST_PATTERN,
    OUTCOME_SWITCH_TEST,
    OUTCOME_SEATS,
    OUTCOME_TAKINGS,
    OUTCOME_SCORES,
    OUTCOME_STICK_JOB,
    OUTCOME_TYPE,
    OUTCOME_LOCK,
    OUTCOME_NEW_PIN,
    OUTCOME_COIN_SWITCHES,
    OUTCOME_SERVICE_SWITCH,
    OUTCOME_TRACK_MENU,
    OUTCOME_DRAW,
    OUTCOME_IMPORT,
    OUTCOME_TRACK_PAGE,
    OUTCOME_RENAME,
    OUTCOME_DELETE,
    OUTCOME_RACE,
} outcome_t;

typedef enum {
    ZONE_ATTRACT, // a press joins
    ZONE_LOBBY,   // from joining to the start of a game
    ZONE_GAME,    // time starts again whenever a player does something
    ZONE_RESULTS,
    ZONE_SERVICE, // time starts again here too
    ZONE_TRACKS,  // drawing, importing and changing them
    ZONE_ASIDE,   // a screen that nothing may interrupt
} zone_t;

// Any function but `draw` may be NULL.
typedef struct {
    const char *name; // in the log
    zone_t zone;
    int seconds;
    outcome_t (*tick)(context_t *context);
    outcome_t (*expire)(context_t *context); // when time is up; without one, OUTCOME_TIME_UP
    // Called for each band of the canvas, on several threads at once, and so changes nothing. It
    // may renew a cache that is out of date: a call with no rows to draw on comes first.
    void (*draw)(context_t *context, const ui_t *ui);
    size_t state_size; // of its context->own, at most SCREEN_STATE_BYTES
    void (*enter)(context_t *context);
    // A screen that it opened has closed with that outcome.
    outcome_t (*resume)(context_t *context, outcome_t outcome);
    bool (*skip)(const context_t *context);            // it has nothing to offer just now
    const char *(*selected)(const context_t *context); // what its cursor is on
    bool music;          // which those of the lobby and of tracks always have
    bool dialog;         // the screen that opened it is drawn first
    bool tests_switches; // the service and power keys do nothing
} screen_t;

// Words for the question or notice that comes next. They must outlast it.
typedef struct {
    const char *title, *text;
} screen_message_t;

struct context {
    // The screen that is showing.
    const screen_t *screen;
    void *own;          // its state, zeroed when it appears
    int age, time_left; // in ticks
    bool leaving;       // behind a wipe, during which it does not tick
    float nudge;        // as in ui_t
    screen_message_t message;

    // This tick.
    panel_tick_t input;
    keys_t keys;
    cabinet_output_t output;
    int plugged_seats; // a bit for each seat that has a controller
    int clock;         // ticks; wraps round
    int idle_ticks;
    rng_t rng;

    // The machine.
    panel_t *panel;
    cabinet_machine_t machine;
    game_host_t host;
    int flock_capacity; // 0 until it is known
    int shape;          // of the last canvas, as in game_options_t
    bool can_quit;

    settings_t settings;
    struct {
        int unsaved_ticks; // until they are saved; 0 if there are none
        const setting_t *on_trial;
        settings_t before_trial;
    } changes;
    service_shared_t service;
    records_t records;
    catalogue_t catalogue;
    tracks_t tracks;
    visit_t visit;
    match_t match;
    tally_t tally;
    struct {
        pick_t shown;
        int round;
    } attract;

    logo_t logo;
    const sprite_t *owner_logo; // or NULL
    street_t street;
    posters_t posters;
};

void screen_restart_timer(context_t *context);
void screen_cue(context_t *context, cue_kind_t cue);

// What prompts call a seat's controls, and the seat that prompts for everybody speak to.
ui_keys_t screen_keys(const context_t *context, int seat);
int screen_leader(const context_t *context);

// OUTCOME_DONE and OUTCOME_BACK, with their sounds.
outcome_t screen_done(context_t *context);
outcome_t screen_back(context_t *context);

// Moves a cursor round `count` places, with a sound and fresh time.
void screen_move_cursor(context_t *context, int *cursor, int step, int count);
