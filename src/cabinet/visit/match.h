// One game from the order for its tracks to its end, whether people or bots play it. It knows
// nothing of credits or score tables.
#pragma once

#include "cabinet/records/lap_records.h"
#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"
#include "cabinet/visit/catalogue.h"
#include "cabinet/visit/ranking.h"

typedef enum { MATCH_WAITING, MATCH_LOADED, MATCH_FAILED } match_supply_t;

typedef struct {
    int32_t banked;  // its best score before it last joined afresh
    int joining;     // ticks left for the game to let it in; 0 if it is not waiting
    int quiet_ticks; // since it last pressed a button
} match_seat_t;

typedef struct {
    pick_t pick;
    cabinet_order_t order;
    match_supply_t supply;
    const track_t *tracks[GAME_MAX_TRACKS];
    lap_ghost_t ghost;
    bool has_ghost;

    arena_t arena;
    game_options_t options;
    game_host_t host;
    void *state; // NULL from the order until the start; it can still be drawn after the end
    game_status_t status;
    bool live;              // people are playing it, or have paused it
    bool moving;            // it ticked in this tick
    int seated;             // a bit for each seat that is in it now
    int entered;            // or ever was
    int excused;            // or whose unplugged controller the others chose to do without
    bot_t bots[SEAT_COUNT]; // in a demonstration
    match_seat_t seats[SEAT_COUNT];
    controls_t controls[SEAT_COUNT];
} match_t;

typedef struct {
    pick_t pick;
    scores_key_t key;
    int seats;                  // a bit for each who took part
    int32_t scores[SEAT_COUNT]; // each seat's best
    ranking_t ranking;
    bool placed; // by the game, and not by the scores
    uint64_t tracks[GAME_MAX_TRACKS];
    game_lap_t laps[GAME_MAX_TRACKS]; // their ghosts last until the next match starts
} match_result_t;

// Lets go of the last game. True if this one needs tracks, and has a new `order` for them.
bool match_order(match_t *match, const catalogue_t *catalogue, pick_t pick);

// True if they are all that the standing order asked for.
bool match_deliver(match_t *match, int serial, const track_t *const tracks[GAME_MAX_TRACKS]);

// Adds the mode, tracks and ghost. False if the game does not fit in memory. The supply must be
// MATCH_LOADED.
bool match_start(match_t *match, game_options_t options, game_host_t host);

void match_tick(match_t *match, const controls_t seats[SEAT_COUNT], game_events_t *events);
void match_tick_demo(match_t *match, game_events_t *events);

// Whether a seat that is not in the game could come in now.
bool match_open(const match_t *match);

// Call for each seat before each tick: whether it asks to come in, and could.
bool match_asks_to_join(match_t *match, int seat, press_t press);

// The seat is `joining` until the game has let it in or has failed to.
void match_join(match_t *match, int seat);

// How it stands, finished or not.
match_result_t match_result(const match_t *match);

// Which of the game's own prompts are drawn: all, those clear of the bottom edge, or none.
typedef enum { MATCH_WHOLE, MATCH_UNDER_TICKER, MATCH_BARE } match_prompts_t;
void match_draw(const match_t *match, const ui_t *ui, match_prompts_t prompts);
