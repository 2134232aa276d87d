#include "cabinet/screens/rematch.h"

#include "cabinet/visit/credits.h"

// At first no press counts, and for a while longer only one that follows a rest.
enum { DEAF_TICKS = SECOND, WARY_TICKS = 3 * SECOND, REST_TICKS = 2 * SECOND / 3 };

outcome_t rematch_tick(rematch_t *rematch, context_t *context, int seats) {
    seats &= ~context->input.lost;
    if (context->input.coins) {
        screen_restart_timer(context);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        press_t press = keys_press(&context->keys, seats & 1 << seat);
        if (!press.choose && !press.back) {
            continue;
        }
        bool rested = context->age - rematch->pressed_at[seat] >= REST_TICKS;
        rematch->pressed_at[seat] = context->age;
        if (context->age <= (rested ? DEAF_TICKS : WARY_TICKS)) {
            continue;
        }
        screen_cue(context, CUE_CHOOSE);
        return press.choose && count_seats(seats) > 1 && visit_rejoin(context, seats)
                   ? OUTCOME_REMATCH
                   : OUTCOME_DONE;
    }
    return OUTCOME_STAY;
}

void rematch_draw_footer(const context_t *context, const ui_t *ui, int seats, const char *b_does) {
    int players = count_seats(seats & ~context->input.lost);
    bool offered = players > 1 && credits_cover(context, players);
    bool listening = context->age > DEAF_TICKS;
    ui_footer(ui, listening && offered ? "REMATCH" : NULL, listening ? b_does : NULL,
              offered || players < 2 ? credits_note(context).text : "REMATCH: ADD COINS");
}
