// Joining, the last look at the controls while tracks load, and the notice if they do not.
#include "cabinet/screens/lobby.h"

#include "cabinet/screens/pages.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "math/ease.h"

#include <stdio.h>

int lobby_welcome(context_t *context) {
    int before = context->visit.seats;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!has_seat(before, seat) && keys_press(&context->keys, 1 << seat).choose) {
            credits_reserve(context, seat);
        }
    }
    return context->visit.seats & ~before;
}

press_t lobby_press(context_t *context) {
    int joined = context->visit.seats;
    if (lobby_welcome(context) || context->input.coins) {
        screen_restart_timer(context);
    }
    return keys_press(&context->keys, joined);
}

void lobby_draw_frame(const context_t *context, const ui_t *ui, const char *a_does) {
    bool roomy = ui->width >= 400;
    int placed = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(context->visit.seats, seat)) {
            // Where the header leaves only its corner, they stand two by two.
            int row = roomy ? 0 : placed / 2;
            vec2_t at = roomy ? vec2(14 + 19 * (float)placed, (float)ui->header / 2 + 1)
                              : vec2(9 + 14 * (float)(placed % 2), 11 + 15 * (float)row);
            ui_badge(ui, at, 1, seat);
            placed++;
        }
    }
    ui_timer(ui, context->time_left);
    ui_footer(ui, a_does, "BACK", credits_note(context).text);
}

int lobby_settle_game(context_t *context) {
    const game_t *games[GAMES_MAX];
    pick_t *pick = &context->visit.pick;
    int place = catalogue_offered_games(&context->catalogue, games) - 1;
    while (place > 0 && games[place] != pick->game) {
        place--;
    }
    if (place >= 0) {
        int mode = games[place] == pick->game ? pick->mode : 0;
        pick->game = games[place];
        pick->mode = catalogue_playable_mode(&context->catalogue, pick->game, mode);
    }
    return int_max(0, place);
}

// ---- Join

static outcome_t leave_join(context_t *context) {
    lobby_settle_game(context);
    return screen_done(context);
}

static outcome_t tick_join(context_t *context) {
    if (lobby_press(context).choose) {
        return leave_join(context);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(context->visit.seats, seat) && keys_press(&context->keys, 1 << seat).back) {
            context->visit.seats &= ~(1 << seat);
            screen_cue(context, CUE_BACK);
        }
    }
    return context->visit.seats ? OUTCOME_STAY : OUTCOME_BACK;
}

static void draw_empty_seat(const context_t *context, const ui_t *ui, rect_t inside, int seat) {
    enum { WORDS_WIDTH = 56 };
    rect_t words = ui_middle(inside, WORDS_WIDTH, inside.height);
    ui_box(ui, inside, 3, colour_mix(COLOUR_NIGHT, COLOUR_INK, 0.6f));
    if (!has_seat(context->plugged_seats, seat)) {
        ui_words(ui, words, (text_style_t){.colour = colour_mix(COLOUR_SLATE, COLOUR_MIST, 0.5f)},
                 "PLUG IN TO JOIN");
    } else if (!credits_spare(context)) {
        ui_words(ui, words, (text_style_t){.colour = ui_blink(ui) ? COLOUR_YELLOW : COLOUR_CREAM},
                 credits_invitation(context).text);
    } else {
        vec2_t centre = ui_centre(inside);
        int scale = inside.height > 60 ? 2 : 1;
        ui_button(ui, vec2(centre.x, centre.y - 6 + 1.5f * ui_wave(ui, 40)), scale, 'A');
        ui_line(ui, inside, (int)centre.y + 6 * scale, (text_style_t){0}, "TO JOIN");
    }
}

static void draw_taken_seat(const context_t *context, const ui_t *ui, rect_t inside, int seat) {
    int since = context->clock - context->visit.joined_at[seat];
    float landed = since < 0 ? 1 : ease_pop((float)since / 20);
    int scale = int_clamp(
        (int_min(inside.width - 12, inside.height - UI_ROW) - 8) / (2 * BADGE_RADIUS), 1, 3);
    vec2_t centre = ui_centre(inside);
    // The badge follows its stick, so that players can see which is theirs.
    vec2_t lean = vec2_scale(controls_stick(context->input.seats[seat]), 4);
    ui_box(ui, inside, 3, colour_darken(badge_colour(seat), 0.6f));
    ui_badge(ui, vec2_add(lean, vec2(centre.x, centre.y - 5 - 14 * (1 - landed) + ui_wave(ui, 50))),
             scale, seat);
    ui_line(ui, inside, inside.y + inside.height - TEXT_LINE, (text_style_t){.bold = true},
            "READY!");
}

