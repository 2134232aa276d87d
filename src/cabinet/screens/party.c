// A Party's standings between rounds, its podium, and the page of attract mode that tells of it.
#include "cabinet/screens/attract.h"
#include "cabinet/screens/rematch.h"
#include "cabinet/ui/prizes.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "math/ease.h"

#include <stdio.h>

// ---- Standings

enum {
    COUNT_FROM = SECOND * 2 / 3,
    COUNT_TICKS = SECOND,
    SORT_TICKS = SECOND / 3,
    READ_TICKS = 3 * SECOND
};

static bool is_over(const context_t *context) {
    return context->visit.party.played >= context->visit.party.count;
}

static outcome_t leave_standings(context_t *context) {
    return is_over(context) ? OUTCOME_GAME_OVER : OUTCOME_TIME_UP;
}

static outcome_t tick_standings(context_t *context) {
    int counted = context->age - COUNT_FROM;
    if (counted >= 0 && counted < COUNT_TICKS && counted % 10 == 0) {
        screen_cue(context, CUE_PICK_UP);
    }
    bool pressed = keys_press(&context->keys, context->visit.party.seats).choose;
    return pressed && context->age > READ_TICKS ? leave_standings(context) : OUTCOME_STAY;
}

static float row_of(const ranking_t *ranking, int seat) {
    int row = 0;
    while (ranking->order[row] != seat) {
        row++;
    }
    return (float)row;
}

// The bar grows by the round's points, which are written at its end.
static void draw_standing(const party_t *party, const ui_t *ui, rect_t row, int seat, int most) {
    enum { BADGE = 28, TOTAL = 34, GAIN = 24 };
    float counted = float_clamp((ui->age - COUNT_FROM) / COUNT_TICKS, 0, 1);
    float before = (float)(party->points[seat] - party->gained[seat]);
    float points = before + counted * (float)party->gained[seat];
    float pitch = (float)(row.width - BADGE - TOTAL - GAIN - 6) / (float)most;
    int middle = row.y + row.height / 2;
    ui_card(ui, row, badge_colour(seat));
    ui_badge(ui, vec2((float)row.x + 15, (float)middle), 1, seat);
    rect_t bar = {row.x + BADGE, middle - 6, 6 + float_round(points * pitch), 12};
    ui_box(ui, bar, 3, colour_lighten(badge_colour(seat), 0.55f));
    if (party->gained[seat]) {
        ui_text(ui, bar.x + bar.width + 3, middle - 4, (text_style_t){.bold = true}, "+%d",
                party->gained[seat]);
    }
    bar.width = 6 + float_round(before * pitch);
    ui_box(ui, bar, 3, badge_colour(seat));
    ui_text(ui, row.x + row.width - 7, middle - TEXT_HEIGHT,
            (text_style_t){2, COLOUR_YELLOW, .align = TEXT_RIGHT}, "%d", float_round(points));
}

static void draw_standings(context_t *context, const ui_t *ui) {
    enum { WIDEST = 320, LOOSEST = 40, WORDS = 16, SHORTEST_SCALE = 15 };
    const party_t *party = &context->visit.party;
    int32_t earlier[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        earlier[seat] = party->points[seat] - party->gained[seat];
    }
    ranking_t before = ranking_make(party->seats, earlier);
    ranking_t now = ranking_make(party->seats, party->points);
    int pitch = int_min(LOOSEST, (ui->body.height - 2 * WORDS) / now.count);
    rect_t list = ui_middle(ui->body, WIDEST, now.count * pitch + 2 * WORDS);
    ui_backdrop(ui, COLOUR_PINK);
    ui_line(ui, list, list.y + 2, (text_style_t){.bold = true, .outline = true},
            prizes_verdict(ranking_make(party->seats, party->gained).winners).text);
    float sorted = ease_smoothstep((ui->age - COUNT_FROM - COUNT_TICKS) / SORT_TICKS);
    for (int place = now.count - 1; place >= 0; place--) {
        int seat = now.order[place];
        float row = float_lerp(row_of(&before, seat), (float)place, sorted);
        draw_standing(
            party, ui,
            (rect_t){list.x,
                     list.y + WORDS + float_round(row * (float)pitch) + ui_arrival(ui, place),
                     list.width, pitch - 4},
            seat, int_max(SHORTEST_SCALE, party->points[now.order[0]]));
    }
    char text[96];
    if (!is_over(context)) {
        pick_t next = visit_next(&context->visit);
        snprintf(text, sizeof text,
                 party->played + 1 == party->count ? "Last round: points count double!"
                                                   : "Next: %s " TEXT_DOT " %s",
                 next.game->title, pick_mode(next)->title);
        ui_line(ui, list, list.y + list.height - TEXT_LINE,
                (text_style_t){.colour = COLOUR_YELLOW, .outline = true}, text);
    }
    snprintf(text, sizeof text, "ROUND %d OF %d", party->played, PARTY_ROUNDS);
    ui_header(ui, text);
    ui_timer(ui, context->time_left);
    ui_footer(ui, context->age > READ_TICKS ? "NEXT" : NULL, NULL, credits_note(context).text);
}

