#include "cabinet/screen.h"

void screen_restart_timer(context_t *context) {
    context->time_left = context->screen->seconds * SECOND;
}

void screen_cue(context_t *context, cue_kind_t cue) {
    cues_play(&context->output.events.sound, cue);
    context->nudge = cue == CUE_MOVE ? 1 : context->nudge;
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
