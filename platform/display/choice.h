// Which screen to use and in which mode. Pure.
#pragma once

#include "platform/display/display.h"

enum { CHOICE_MAX_BANS = 2 * DISPLAY_MAX_MODES };

// Modes that were tried and did not work.
typedef struct {
    struct {
        char connector[DISPLAY_NAME_SIZE];
        display_mode_t mode;
    } entries[CHOICE_MAX_BANS];
    int count;
} choice_bans_t;

// False if the list is full.
bool choice_ban(choice_bans_t *bans, const char *connector, const display_mode_t *mode);

// Fills in the report's choice, trouble and fault from its cards and connectors. `bans` may be
// NULL.
void choice_make(display_report_t *report, const display_wish_t *wish, const choice_bans_t *bans);

// Fills in the status's connectors, and its offers from the chosen one: best first, with one for
// each size and whole number of hertz.
void choice_offer(const display_report_t *report, display_status_t *status);

// Whether there is surely a screen on it, driven by its own driver.
bool choice_is_certain(const display_report_t *report, const display_connector_t *connector);

// A screen other than the chosen one, and its best mode; -1 for both if there is none.
display_choice_t choice_second(const display_report_t *report);

// The glass's width per 1000 of height where this mode's pixels are not square; else 0.
int choice_shape(const display_mode_t *mode, bool television);

bool choice_same_wish(const display_wish_t *a, const display_wish_t *b);
bool choice_same_mode(const display_mode_t *a, const display_mode_t *b);
// Whether nothing suggests that the screen has been unplugged or exchanged.
bool choice_same_screen(const display_connector_t *a, const display_connector_t *b);
