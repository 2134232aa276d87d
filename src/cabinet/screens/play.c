// A game in progress, and the ways in which it stands still.
#include "cabinet/screens/play.h"

#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "math/ease.h"

#include <stdio.h>

enum {
    STILL_THERE_TICKS = 10 * SECOND,
    PAUSE_HOLD_TICKS = 2 * SECOND,
    // Nothing tells a held button from a wedged one but how long it stays down.
    LONGEST_HOLD_TICKS = 4 * 60 * SECOND,
    BEAT_TICKS = SECOND / 2,
    BEATS = 3,
};

typedef struct {
    int held_ticks[SEAT_COUNT], longest; // of A and B together
} play_t;

// The players whose controllers are out.
static int missing(const context_t *context) {
    return context->input.lost & context->match.seated & ~context->match.excused;
}

// A panel with no START pauses by holding A and B. Players who hold both in play are steering.
static void follow_pause_hold(const context_t *context, play_t *own) {
    enum { BUTTONS = BUTTON_A | BUTTON_B };
    own->longest = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &context->keys.seats[seat];
        bool holding = has_seat(context->match.seated, seat) &&
                       (keys->buttons & BUTTONS) == BUTTONS && !keys->x && !keys->y;
        own->held_ticks[seat] = holding ? own->held_ticks[seat] + 1 : 0;
        own->longest = int_max(own->longest, own->held_ticks[seat]);
    }
}

// The seats that may work the pause menu, or none if nobody asks for it. The machine's own pause
// key is everybody's.
static int pausing(const context_t *context, const play_t *play) {
    int heard = context->visit.start_deaf_ticks ? 0 : context->match.seated;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (play->held_ticks[seat] >= PAUSE_HOLD_TICKS ||
            keys_press(&context->keys, heard & 1 << seat).start) {
            return 1 << seat;
        }
    }
    return context->input.pause ? context->match.entered : 0;
}

static outcome_t interrupt(context_t *context, const play_t *play) {
    context->match.excused &= context->input.lost;
    if (missing(context)) {
        screen_cue(context, CUE_WARNING);
        return OUTCOME_UNPLUGGED;
    }
    context->visit.paused_by = pausing(context, play);
    if (context->visit.paused_by) {
        screen_cue(context, CUE_BACK);
        return OUTCOME_PAUSED;
    }
    return OUTCOME_STAY;
}

outcome_t play_finish(context_t *context) {
    visit_end_game(context);
    return OUTCOME_GAME_OVER;
}

outcome_t play_abandon(context_t *context) {
    visit_end_game(context);
    return OUTCOME_TIME_UP;
}

// ---- Play

static bool is_anybody_holding(const context_t *context) {
    bool holding = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &context->keys.seats[seat];
        holding |= has_seat(context->match.seated, seat) &&
                   (keys->buttons || keys->x || keys->y || context->input.seats[seat].go);
    }
    return holding;
}

static outcome_t tick_play(context_t *context) {
    if (is_anybody_holding(context) && context->idle_ticks < LONGEST_HOLD_TICKS) {
        screen_restart_timer(context);
    }
    follow_pause_hold(context, context->own);
    outcome_t outcome = interrupt(context, context->own);
    if (outcome) {
        return outcome;
    }
    context->visit.start_deaf_ticks = int_max(0, context->visit.start_deaf_ticks - 1);
    visit_play(context);
    return context->match.status.finished ? play_finish(context) : OUTCOME_STAY;
}

// A message at the bottom edge.
typedef struct {
    char text[48]; // empty for none
    int seat;      // whose badge goes with it, or -1
    float progress;
} ticker_t;

// Now and then, and not for long, so that it never nags a player who is alone.
static void invite(const context_t *context, ticker_t *ticker) {
    enum { EVERY_TICKS = 20 * SECOND, FOR_TICKS = 3 * SECOND };
    int empty = context->plugged_seats & ~context->match.seated;
    int fallen = empty & context->match.entered;
    bool due = context->age % EVERY_TICKS >= EVERY_TICKS - FOR_TICKS;
    if (!empty || !match_open(&context->match) || !(fallen || due)) {
        return;
    }
    ticker->seat = __builtin_ctz((unsigned)(fallen ? fallen : empty));
    bool paid = credits_spare(context);
    snprintf(ticker->text, sizeof ticker->text, paid ? "PRESS %s TO JOIN" : "%s TO JOIN",
             paid ? screen_keys(context, ticker->seat).buttons[0]
                  : credits_invitation(context).text);
}

static ticker_t choose_ticker(const context_t *context) {
    const play_t *own = context->own;
    if (own->longest > PAUSE_HOLD_TICKS / 4) {
        return (ticker_t){"KEEP HOLDING TO PAUSE", -1, (float)own->longest / PAUSE_HOLD_TICKS};
    }
    ticker_t ticker = {.seat = -1};
    if (context->visit.coin_glow) {
        snprintf(ticker.text, sizeof ticker.text, "%s", credits_note(context).text);
    } else {
        invite(context, &ticker);
    }
    return ticker;
}

