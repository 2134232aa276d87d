// What the owner's screens have in common.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"

enum { SERVICE_PATIENCE = 120 }; // seconds without a touch before a page closes

// Something that is done only once the owner has said yes.
typedef struct question {
    const char *title, *text;
    void (*act)(cabinet_t *cabinet);
} question_t;

extern const question_t question_reset_scores, question_clear_credits, question_forget_controllers,
    question_power_off, question_quit;

// Before each tick: the service key and combination, the power and quit keys, a controller that
// asks for the wizard, and settings that are due to be saved. True if it has used up the tick.
bool service_watch(cabinet_t *cabinet);

// What anybody pressed.
press_t service_press(const cabinet_t *cabinet);

// The label of the menu's row under the cursor.
const char *service_row_label(const cabinet_t *cabinet);

// Back to the menu, from one of its pages.
void service_return(cabinet_t *cabinet);
// Back to the paused game, or else to attract mode.
void service_leave(cabinet_t *cabinet);

// Steps a setting. A risky one is applied on trial, and others are saved soon.
void service_step(cabinet_t *cabinet, const setting_t *setting, int direction);
// Applies the settings now, and saves them once they have stood still for a moment.
void service_keep_settings(cabinet_t *cabinet);
// Puts back a setting that is on trial, if there is one.
void service_revert(cabinet_t *cabinet);

void service_power_off(cabinet_t *cabinet);
void service_quit(cabinet_t *cabinet);

// Draws the backdrop, the header and an empty card, and returns the card's inside.
rect_t service_draw_page(const ui_t *ui, const char *title);
// Words in a dark box along the bottom of `inside`, which is shortened to make room.
void service_draw_help(const ui_t *ui, rect_t *inside, const char *text);
