// A game in progress, and the ways in which it stands still.
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "math/ease.h"

#include <stdio.h>

enum {
    STILL_THERE_TICKS = 10 * SECOND,
    PAUSE_HOLD_TICKS = 2 * SECOND,
    BEAT_TICKS = SECOND / 2,
    BEATS = 3,
};

// The players whose controllers are out.
static int missing(const cabinet_t *cabinet) {
    return cabinet->input.lost & cabinet->match.seated & ~cabinet->match.excused;
}

// A panel with no START pauses by holding A and B. Players who hold both in play are steering.
static void follow_pause_hold(cabinet_t *cabinet) {
    enum { BUTTONS = BUTTON_A | BUTTON_B };
    bool holding = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const seat_keys_t *keys = &cabinet->keys.seats[seat];
        holding |= has_seat(cabinet->match.seated, seat) && (keys->buttons & BUTTONS) == BUTTONS &&
                   !keys->x && !keys->y;
    }
    cabinet->phase = holding ? cabinet->phase + 1 : 0;
}

static bool wants_pause(const cabinet_t *cabinet) {
    return cabinet->input.pause || cabinet->phase >= PAUSE_HOLD_TICKS ||
           keys_press(&cabinet->keys, cabinet->match.seated).start;
}

// True if play has had to stop.
static bool interrupt(cabinet_t *cabinet) {
    cabinet->match.excused &= cabinet->input.lost;
    if (missing(cabinet)) {
        cabinet_cue(cabinet, CUE_WARNING);
        cabinet_show(cabinet, &screen_unplugged);
        return true;
    }
    if (wants_pause(cabinet)) {
        cabinet_cue(cabinet, CUE_BACK);
        cabinet_show(cabinet, &screen_pause);
        return true;
    }
    return false;
}

static void finish(cabinet_t *cabinet) {
    match_end(cabinet);
    cabinet_show(cabinet, &screen_game_over);
}

// ---- Play

static void tick_play(cabinet_t *cabinet) {
    follow_pause_hold(cabinet);
    if (interrupt(cabinet)) {
        return;
    }
    match_tick(cabinet);
    if (cabinet->match.status.finished) {
        finish(cabinet);
    }
}

// A message at the bottom edge.
typedef struct {
    char text[48]; // empty for none
    int seat;      // whose badge goes with it, or -1
    float progress;
} ticker_t;

// Now and then, and not for long, so that it never nags a player who is alone.
static void invite(const cabinet_t *cabinet, ticker_t *ticker) {
    enum { EVERY_TICKS = 20 * SECOND, FOR_TICKS = 3 * SECOND };
    int empty = cabinet->plugged_seats & ~cabinet->match.seated;
    int fallen = empty & cabinet->match.entered;
    bool due = cabinet->age % EVERY_TICKS >= EVERY_TICKS - FOR_TICKS;
    if (!empty || !match_open(cabinet) || !(fallen || due)) {
        return;
    }
    snprintf(ticker->text, sizeof ticker->text, "%s TO JOIN",
             credits_spare(cabinet) ? "PRESS A" : credits_invitation(cabinet).text);
    ticker->seat = __builtin_ctz((unsigned)(fallen ? fallen : empty));
}

