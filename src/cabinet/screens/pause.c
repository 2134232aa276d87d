// The pause menu. It is the pauser's alone, since the others are still working their controls.
#include "cabinet/screens/play.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"

#include <stdio.h>

enum { CARRY_ON, END_GAME, CHOICES };

enum {
    // To end other people's game as well, A must be held: nobody who is mashing does that.
    END_HOLD_TICKS = 3 * SECOND / 2,
    DESERTED_TICKS =
        20 * SECOND, // without a touch from the pauser, after which others may carry on
    TIMER_SHOWN_TICKS = 30 * SECOND,
};

typedef struct {
    int cursor;
    bool asking; // whether to end the game
    int held_ticks, untouched_ticks;
} pause_t;

// After the service menu nobody paused, and it is everybody's.
static int owners(const context_t *context) {
    return context->visit.paused_by ? context->visit.paused_by : context->match.entered;
}

static bool is_shared(const context_t *context) {
    return count_seats(context->match.seated) > 1;
}

static bool is_deserted(const context_t *context) {
    const pause_t *own = context->own;
    return own->untouched_ticks >= DESERTED_TICKS || !(owners(context) & ~context->input.lost);
}

// Steadily: with the stick at rest and no other button.
static bool is_holding_yes(const context_t *context) {
    bool holding = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &context->keys.seats[seat];
        holding |=
            has_seat(owners(context), seat) && keys->buttons == BUTTON_A && !keys->x && !keys->y;
    }
    return holding;
}

static outcome_t tick_pause(context_t *context) {
    pause_t *own = context->own;
    if (context->input.pause ||
        (is_deserted(context) &&
         keys_press(&context->keys, context->match.seated & ~owners(context)).choose)) {
        return OUTCOME_DONE;
    }
    press_t press = keys_press(&context->keys, owners(context));
    bool touched = press.choose || press.back || (press.step && !press.repeat);
    own->untouched_ticks = touched ? 0 : int_min(own->untouched_ticks + 1, DESERTED_TICKS);
    screen_move_cursor(context, &own->cursor, press.repeat ? 0 : press.step, CHOICES);
    if (press.back || (press.choose && own->cursor == CARRY_ON)) {
        return OUTCOME_DONE;
    }
    if (!own->asking) {
        if (press.choose) {
            *own = (pause_t){.asking = true};
            screen_cue(context, CUE_WARNING);
        }
        return OUTCOME_STAY;
    }
    bool holding =
        own->cursor == END_GAME && is_holding_yes(context) && (own->held_ticks || press.choose);
    own->held_ticks = holding ? own->held_ticks + 1 : 0;
    bool agreed = is_shared(context) ? own->held_ticks >= END_HOLD_TICKS : press.choose;
    return agreed ? play_finish(context) : OUTCOME_STAY;
}

static const char *selected_choice(const context_t *context) {
    const pause_t *own = context->own;
    return own->cursor == END_GAME ? "END GAME" : "CARRY ON";
}

static void draw_pause(context_t *context, const ui_t *ui) {
    const pause_t *own = context->own;
    bool shared = is_shared(context);
    bool owned = shared && count_seats(owners(context)) == 1;
    int seat = __builtin_ctz((unsigned)owners(context));
    const char *choices[CHOICES] = {own->asking ? "NO, CARRY ON" : "CARRY ON",
                                    !own->asking ? "END GAME"
                                    : shared     ? "HOLD TO END IT"
                                                 : "YES, END IT"};
    char words[48] = "Everybody's game will end";
    if (!own->asking) {
        snprintf(words, sizeof words,
                 owned && !is_deserted(context) ? "Player %d chooses" : "Anybody can carry on",
                 seat + 1);
    }
    match_draw(&context->match, ui, MATCH_BARE);
    rect_t inside = ui_dialog(ui, 184, shared ? 102 : 88,
                              own->asking ? COLOUR_ORANGE
                              : owned     ? badge_colour(seat)
                                          : COLOUR_CREAM);
    ui_line(ui, inside, inside.y + 3, ui_headline(2), own->asking ? "END IT?" : "PAUSED");
    if (owned) {
        ui_badge(ui, vec2((float)inside.x + 12, (float)inside.y + 10), 1, seat);
    }
    if (shared) {
        ui_line(ui, inside, inside.y + 26, (text_style_t){0}, words);
    }
    rect_t row = {inside.x, inside.y + (shared ? 42 : 28), inside.width, 19};
    for (int choice = 0; choice < CHOICES; choice++, row.y += 23) {
        ui_choice(ui, row, choices[choice], choice == own->cursor);
    }
    if (own->held_ticks) {
        ui_bar(ui, (rect_t){row.x + 3, row.y - 3, row.width - 6, 5},
               (float)own->held_ticks / END_HOLD_TICKS, COLOUR_RED);
    }
    if (context->time_left <= TIMER_SHOWN_TICKS) {
        ui_timer(ui, context->time_left);
    }
    ui_footer(ui, "PICK", "BACK", credits_note(context).text);
}

const screen_t screen_pause = {"pause",
                               ZONE_GAME,
                               180,
                               tick_pause,
                               play_abandon,
                               draw_pause,
                               sizeof(pause_t),
                               .selected = selected_choice};
