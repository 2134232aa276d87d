// The table of functions behind which every game sits. A game is a pure function of its options
// and each tick's controls: the cabinet, attract mode, bots, recordings and tests all enter here.
#pragma once

#include "base/arena.h"
#include "base/fault.h"
#include "base/json.h"
#include "base/parallel.h"
#include "controls/controls.h"
#include "engine/bot.h"
#include "engine/events.h"
#include "engine/ghost.h"
#include "gfx/canvas.h"
#include "math/kernel.h"
#include "math/rng.h"
#include "track/track.h"

enum {
    GAME_TICKS_PER_SECOND = 60,
    GAME_MAX_TRACKS = 3,
    GAME_MAX_TRACKERS = 4000000,
    GAME_MAX_LAPS = 99,
    GAME_MAX_BUSES = 6,
    GAME_NARROWEST = 400,
    GAME_WIDEST = 2500,
    GAME_MAX_CHOICE = 255,
    GAME_HINTS = 4,
    GAME_ART_BYTES = 12 << 20, // enough for any one game's `load`
};

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } difficulty_t;

// Everything that decides how a game goes; a recording stores all of it.
typedef struct {
    uint64_t seed;
    int rules; // which row of the game's rules: 1 to game_t.rules
    int mode;
    difficulty_t difficulty;
    int seats;       // a bit for each seat that plays from the start; at least one
    int shape;       // the screen's width per 1000 of height, GAME_NARROWEST to GAME_WIDEST
    int trackers;    // the flock at its largest; 0 for none
    bool hold_flock; // keep exactly that many alive throughout
    bool skip_menus; // go straight to play, with no choice of vehicle
    bool party;      // one short round, of about a minute or less, with no menus
    // For each seat, what to begin with from game_t.menu: 0 for the default, or an earlier
    // game_status_t's. At most GAME_MAX_CHOICE; a game takes one that it does not know as 0.
    int choices[SEAT_COUNT];
    int laps;                               // 0 for the track's own, or the game's default
    int buses;                              // 0 for a full field
    const track_t *tracks[GAME_MAX_TRACKS]; // as many as the mode needs; they outlive the game
} game_options_t;

// What a game is lent. None of it may change the result.
typedef struct {
    const void *art; // from the game's `load`; NULL if the game will never be drawn
    kernel_t kernel;
    const parallel_t *parallel;
    const ghost_t *ghost; // the record lap on tracks[0], or NULL; it outlives the game
} game_host_t;

typedef struct {
    // Any size from CANVAS_MIN_SIDE to CANVAS_MAX_SIDE, whatever options.shape was, and not always
    // the same from one frame to the next. Every pixel must be painted.
    canvas_t canvas;
    // 0 to 1: show moving things this much of a tick ago, for smooth motion at 50 and 75 Hz.
    float rewind;
    bool plain;  // the board is struggling: leave out costly decoration
    bool demo;   // attract mode lays its own text over the picture: leave out prompts and banners
    bool ticker; // the cabinet has a message at the bottom edge: leave out prompts there
    const char *button_names[2]; // for prompts: see hud_prompt
    bool prepared; // this is one of several bands being drawn at once: no cache may change
} game_frame_t;

typedef struct {
    int32_t lap_ticks; // the best that a player drove on this track; 0 for none
    int seat;
    const ghost_t *ghost; // of that lap, inside the game's arena; NULL if it was too long to keep
} game_lap_t;

typedef struct {
    bool finished;              // the game has shown its own ending, and the cabinet may move on
    bool playing[SEAT_COUNT];   // has lives left, or is still racing
    int32_t scores[SEAT_COUNT]; // in the mode's unit; 0 earns no place in a table
    int places[SEAT_COUNT];     // 1 is best and ties share; all 0 to go by the scores
    int choices[SEAT_COUNT];    // what each chose in game_t.menu
    int trackers;               // alive now
    game_lap_t laps[GAME_MAX_TRACKS];
} game_status_t;