static ticker_t choose_ticker(const cabinet_t *cabinet) {
    if (cabinet->phase > PAUSE_HOLD_TICKS / 4) {
        return (ticker_t){"KEEP HOLDING TO PAUSE", -1, (float)cabinet->phase / PAUSE_HOLD_TICKS};
    }
    ticker_t ticker = {.seat = -1};
    if (cabinet->coin_glow) {
        snprintf(ticker.text, sizeof ticker.text, "%s", credits_note(cabinet).text);
    } else {
        invite(cabinet, &ticker);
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

static void draw_play(cabinet_t *cabinet, const ui_t *ui) {
    bool asking = cabinet->time_left <= STILL_THERE_TICKS;
    ticker_t ticker = choose_ticker(cabinet);
    bool ticking = !asking && ticker.text[0];
    match_draw(cabinet, ui, ticking ? MATCH_UNDER_TICKER : MATCH_WHOLE);
    if (asking) {
        char text[32];
        snprintf(text, sizeof text, "STILL THERE? %d", (cabinet->time_left + SECOND - 1) / SECOND);
        ui_line(ui, ui->body, ui->height * 2 / 3, ui_headline(2), text);
    } else if (ticking) {
        draw_ticker(ui, &ticker);
    }
}

const screen_t screen_play = {"play", ZONE_GAME, 45, NULL, tick_play, NULL, draw_play};

// ---- Pause

enum { CARRY_ON, END_GAME, PAUSE_CHOICES };

static void tick_pause(cabinet_t *cabinet) {
    press_t press = keys_press(&cabinet->keys, cabinet->match.entered);
    cabinet_move_cursor(cabinet, press.repeat ? 0 : press.step, PAUSE_CHOICES);
    if (press.choose && cabinet->cursor == END_GAME) {
        finish(cabinet);
    } else if (press.choose || press.back || cabinet->input.pause) {
        cabinet_show(cabinet, &screen_resume);
    }
}

static void draw_pause(cabinet_t *cabinet, const ui_t *ui) {
    static const char *const choices[PAUSE_CHOICES] = {"CARRY ON", "END GAME"};
    match_draw(cabinet, ui, MATCH_BARE);
    rect_t inside = ui_dialog(ui, 150, 88, COLOUR_CREAM);
    ui_line(ui, inside, inside.y + 3, ui_headline(2), "PAUSED");
    for (int choice = 0; choice < PAUSE_CHOICES; choice++) {
        ui_choice(ui, (rect_t){inside.x, inside.y + 28 + 23 * choice, inside.width, 19},
                  choices[choice], choice == cabinet->cursor);
    }
    if (cabinet->time_left <= 3 * STILL_THERE_TICKS) {
        ui_timer(ui, cabinet->time_left);
    }
    ui_footer(ui, "PICK", "BACK", credits_note(cabinet).text);
}

const screen_t screen_pause = {"pause", ZONE_GAME, 180, NULL, tick_pause, NULL, draw_pause};

// ---- A controller is out

static void tick_unplugged(cabinet_t *cabinet) {
    if (keys_press(&cabinet->keys, cabinet->match.seated).start ||
        keys_press(&cabinet->keys, cabinet->age > SECOND ? cabinet->match.seated : 0).choose) {
        cabinet->match.excused |= missing(cabinet);
    }
    if (!missing(cabinet)) {
        cabinet_show(cabinet, &screen_resume);
    }
}

static void draw_unplugged(cabinet_t *cabinet, const ui_t *ui) {
    enum { PITCH = 40 };
    int seats = missing(cabinet);
    match_draw(cabinet, ui, MATCH_BARE);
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
    ui_timer(ui, cabinet->time_left);
    ui_footer(ui, cabinet->match.seated & ~seats ? "PLAY WITHOUT IT" : NULL, NULL, NULL);
}

// Shorter than the time for which the panel holds a lost seat, or play would resume by itself.
const screen_t screen_unplugged = {"unplugged", ZONE_GAME,     99, NULL, tick_unplugged,
                                   NULL,        draw_unplugged};

// ---- Three, two, one

static void tick_resume(cabinet_t *cabinet) {
    if (interrupt(cabinet)) {
        return;
    }
    if (cabinet->age >= BEATS * BEAT_TICKS) {
        cabinet_cue(cabinet, CUE_GO);
        cabinet_show(cabinet, &screen_play);
    } else if (cabinet->age % BEAT_TICKS == 1) {
        cabinet_cue(cabinet, CUE_COUNT_DOWN);
    }
}

static void draw_resume(cabinet_t *cabinet, const ui_t *ui) {
    match_draw(cabinet, ui, MATCH_BARE);
    vec2_t centre = vec2((float)ui->width / 2, (float)ui->height / 3);
    float radius = 26 * ease_pop((float)(cabinet->age % BEAT_TICKS + 6) / 16);
    ui_disc(ui, centre, radius + 2, COLOUR_CREAM);
    ui_disc(ui, centre, radius, COLOUR_INK);
    text_style_t style = ui_headline(4);
    style.align = TEXT_CENTRE;
    ui_text(ui, ui->width / 2, ui->height / 3 - 2 * TEXT_HEIGHT, style, "%d",
            int_max(1, BEATS - cabinet->age / BEAT_TICKS));
}

const screen_t screen_resume = {"resume", ZONE_GAME, 5, NULL, tick_resume, NULL, draw_resume};
