// The end of a game: each player's result and, after any initials, the table.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/table.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "cabinet/visit/results.h"
#include "gfx/badge.h"

#include <stdio.h>

// Players are still hammering buttons as a game ends.
enum { DEAF_TICKS = SECOND };

// ---- Game over

static void enter_game_over(cabinet_t *cabinet) {
    cabinet_cue(cabinet, results_winners(cabinet) ? CUE_FANFARE : CUE_GAME_OVER);
}

static void leave_game_over(cabinet_t *cabinet) {
    cabinet_wipe_to(cabinet, results_winners(cabinet) ? &screen_initials : &screen_table);
}

static void tick_game_over(cabinet_t *cabinet) {
    if (cabinet->age > DEAF_TICKS && keys_press(&cabinet->keys, cabinet->match.entered).choose) {
        leave_game_over(cabinet);
    }
}

static void draw_confetti(const ui_t *ui) {
    enum { PIECES = 90 };
    rng_t rng = rng_seed(3, 0);
    for (int piece = 0; piece < PIECES; piece++) {
        int x = rng_below(&rng, ui->width);
        float start = rng_range(&rng, 0, (float)ui->height);
        float fall = rng_range(&rng, 0.7f, 1.6f) * ui->age * (float)ui->height / 240;
        float flutter = ui_wave(ui, 40 + piece % 4 * 10);
        rect_t paper = {x + float_round(4 * flutter), float_round(fall - start - 4), 3,
                        2 + (flutter > 0)};
        ui_fill(ui, paper, colour_wheel((float)piece / 7));
    }
}

static void draw_result(const cabinet_t *cabinet, const ui_t *ui, rect_t row, int seat) {
    const result_t *result = &cabinet->party.results[seat];
    score_unit_t unit = pick_mode(cabinet, cabinet->match.pick)->unit;
    char praise[48] = "";
    if (result->place >= 0) {
        snprintf(praise, sizeof praise, TEXT_STAR " %s", text_place(result->place + 1).text);
    }
    ui_box(ui, row, 4, COLOUR_INK);
    ui_badge(ui, vec2((float)row.x + 13, ui_centre(row).y), 1, seat);
    int middle = row.y + row.height / 2;
    int right = row.x + row.width - 5;
    text_style_t style = {.colour = COLOUR_YELLOW, .align = TEXT_RIGHT};
    int taken = ui_text(ui, right, middle - (result->lap_records ? 9 : 4), style, "%s", praise);
    if (result->lap_records) {
        style.colour = COLOUR_LIME;
        taken = ui_text(ui, right, middle + (praise[0] ? 2 : -4), style, "BEST LAP");
    }
    style = (text_style_t){.scale = 2, .max_width = row.width - 36 - taken};
    ui_text(ui, row.x + 27, middle - TEXT_HEIGHT, style, "%s",
            result->score > 0 || unit == SCORE_POINTS ? ui_score(unit, result->score).text
                                                      : "NO TIME");
}

static void draw_game_over(cabinet_t *cabinet, const ui_t *ui) {
    enum { HEADING = 28, PITCH = 26 };
    int players = cabinet->match.entered;
    match_draw(cabinet, ui, MATCH_BARE);
    rect_t inside = ui_dialog(ui, 230, 14 + HEADING + count_seats(players) * PITCH, COLOUR_CREAM);
    ui_line(ui, inside, inside.y + 4, ui_headline(2),
            results_winners(cabinet) ? "WELL PLAYED!" : "GAME OVER");
    rect_t row = {inside.x, inside.y + HEADING, inside.width, PITCH - 2};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(players, seat)) {
            draw_result(cabinet, ui, row, seat);
            row.y += PITCH;
        }
    }
    if (results_winners(cabinet)) {
        draw_confetti(ui);
    }
}

const screen_t screen_game_over = {
    "game-over", ZONE_RESULTS, 5, enter_game_over, tick_game_over, leave_game_over, draw_game_over};

// ---- The table

static void tick_table(cabinet_t *cabinet) {
    press_t press = keys_press(&cabinet->keys, KEYS_ALL_SEATS);
    if (cabinet->input.coins) {
        cabinet_restart_timer(cabinet);
    }
    if (cabinet->age <= DEAF_TICKS) {
        return;
    }
    if (press.choose && credits_spare(cabinet) && lobby_welcome(cabinet)) {
        cabinet_wipe_to(cabinet, &screen_join);
    } else if (press.choose || press.back) {
        cabinet_wipe_to(cabinet, &screen_title);
    }
}

static void draw_table(cabinet_t *cabinet, const ui_t *ui) {
    int seats[SCORES_PLACES];
    for (int place = 0; place < SCORES_PLACES; place++) {
        seats[place] = -1;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            seats[place] = cabinet->party.results[seat].place == place ? seat : seats[place];
        }
    }
    table_draw(cabinet, ui, cabinet->match.pick, &cabinet->match.key, seats);
    ui_timer(ui, cabinet->time_left);
    ui_footer(ui, credits_spare(cabinet) ? "AGAIN" : NULL, "DONE", credits_note(cabinet).text);
}

const screen_t screen_table = {"table", ZONE_RESULTS, 12, NULL, tick_table, NULL, draw_table};
