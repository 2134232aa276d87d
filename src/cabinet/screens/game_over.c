// The end of a game: each player's result and, after any initials, the table.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/table.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"

#include <stdio.h>

// Players are still hammering buttons as a game ends.
enum { DEAF_TICKS = SECOND };

// ---- Game over

static void enter_game_over(context_t *context) {
    screen_cue(context, results_earners(&context->visit.results) ? CUE_FANFARE : CUE_GAME_OVER);
}

static outcome_t tick_game_over(context_t *context) {
    bool pressed = keys_press(&context->keys, context->match.entered).choose;
    return context->time_left == 1 || (context->age > DEAF_TICKS && pressed) ? OUTCOME_DONE
                                                                             : OUTCOME_STAY;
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

static void draw_result(const context_t *context, const ui_t *ui, rect_t row, int seat) {
    const results_t *results = &context->visit.results;
    int32_t score = results->match.scores[seat];
    score_unit_t unit = pick_mode(context->match.pick)->unit;
    char praise[48] = "";
    if (results->places[seat] >= 0) {
        snprintf(praise, sizeof praise, TEXT_STAR " %s",
                 text_place(results->places[seat] + 1).text);
    }
    ui_box(ui, row, 4, COLOUR_INK);
    ui_badge(ui, vec2((float)row.x + 13, ui_centre(row).y), 1, seat);
    int middle = row.y + row.height / 2;
    int right = row.x + row.width - 5;
    text_style_t style = {.colour = COLOUR_YELLOW, .align = TEXT_RIGHT};
    int taken =
        ui_text(ui, right, middle - (results->lap_records[seat] ? 9 : 4), style, "%s", praise);
    if (results->lap_records[seat]) {
        style.colour = COLOUR_LIME;
        taken = ui_text(ui, right, middle + (praise[0] ? 2 : -4), style, "BEST LAP");
    }
    style = (text_style_t){.scale = 2, .max_width = row.width - 36 - taken};
    ui_text(ui, row.x + 27, middle - TEXT_HEIGHT, style, "%s",
            score > 0 || unit == SCORE_POINTS ? ui_score(unit, score).text : "NO TIME");
}

static void draw_game_over(context_t *context, const ui_t *ui) {
    enum { HEADING = 28, PITCH = 26 };
    int players = context->match.entered;
    match_draw(&context->match, ui, MATCH_BARE);
    rect_t inside = ui_dialog(ui, 230, 14 + HEADING + count_seats(players) * PITCH, COLOUR_CREAM);
    ui_line(ui, inside, inside.y + 4, ui_headline(2),
            results_earners(&context->visit.results) ? "WELL PLAYED!" : "GAME OVER");
    rect_t row = {inside.x, inside.y + HEADING, inside.width, PITCH - 2};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(players, seat)) {
            draw_result(context, ui, row, seat);
            row.y += PITCH;
        }
    }
    if (results_earners(&context->visit.results)) {
        draw_confetti(ui);
    }
}

const screen_t screen_game_over = {
    "game-over", ZONE_RESULTS, 5, tick_game_over, NULL, draw_game_over, .enter = enter_game_over};

// ---- The table

static outcome_t tick_table(context_t *context) {
    press_t press = keys_press(&context->keys, KEYS_ALL_SEATS);
    if (context->input.coins) {
        screen_restart_timer(context);
    }
    if (context->age <= DEAF_TICKS) {
        return OUTCOME_STAY;
    }
    if (press.choose && credits_spare(context) && lobby_welcome(context)) {
        return OUTCOME_JOINED;
    }
    return press.choose || press.back ? OUTCOME_BACK : OUTCOME_STAY;
}

static void draw_table(context_t *context, const ui_t *ui) {
    int seats[SCORES_PLACES];
    for (int place = 0; place < SCORES_PLACES; place++) {
        seats[place] = -1;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            seats[place] = context->visit.results.places[seat] == place ? seat : seats[place];
        }
    }
    table_draw(context, ui, context->match.pick, &context->visit.results.match.key, seats);
    ui_timer(ui, context->time_left);
    ui_footer(ui, credits_spare(context) ? "AGAIN" : NULL, "DONE", credits_note(context).text);
}

const screen_t screen_table = {"table", ZONE_RESULTS, 12,           tick_table,
                               NULL,    draw_table,   .music = true};
