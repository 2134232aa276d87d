#include "cabinet/screen.h"

#include <string.h>

void screen_restart_timer(context_t *context) {
    context->time_left = context->screen->seconds * SECOND;
}

void screen_cue(context_t *context, cue_kind_t cue) {
    cues_play(&context->output.events.sound, cue);
    context->nudge = cue == CUE_MOVE ? 1 : context->nudge;
}

ui_keys_t screen_keys(const context_t *context, int seat) {
    ui_keys_t keys = {.stick = panel_stick_name(context->panel, seat),
                      .start = panel_button_name(context->panel, seat, BUTTON_START)};
    keys.on_keyboard = strcmp(keys.stick, "STICK") != 0;
    for (int button = 0; button < UI_BUTTONS; button++) {
        keys.buttons[button] = panel_button_name(context->panel, seat, BUTTON_A << button);
    }
    return keys;
}

int screen_leader(const context_t *context) {
    zone_t zone = context->screen->zone;
    int seats = context->visit.paused_by                    ? context->visit.paused_by
                : zone == ZONE_GAME || zone == ZONE_RESULTS ? context->match.entered
                                                            : visit_players(&context->visit);
    return seats ? __builtin_ctz((unsigned)seats) : 0;
}

outcome_t screen_done(context_t *context) {
    screen_cue(context, CUE_CHOOSE);
    return OUTCOME_DONE;
}

outcome_t screen_back(context_t *context) {
    screen_cue(context, CUE_BACK);
    return OUTCOME_BACK;
}

void screen_move_cursor(context_t *context, int *cursor, int step, int count) {
    if (step && count > 1) {
        *cursor = int_wrap(*cursor + step, count);
        screen_cue(context, CUE_MOVE);
        // A stick that is wedged over repeats for ever, and must not buy time.
        if (context->idle_ticks < SECOND) {
            screen_restart_timer(context);
        }
    }
}
