// What the owner's screens have in common.
#pragma once

#include "cabinet/screen.h"

enum { SERVICE_PATIENCE = 120 }; // seconds without a touch before a page closes

// Said before any change that could keep the owner out.
#define SERVICE_WAY_BACK "If you are ever locked out, put a file named omnibus-unlock on the card."

// Ready when zeroed.
typedef struct {
    int held_ticks[SEAT_COUNT]; // of the combination that opens the menu
} service_watch_t;

// Takes out of this tick's input whatever the lock forbids.
void service_apply_lock(context_t *context);

// Before each tick: the service key and combination, the power and quit keys, a controller that
// asks for the wizard, and settings that are due to be saved. An outcome interrupts the screen.
outcome_t service_watch(service_watch_t *watch, context_t *context);

// What anybody pressed, but for a stranger at a locked cabinet.
press_t service_press(const context_t *context);

// The tick of a page that is only read: A or B closes it.
outcome_t service_tick_page(context_t *context);

// Asks yes or no. The words must outlast the question, and the screen's `resume` gets the answer.
outcome_t service_ask(context_t *context, const char *title, const char *text);

// Steps a setting. A risky one is applied on trial, which is the outcome; others are saved soon.
outcome_t service_step(context_t *context, const setting_t *setting, int direction);
// The same from the menu, where some settings open a screen or ask first; and the answer to that.
outcome_t service_change_setting(context_t *context, const setting_t *setting, int direction);
outcome_t service_resume_setting(context_t *context, const setting_t *setting, outcome_t outcome);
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
// A paragraph that scrolls if it is too long for `area`.
void service_draw_scrolling(const ui_t *ui, rect_t area, text_align_t align, const char *text);
// One row of a table; moves `row` down to the next.
void service_draw_columns(const ui_t *ui, rect_t *row, colour_t colour, const char *name,
                          const char *middle, const char *right);

typedef struct {
    char label[128], value[SETTINGS_LONG_TEXT];
    bool adjustable, has_arrows, alarming;
} service_line_t;

// Fills in a line that starts zeroed.
typedef void service_describe_fn(context_t *context, int row, service_line_t *line);
// A list that scrolls to keep the cursor in view.
void service_draw_list(context_t *context, const ui_t *ui, rect_t list, int count, int cursor,
                       service_describe_fn *describe);
