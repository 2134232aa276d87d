// What the owner's screens have in common.
#pragma once

#include "cabinet/screen.h"

enum { SERVICE_PATIENCE = 120 }; // seconds without a touch before a page closes

// Ready when zeroed.
typedef struct {
    int held_ticks[SEAT_COUNT]; // of the combination that opens the menu
} service_watch_t;

// Before each tick: the service key and combination, the power and quit keys, a controller that
// asks for the wizard, and settings that are due to be saved. An outcome interrupts the screen.
outcome_t service_watch(service_watch_t *watch, context_t *context);

// What anybody pressed.
press_t service_press(const context_t *context);

// The tick of a page that is only read: A or B closes it.
outcome_t service_tick_page(context_t *context);

// Steps a setting. A risky one is applied on trial, which is the outcome; others are saved soon.
outcome_t service_step(context_t *context, const setting_t *setting, int direction);
// Applies the settings now, and saves them once they have stood still for a moment.
void service_keep_settings(context_t *context);
// Puts back a setting that is on trial, if there is one.
void service_revert(context_t *context);

outcome_t service_power_off(context_t *context);
outcome_t service_quit(context_t *context);

// Draws the backdrop, the header and an empty card, and returns the card's inside.
rect_t service_draw_page(const ui_t *ui, const char *title);
// Words in a dark box along the bottom of `inside`, which is shortened to make room.
void service_draw_help(const ui_t *ui, rect_t *inside, const char *text);
