// The end of a game: who won, each player's result and, after any initials, the table.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/rematch.h"
#include "cabinet/screens/table.h"
#include "cabinet/ui/prizes.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"

// Players are still hammering buttons as a game ends.
enum { DEAF_TICKS = SECOND };

// ---- Game over

static bool is_contest(const context_t *context) {
    return context->visit.results.match.ranking.count > 1;
}

static bool is_cause_to_cheer(const context_t *context) {
    const results_t *results = &context->visit.results;
    return is_contest(context) ? results->match.ranking.winners : results_earners(results);
}

static void enter_game_over(context_t *context) {
    screen_cue(context, is_cause_to_cheer(context) ? CUE_FANFARE : CUE_GAME_OVER);
    if (!is_contest(context)) {
        context->time_left /= 2;
    }
}

static outcome_t leave_game_over(context_t *context) {
    (void)context;
    return OUTCOME_DONE;
}

static outcome_t tick_game_over(context_t *context) {
    results_t *results = &context->visit.results;
    if (!is_contest(context)) {
        bool pressed = keys_press(&context->keys, results->match.seats).choose;
        return context->age > DEAF_TICKS && pressed ? OUTCOME_DONE : OUTCOME_STAY;
    }
    outcome_t outcome = rematch_tick(context->own, context, results->match.seats);
    if (outcome != OUTCOME_REMATCH) {
        return outcome;
    }
    if (!visit_start_rematch(context)) {
        context->visit.seats = 0;
        return OUTCOME_DONE;
    }
    return OUTCOME_REMATCH;
}

static void draw_result(const context_t *context, const ui_t *ui, rect_t row, int seat) {
    enum { TALLY_WIDTH = 34 };
    const results_t *results = &context->visit.results;
    int32_t score = results->match.scores[seat];
    score_unit_t unit = pick_mode(results->match.pick)->unit;
    bool won = has_seat(results->match.ranking.winners, seat);
    if (won) {
        ui_box(ui, rect_inset(row, -1), 5, COLOUR_YELLOW);
    }
    ui_box(ui, row, 4, won ? colour_darken(badge_colour(seat), 0.6f) : COLOUR_INK);
    ui_badge(ui, vec2((float)row.x + 13, ui_centre(row).y + (won ? ui_wave(ui, 30) : 0)), 1, seat);
    int middle = row.y + row.height / 2;
    if (is_contest(context)) {
        row.width -= TALLY_WIDTH;
        rect_t box = {row.x + row.width, row.y + 3, TALLY_WIDTH - 3, row.height - 6};
        int wins = context->tally.wins[seat] - (won && ui->age < SECOND * 0.7f);
        ui_box(ui, box, 3, COLOUR_NIGHT);
        prizes_cup(ui, vec2((float)box.x + 8, (float)middle + 7), 0.38f);
        ui_line(ui, (rect_t){box.x + 15, 0, box.width - 15}, middle - 3,
                (text_style_t){.colour = wins ? COLOUR_YELLOW : COLOUR_MIST, .bold = true},
                text_number(wins).text);
    }
    int place = results_place(results, seat);
    const char *praise = place < 0 ? "" : place ? "TOP TEN" : "RECORD";
    int right = row.x + row.width - 5;
    text_style_t style = {.colour = COLOUR_YELLOW, .align = TEXT_RIGHT};
    int taken =
        ui_text(ui, right, middle - (results_has_lap(results, seat) ? 9 : 4), style, "%s", praise);
    if (results_has_lap(results, seat)) {
        style.colour = COLOUR_LIME;
        taken = ui_text(ui, right, middle + (praise[0] ? 2 : -4), style, "BEST LAP");
    }
    style = (text_style_t){.scale = 2, .max_width = row.width - 36 - taken};
    text_short_t text =
        score > 0 || unit == SCORE_POINTS ? ui_score(unit, score) : (text_short_t){"NO TIME"};
    if (!is_contest(context) || !results->match.placed || unit != SCORE_QUICKEST) {
        ui_text(ui, row.x + 27, middle - TEXT_HEIGHT, style, "%s", text.text);
        return;
    }
    // The first over the line need not have the best time, which is a mean lap.
    taken = 5 + ui_text(ui, row.x + 27, middle - TEXT_HEIGHT, style, "%s",
                        text_place(results->match.ranking.ranks[seat] + 1).text);
    if (taken + ui_text_width(ui, (text_style_t){0}, text.text) <= style.max_width) {
        ui_text(ui, row.x + 27 + taken, middle - 3, (text_style_t){.colour = COLOUR_MIST}, "%s",
                text.text);
    }
}

static void draw_game_over(context_t *context, const ui_t *ui) {
    enum { HEADING = 28, PITCH = 26 };
    const results_t *results = &context->visit.results;
    const ranking_t *ranking = &results->match.ranking;
    bool contest = is_contest(context);
    int heading = contest ? HEADING + 6 : HEADING;
    match_draw(&context->match, ui, MATCH_BARE);
    colour_t rim =
        count_seats(ranking->winners) == 1 ? badge_colour(ranking->order[0]) : COLOUR_CREAM;
    rect_t inside = ui_dialog(ui, contest ? 260 : 230, 14 + heading + ranking->count * PITCH, rim);
    ui_line(ui, inside, inside.y + (contest ? 1 : 4), ui_headline(2),
            contest                    ? prizes_verdict(ranking->winners).text
            : results_earners(results) ? "WELL PLAYED!"
                                       : "GAME OVER");
    for (int place = 0; place < ranking->count; place++) {
        draw_result(context, ui,
                    (rect_t){inside.x, inside.y + heading + place * PITCH, inside.width, PITCH - 3},
                    ranking->order[place]);
    }
    if (is_cause_to_cheer(context)) {
        prizes_confetti(ui);
    }
    if (contest) {
        ui_text(ui, inside.x + inside.width - 2, inside.y + heading - TEXT_LINE,
                (text_style_t){.colour = COLOUR_MIST, .align = TEXT_RIGHT}, "WINS SO FAR");
        rematch_draw_footer(context, ui, results->match.seats,
                            results_earners(results) ? "SIGN" : "NEXT");
    }
}

const screen_t screen_game_over = {"game-over",
                                   ZONE_RESULTS,
                                   10,
                                   tick_game_over,
                                   leave_game_over,
                                   draw_game_over,
                                   sizeof(rematch_t),
                                   .enter = enter_game_over};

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
            seats[place] =
                results_place(&context->visit.results, seat) == place ? seat : seats[place];
        }
    }
    table_draw(context, ui, context->match.pick, &context->visit.results.match.key, seats);
    ui_timer(ui, context->time_left);
    ui_footer(ui, credits_spare(context) ? "AGAIN" : NULL, "DONE", credits_note(context).text);
}

const screen_t screen_table = {"table", ZONE_RESULTS, 12,           tick_table,
                               NULL,    draw_table,   .music = true};