const screen_t screen_standings = {"standings",    ZONE_RESULTS, 6, tick_standings, leave_standings,
                                   draw_standings, .music = true};

// ---- Podium

// The steps rise from the last place to the first. Each bears its place and, given `points`, those.
static void draw_steps(const ui_t *ui, rect_t area, const ranking_t *ranking,
                       const int32_t *points) {
    enum { LOWEST = 31, WIDEST = 76, RISE_TICKS = 14 };
    static const int columns[SEAT_COUNT] = {1, 0, 2, 3};
    static const colour_t metals[SEAT_COUNT] = {COLOUR_YELLOW, COLOUR_CREAM, COLOUR_ORANGE,
                                                COLOUR_MIST};
    int width = int_min(WIDEST, area.width / ranking->count);
    int scale = area.height >= 138 && width >= 44 ? 2 : 1;
    float radius = (float)(scale * BADGE_RADIUS), cup = 0.55f * (float)scale;
    int rise =
        int_clamp((area.height - LOWEST - float_round(2 * radius + 34 * cup) - 10) / 3, 0, 26);
    area = ui_middle(area, ranking->count * width,
                     LOWEST + 3 * rise + float_round(2 * radius + 34 * cup) + 10);
    for (int place = 0; place < ranking->count; place++) {
        int seat = ranking->order[place], rank = ranking->ranks[seat];
        float age = ui->age - (float)((ranking->count - 1 - place) * RISE_TICKS);
        int height = LOWEST + float_round((float)((3 - rank) * rise) * ease_pop(age / 24));
        rect_t step = {area.x + columns[place] * width + 1, area.y + area.height - height,
                       width - 2, height};
        bool won = has_seat(ranking->winners, seat);
        float hop = won ? 4 * float_abs(ui_wave(ui, 60)) : 0;
        vec2_t at = vec2(ui_centre(step).x, (float)step.y - radius - 1 - hop);
        if (won) {
            draw_light(ui->canvas, vec2_scale(vec2(at.x, at.y - radius), (float)ui->unit),
                       3.5f * radius * (float)ui->unit, colour_darken(COLOUR_ORANGE, 0.5f));
            prizes_cup(ui, vec2(at.x, at.y - radius - 1), cup * ease_pop((age - 20) / 20));
        }
        ui_card(ui, step, metals[rank]);
        ui_box(ui, rect_inset(step, 3), 3, colour_darken(badge_colour(seat), 0.6f));
        ui_badge(ui, at, scale, seat);
        ui_line(ui, rect_inset(step, 3), step.y + 6,
                (text_style_t){points ? 1 + (height > 44) : 2, metals[rank], .bold = true},
                text_place(rank + 1).text);
        if (points) {
            char text[16];
            snprintf(text, sizeof text, "%d PTS", points[seat]);
            ui_line(ui, step, step.y + height - 12, (text_style_t){0}, text);
        }
    }
}

typedef struct {
    rematch_t rematch;
    party_t party; // the visit's is over, so that the players may pay for another
    ranking_t ranking;
} podium_t;