static void draw_ticker(const ui_t *ui, const ticker_t *ticker) {
    int badge = ticker->seat >= 0 ? 2 * BADGE_RADIUS + 2 : 0;
    int width = ui_text_width(ui, (text_style_t){0}, ticker->text) + 12;
    rect_t strip = {(ui->width - width + badge) / 2, ui->height - 18, width, UI_ROW};
    ui_box(ui, strip, 4, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_line(ui, strip, strip.y + 3, (text_style_t){.colour = COLOUR_YELLOW}, ticker->text);
    if (badge) {
        ui_badge(ui, vec2((float)strip.x - (float)badge / 2, ui_centre(strip).y), 1, ticker->seat);
    }
    if (ticker->progress > 0) {
        ui_bar(ui, (rect_t){ui->width / 2 - 40, ui->height - 25, 80, 6}, ticker->progress,
               COLOUR_YELLOW);
    }
}

static void draw_play(context_t *context, const ui_t *ui) {
    bool asking = context->time_left <= STILL_THERE_TICKS;
    ticker_t ticker = choose_ticker(context);
    bool ticking = !asking && ticker.text[0];
    match_draw(&context->match, ui, ticking ? MATCH_UNDER_TICKER : MATCH_WHOLE);
    if (asking) {
        char text[32];
        snprintf(text, sizeof text, "STILL THERE? %d", (context->time_left + SECOND - 1) / SECOND);
        rect_t card = {ui->width / 2 - 104, ui->height * 2 / 3 - 8, 208, 42};
        ui_card(ui, card, COLOUR_ORANGE);
        ui_line(ui, card, card.y + 8, ui_heading(2), text);
        ui_line(ui, card, card.y + 27, (text_style_t){0}, "Move to play on");
    } else if (ticking) {
        draw_ticker(ui, &ticker);
    }
}

const screen_t screen_play = {"play",    ZONE_GAME,     45, tick_play, play_abandon,
                              draw_play, sizeof(play_t)};

// ---- A controller is out

static outcome_t tick_unplugged(context_t *context) {
    if (keys_press(&context->keys, context->match.seated).start ||
        keys_press(&context->keys, context->age > SECOND ? context->match.seated : 0).choose) {
        context->match.excused |= missing(context);
    }
    return missing(context) ? OUTCOME_STAY : OUTCOME_DONE;
}

static void draw_unplugged(context_t *context, const ui_t *ui) {
    enum { PITCH = 40 };
    int seats = missing(context);
    match_draw(&context->match, ui, MATCH_BARE);
    rect_t inside = ui_dialog(ui, 220, 112, COLOUR_ORANGE);
    ui_line(ui, inside, inside.y + 2, ui_headline(2), "UNPLUGGED!");
    vec2_t at = vec2(ui_centre(inside).x - (float)(count_seats(seats) - 1) * PITCH / 2,
                     (float)inside.y + 43 + 2 * ui_wave(ui, 60));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(seats, seat)) {
            ui_badge(ui, at, 2, seat);
            at.x += PITCH;
        }
    }
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 72, inside.width,
                 (text_style_t){.align = TEXT_CENTRE},
                 "Plug the controller back in.\nYour game is waiting.");
    ui_timer(ui, context->time_left);
    ui_footer(ui, context->match.seated & ~seats ? "PLAY WITHOUT IT" : NULL, NULL, NULL);
}

// Shorter than the time for which the panel holds a lost seat, or play would resume by itself.
const screen_t screen_unplugged = {"unplugged",    ZONE_GAME,    99,
                                   tick_unplugged, play_abandon, draw_unplugged};

// ---- Three, two, one

static outcome_t tick_resume(context_t *context) {
    outcome_t outcome = interrupt(context, &(play_t){0});
    if (!outcome && context->age >= BEATS * BEAT_TICKS) {
        screen_cue(context, CUE_GO);
        return OUTCOME_DONE;
    }
    if (!outcome && context->age % BEAT_TICKS == 1) {
        screen_cue(context, CUE_COUNT_DOWN);
    }
    return outcome;
}

static void draw_resume(context_t *context, const ui_t *ui) {
    match_draw(&context->match, ui, MATCH_BARE);
    vec2_t centre = vec2((float)ui->width / 2, (float)ui->height / 3);
    float radius = 26 * ease_pop((float)(context->age % BEAT_TICKS + 6) / 16);
    ui_disc(ui, centre, radius + 2, COLOUR_CREAM);
    ui_disc(ui, centre, radius, COLOUR_INK);
    text_style_t style = ui_headline(4);
    style.align = TEXT_CENTRE;
    ui_text(ui, ui->width / 2, ui->height / 3 - 2 * TEXT_HEIGHT, style, "%d",
            int_max(1, BEATS - context->age / BEAT_TICKS));
}

const screen_t screen_resume = {"resume", ZONE_GAME, 5, tick_resume, play_abandon, draw_resume};