typedef enum {
    SCORE_POINTS,   // more is better
    SCORE_QUICKEST, // ticks, fewer are better
    SCORE_LONGEST,  // ticks, more are better
} score_unit_t;

typedef struct {
    const char *control; // "STICK", "A", "B B", "A+B" ...
    const char *action;
} game_hint_t;

// A named run of built-in tracks, such as a cup.
typedef struct {
    const char *title;
    const char *tracks[GAME_MAX_TRACKS];
} game_series_t;

typedef struct {
    const char *name; // in recordings, score files and --mode; never changes
    const char *title;
    const char *blurb; // one short sentence
    score_unit_t unit;
    int tracks;        // how many it needs
    bool party;        // it can be a round of a Party: see game_options_t.party
    bool scores_stand; // it plays alike under all rules, so its tables carry on
    int least_players; // 0 if one is enough
    int least_rules;   // the rules that brought it; 0 if it was there from the first
    int series_count;
    const game_series_t *series;   // optional: runs of tracks to choose from
    game_hint_t hints[GAME_HINTS]; // optional: in place of the game's
} game_mode_t;

typedef struct {
    const char *name; // in commands, settings and stored files; never changes
    const char *title;
    const char *goal; // one short sentence
    const char *menu; // optional: one word for what its own opening menu chooses, such as "BUS"
    game_hint_t hints[GAME_HINTS];
    colour_t colour;
    const game_mode_t *modes;
    int mode_count;
    int rules;    // the newest; a change that makes recordings play differently adds a row
    int trackers; // the flock that it is designed for; a slow board gets fewer
    // A seat that is not playing joins, with a fresh score, when its BUTTON_SEATED goes from off
    // to on.
    bool joinable;

    // Once for the program, on any thread: bakes the art.
    const void *(*load)(arena_t *arena);
    // Its picture in menus, filling any canvas from 48 pixels a side or a band of one, animated by
    // `tick`.
    void (*draw_poster)(const void *art, const canvas_t *canvas, int tick);

    // How much arena `start` may take.
    size_t (*memory)(const game_options_t *options);
    void *(*start)(const game_options_t *options, const game_host_t *host, arena_t *arena);
    void (*tick)(void *game, const controls_t seats[SEAT_COUNT], game_events_t *events);
    // Optional: before each `draw`, updates caches and trails, but nothing that `hash` or `tick`
    // sees.
    void (*prepare)(void *game, const game_frame_t *frame);
    // Called for each band of the canvas, on several threads at once.
    void (*draw)(const void *game, const game_frame_t *frame);
    game_status_t (*status)(const void *game);
    uint64_t (*hash)(const void *game);
    // The caller adds BUTTON_SEATED and BOT_LATE's delay, and never asks for BOT_IDLE or
    // BOT_MASHER.
    controls_t (*bot)(const void *game, int seat, bot_t *bot);

    // Optional: adds the game's own fields to the open object of `sim --json`.
    void (*report)(const void *game, json_t *json);
    // Optional: the same for people, as lines of text.
    void (*summarise)(const void *game, char *text, size_t size);
    // Optional: the last tick as a CSV row under `trace_header`, or false if it has none.
    bool (*trace)(const void *game, char *row, size_t size);
    const char *trace_header;
} game_t;

static inline bool game_has_seat(const game_options_t *options, int seat) {
    return options->seats >> seat & 1;
}

static inline int game_players(const game_options_t *options) {
    return __builtin_popcount((unsigned)options->seats);
}

// False if options that are each within their limits do not go together.
bool game_check_options(const game_t *game, const game_options_t *options, fault_t *fault);

// The `load` of a game that has no sprites.
const void *game_load_no_art(arena_t *arena);

// Calls `draw` with each band of the frame's canvas: see gfx/bands.h.
void game_draw_bands(const game_frame_t *frame,
                     void (*draw)(const void *context, const game_frame_t *band),
                     const void *context);

// `prepare`, unless the frame is prepared; then `draw`, if the canvas has rows to draw on.
void game_draw(const game_t *game, void *state, const game_frame_t *frame);
