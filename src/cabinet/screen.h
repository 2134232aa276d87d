// Every screen of the cabinet. None can lack a time limit: the cabinet counts it down for them.
#pragma once

#include "cabinet/ui/ui.h"

typedef struct cabinet cabinet_t;

typedef enum {
    ZONE_ATTRACT, // a press joins
    ZONE_LOBBY,   // from joining to the start of a game
    ZONE_GAME,    // time starts again whenever a player does something
    ZONE_RESULTS,
    ZONE_SERVICE, // time starts again here too
    ZONE_ASIDE,   // a screen that nothing may interrupt
} zone_t;

typedef struct {
    const char *name; // in the log
    zone_t zone;
    int seconds;
    void (*enter)(cabinet_t *cabinet);  // optional
    void (*tick)(cabinet_t *cabinet);   // optional
    void (*expire)(cabinet_t *cabinet); // when time is up; without one, attract mode returns
    void (*draw)(cabinet_t *cabinet, const ui_t *ui);
} screen_t;

// attract.c
extern const screen_t screen_title, screen_how_to, screen_demo, screen_top_ten, screen_blank;
// lobby.c
extern const screen_t screen_join, screen_ready, screen_notice;
// choose.c
extern const screen_t screen_choose_game, screen_choose_mode, screen_choose_track;
// play.c
extern const screen_t screen_play, screen_pause, screen_unplugged, screen_resume;
// game_over.c, initials.c
extern const screen_t screen_game_over, screen_table, screen_initials;
// service_*.c, mapping.c
extern const screen_t screen_service, screen_problems, screen_counters, screen_sound_test,
    screen_question, screen_goodbye, screen_pattern, screen_trial, screen_switch_test, screen_seats,
    screen_wizard;