static void enter_podium(context_t *context) {
    podium_t *own = context->own;
    *own = (podium_t){.party = context->visit.party,
                      .ranking =
                          ranking_make(context->visit.party.seats, context->visit.party.points)};
    context->visit.party = (party_t){0};
    tally_add(&context->tally, own->ranking.winners);
    screen_cue(context, CUE_FANFARE);
}

static outcome_t tick_podium(context_t *context) {
    podium_t *own = context->own;
    outcome_t outcome = rematch_tick(&own->rematch, context, own->party.seats);
    if (outcome == OUTCOME_REMATCH) {
        context->visit.party = party_plan(&context->catalogue, &context->rng);
        context->visit.eager = true;
    }
    return outcome == OUTCOME_DONE ? OUTCOME_BACK : outcome;
}

static void draw_wins(const context_t *context, const ui_t *ui, rect_t strip, int seats) {
    enum { LABEL = 38, PITCH = 35 };
    strip = ui_middle(strip, LABEL + count_seats(seats) * PITCH, strip.height);
    int y = strip.y + (strip.height - TEXT_HEIGHT) / 2;
    ui_box(ui, strip, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_text(ui, strip.x + 6, y, (text_style_t){.colour = COLOUR_MIST}, "WINS");
    for (int seat = 0, x = strip.x + LABEL; seat < SEAT_COUNT; seat++) {
        if (has_seat(seats, seat)) {
            ui_badge(ui, vec2((float)x + BADGE_RADIUS, ui_centre(strip).y), 1, seat);
            ui_text(ui, x + 2 * BADGE_RADIUS + 3, y, (text_style_t){.colour = COLOUR_YELLOW}, "%d",
                    context->tally.wins[seat]);
            x += PITCH;
        }
    }
}

static void draw_podium(context_t *context, const ui_t *ui) {
    enum { STRIP = 22, TALLEST = 220 };
    const podium_t *own = context->own;
    rect_t area = ui_middle(ui->body, ui->body.width, TALLEST);
    area.height -= STRIP + 5;
    ui_backdrop(ui, COLOUR_PINK);
    ui_t showers = *ui;
    showers.age = (float)(float_floor(ui->age) % (5 * SECOND));
    prizes_confetti(&showers);
    draw_steps(ui, area, &own->ranking, own->party.points);
    draw_wins(context, ui, (rect_t){area.x, area.y + area.height + 5, area.width, STRIP},
              own->party.seats);
    ui_header(ui, prizes_verdict(own->ranking.winners).text);
    ui_timer(ui, context->time_left);
    rematch_draw_footer(context, ui, own->party.seats, "DONE");
}

const screen_t screen_podium = {
    "podium",         ZONE_RESULTS,          20,           tick_podium, NULL, draw_podium,
    sizeof(podium_t), .enter = enter_podium, .music = true};

// ---- In attract mode, after the last of the games

static bool is_not_its_turn(const context_t *context) {
    const game_t *games[GAMES_MAX] = {0};
    int count = catalogue_offered_games(&context->catalogue, games);
    return !party_on_offer(&context->catalogue) || games[count - 1] != context->attract.shown.game;
}

static void draw_advert(context_t *context, const ui_t *ui) {
    enum { WORDS = 38, TALLEST = 230, WIDEST = 300 };
    int32_t merits[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        merits[seat] = (seat + context->attract.round) % SEAT_COUNT;
    }
    ranking_t ranking = ranking_make(KEYS_ALL_SEATS, merits);
    rect_t area = ui_middle(ui->body, WIDEST, TALLEST);
    area.height -= WORDS + 5;
    rect_t words = {area.x, area.y + area.height + 5, area.width, WORDS};
    ui_backdrop(ui, COLOUR_PINK);
    prizes_confetti(ui);
    draw_steps(ui, area, &ranking, NULL);
    ui_box(ui, words, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    ui_words(ui, rect_inset(words, 4), (text_style_t){0}, "Bring your friends!\n" PARTY_BLURB);
    ui_header(ui, "PARTY");
    attract_draw_footer(context, ui, true);
}

const screen_t screen_party_advert = {
    "party-advert",          ZONE_ATTRACT, 6, attract_tick, NULL, draw_advert,
    .skip = is_not_its_turn, .music = true};
