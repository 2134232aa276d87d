// One game from the order for its tracks to its end, whether people or bots play it.
#pragma once

#include "cabinet/records/lap_records.h"
#include "cabinet/ui/ui.h"
#include "cabinet/visit/catalogue.h"

typedef enum { MATCH_WAITING, MATCH_LOADED, MATCH_FAILED } match_supply_t;

typedef struct {
    int32_t banked;  // its best score before it last joined afresh
    int knocking;    // ticks left for the game to let it in; 0 if it is not waiting
    int quiet_ticks; // since it last pressed a button
    bot_t bot;
} match_seat_t;

typedef struct {
    pick_t pick;
    scores_key_t key;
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
    bool live;   // people are playing it, or have paused it
    bool moving; // it ticked in this tick
    int seated;  // a bit for each seat that is in it now
    int entered; // or ever was
    int excused; // or whose unplugged controller the others chose to do without
    int uncounted_ticks;
    match_seat_t seats[SEAT_COUNT];
    controls_t controls[SEAT_COUNT];
} match_t;

// Lets go of the last game and asks for what this one needs.
void match_order(cabinet_t *cabinet, pick_t pick);

// Each is false if the game does not fit in memory. The supply must be MATCH_LOADED.
bool match_start(cabinet_t *cabinet);
bool match_start_demo(cabinet_t *cabinet);

void match_tick(cabinet_t *cabinet);
void match_tick_demo(cabinet_t *cabinet);

// Whether a seat that is not in the game could come in now, given the credit.
bool match_open(const cabinet_t *cabinet);

// Ends a live game, finished or not, and enters its scores and laps. Otherwise does nothing.
void match_end(cabinet_t *cabinet);

// Which of the game's own prompts are drawn: all, those clear of the bottom edge, or none.
typedef enum { MATCH_WHOLE, MATCH_UNDER_TICKER, MATCH_BARE } match_prompts_t;
void match_draw(cabinet_t *cabinet, const ui_t *ui, match_prompts_t prompts);