static void draw_join(context_t *context, const ui_t *ui) {
    enum { GAP = 6, TALLEST = 132, ROW_NEEDS = 300 };
    int columns = ui->body.width >= ROW_NEEDS ? SEAT_COUNT : SEAT_COUNT / 2;
    int rows = SEAT_COUNT / columns;
    rect_t grid = ui_middle(ui->body, ui->body.width, rows * (TALLEST + GAP) + UI_ROW);
    int width = (grid.width + GAP) / columns;
    int height = (grid.height - UI_ROW) / rows;
    ui_backdrop(ui, context->visit.pick.game->colour);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool joined = has_seat(context->visit.seats, seat);
        rect_t card = {grid.x + seat % columns * width,
                       grid.y + seat / columns * height + ui_arrival(ui, seat), width - GAP,
                       height - GAP};
        char name[16];
        snprintf(name, sizeof name, "PLAYER %d", seat + 1);
        ui_card(ui, card, joined ? badge_colour(seat) : COLOUR_SLATE);
        ui_line(ui, card, card.y + 6,
                (text_style_t){.colour = colour_lighten(badge_colour(seat), 0.25f), .bold = true},
                name);
        rect_t inside = {card.x + 4, card.y + 16, card.width - 8, card.height - 20};
        (joined ? draw_taken_seat : draw_empty_seat)(context, ui, inside, seat);
    }
    ui_line(ui, grid, grid.y + grid.height - TEXT_LINE + ui_arrival(ui, SEAT_COUNT),
            (text_style_t){.outline = true}, "Press A when everyone is aboard");
    ui_header(ui, "ALL ABOARD!");
    ui_timer(ui, context->time_left);
    ui_footer(ui, "GO", "BACK", credits_note(context).text);
}

const screen_t screen_join = {"join", ZONE_LOBBY, 15, tick_join, leave_join, draw_join};

// ---- Ready

typedef enum { ORDER_PENDING, READING, EAGER, STARTED } ready_phase_t;
enum { LOADING_PATIENCE = 60 * SECOND };

static outcome_t give_notice(context_t *context, const char *notice) {
    context->message.text = notice;
    screen_cue(context, CUE_REFUSE);
    return OUTCOME_FAILED;
}

static outcome_t tick_ready(context_t *context) {
    ready_phase_t *phase = context->own;
    press_t press = lobby_press(context);
    if (*phase == ORDER_PENDING && catalogue_playable(&context->catalogue, context->visit.pick)) {
        visit_order(context, context->visit.pick);
        *phase = context->visit.given ? EAGER : READING;
    }
    if (press.choose && *phase == READING) {
        *phase = EAGER;
        screen_cue(context, CUE_CHOOSE);
    }
    match_supply_t supply = *phase == ORDER_PENDING ? MATCH_WAITING : context->match.supply;
    if (press.back && !context->visit.given) {
        return screen_back(context);
    }
    if (supply == MATCH_FAILED) {
        return give_notice(context, "That track could not be loaded.");
    }
    if (supply == MATCH_WAITING && context->age > LOADING_PATIENCE) {
        return give_notice(context, "That game is taking too long to load.");
    }
    if (supply == MATCH_WAITING || *phase != EAGER) {
        return OUTCOME_STAY;
    }
    *phase = STARTED;
    return visit_start_game(context)
               ? OUTCOME_DONE
               : give_notice(context, "There is not enough memory for that game.");
}

static outcome_t expire_ready(context_t *context) {
    ready_phase_t *phase = context->own;
    context->time_left = 0;
    *phase = *phase == READING ? EAGER : *phase;
    return OUTCOME_STAY;
}

static void draw_ready(context_t *context, const ui_t *ui) {
    const ready_phase_t *phase = context->own;
    if (catalogue_art(&context->catalogue, context->visit.pick.game)) {
        pages_how_to(context, ui, context->visit.pick);
    } else {
        ui_backdrop(ui, context->visit.pick.game->colour);
        ui_header(ui, context->visit.pick.game->title);
    }
    bool waiting = *phase != READING && *phase != STARTED && context->age > 1;
    lobby_draw_frame(context, ui, waiting ? "WAIT..." : "GO");
}

const screen_t screen_ready = {"ready",    ZONE_LOBBY,           8, tick_ready, expire_ready,
                               draw_ready, sizeof(ready_phase_t)};

// ---- Notice

static outcome_t tick_notice(context_t *context) {
    press_t press = lobby_press(context);
    return (press.choose || press.back) && context->age > SECOND / 2 ? OUTCOME_DONE : OUTCOME_STAY;
}

static void draw_notice(context_t *context, const ui_t *ui) {
    char text[160];
    snprintf(text, sizeof text, "%s\nNo credit has been used.", context->message.text);
    ui_backdrop(ui, COLOUR_VIOLET);
    rect_t inside = ui_dialog(ui, 230, 84, COLOUR_ORANGE);
    ui_line(ui, inside, inside.y + 2, ui_headline(2), "SORRY!");
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 28, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, text);
    ui_footer(ui, "OK", NULL, credits_note(context).text);
}

const screen_t screen_notice = {"notice", ZONE_LOBBY, 8, tick_notice, NULL, draw_notice};
