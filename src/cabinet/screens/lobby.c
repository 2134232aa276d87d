// Joining, the last look at the controls while tracks load, and the notice if they do not.
#include "cabinet/screens/lobby.h"

#include "cabinet/screens/pages.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "math/ease.h"

#include <stdio.h>

int lobby_welcome(cabinet_t *cabinet) {
    int before = cabinet->party.seats;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!has_seat(before, seat) && keys_press(&cabinet->keys, 1 << seat).choose) {
            credits_reserve(cabinet, seat);
        }
    }
    return cabinet->party.seats & ~before;
}

press_t lobby_press(cabinet_t *cabinet) {
    int party = cabinet->party.seats;
    if (lobby_welcome(cabinet) || cabinet->input.coins) {
        cabinet_restart_timer(cabinet);
    }
    return keys_press(&cabinet->keys, party);
}

void lobby_draw_frame(const cabinet_t *cabinet, const ui_t *ui, const char *a_does) {
    bool roomy = ui->width >= 400;
    int placed = 0;
    for (int seat = 0; seat < SEAT_COUNT && cabinet->screen != &screen_join; seat++) {
        if (has_seat(cabinet->party.seats, seat)) {
            // Where the header leaves only its corner, they stand two by two.
            int row = roomy ? 0 : placed / 2;
            vec2_t at = roomy ? vec2(14 + 19 * (float)placed, (float)ui->header / 2 + 1)
                              : vec2(9 + 14 * (float)(placed % 2), 11 + 15 * (float)row);
            ui_badge(ui, at, 1, seat);
            placed++;
        }
    }
    ui_timer(ui, cabinet->time_left);
    ui_footer(ui, a_does, "BACK", credits_note(cabinet).text);
}

// ---- Join

static void tick_join(cabinet_t *cabinet) {
    if (lobby_press(cabinet).choose) {
        choose_first(cabinet);
        return;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(cabinet->party.seats, seat) && keys_press(&cabinet->keys, 1 << seat).back) {
            cabinet->party.seats &= ~(1 << seat);
            cabinet_cue(cabinet, CUE_BACK);
        }
    }
    if (!cabinet->party.seats) {
        cabinet_wipe_to(cabinet, &screen_title);
    }
}

static void draw_empty_seat(const cabinet_t *cabinet, const ui_t *ui, rect_t inside, int seat) {
    enum { WORDS_WIDTH = 56 };
    rect_t words = ui_middle(inside, WORDS_WIDTH, inside.height);
    ui_box(ui, inside, 3, colour_mix(COLOUR_NIGHT, COLOUR_INK, 0.6f));
    if (!has_seat(cabinet->plugged_seats, seat)) {
        ui_words(ui, words, (text_style_t){.colour = colour_mix(COLOUR_SLATE, COLOUR_MIST, 0.5f)},
                 "PLUG IN TO JOIN");
    } else if (!credits_spare(cabinet)) {
        ui_words(ui, words, (text_style_t){.colour = ui_blink(ui) ? COLOUR_YELLOW : COLOUR_CREAM},
                 credits_invitation(cabinet).text);
    } else {
        vec2_t centre = ui_centre(inside);
        int scale = inside.height > 60 ? 2 : 1;
        ui_button(ui, vec2(centre.x, centre.y - 6 + 1.5f * ui_wave(ui, 40)), scale, 'A');
        ui_line(ui, inside, (int)centre.y + 6 * scale, (text_style_t){0}, "TO JOIN");
    }
}

static void draw_taken_seat(const cabinet_t *cabinet, const ui_t *ui, rect_t inside, int seat) {
    int since = cabinet->clock - cabinet->party.joined_at[seat];
    float landed = since < 0 ? 1 : ease_pop((float)since / 20);
    int scale = int_clamp(
        (int_min(inside.width - 12, inside.height - UI_ROW) - 8) / (2 * BADGE_RADIUS), 1, 3);
    vec2_t centre = ui_centre(inside);
    // The badge follows its stick, so that players can see which is theirs.
    vec2_t lean = vec2_scale(controls_stick(cabinet->input.seats[seat]), 4);
    ui_box(ui, inside, 3, colour_darken(badge_colour(seat), 0.6f));
    ui_badge(ui, vec2_add(lean, vec2(centre.x, centre.y - 5 - 14 * (1 - landed) + ui_wave(ui, 50))),
             scale, seat);
    ui_line(ui, inside, inside.y + inside.height - TEXT_LINE, (text_style_t){.bold = true},
            "READY!");
}

static void draw_join(cabinet_t *cabinet, const ui_t *ui) {
    enum { GAP = 6, TALLEST = 132, ROW_NEEDS = 300 };
    int columns = ui->body.width >= ROW_NEEDS ? SEAT_COUNT : SEAT_COUNT / 2;
    int rows = SEAT_COUNT / columns;
    rect_t grid = ui_middle(ui->body, ui->body.width, rows * (TALLEST + GAP) + UI_ROW);
    int width = (grid.width + GAP) / columns;
    int height = (grid.height - UI_ROW) / rows;
    ui_backdrop(ui, pick_game(cabinet, cabinet->pick)->colour);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool joined = has_seat(cabinet->party.seats, seat);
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
        (joined ? draw_taken_seat : draw_empty_seat)(cabinet, ui, inside, seat);
    }
    ui_line(ui, grid, grid.y + grid.height - TEXT_LINE + ui_arrival(ui, SEAT_COUNT),
            (text_style_t){.outline = true}, "Press A when everyone is aboard");
    ui_header(ui, "ALL ABOARD!");
    lobby_draw_frame(cabinet, ui, "GO");
}

const screen_t screen_join = {"join", ZONE_LOBBY, 15, NULL, tick_join, choose_first, draw_join};

// ---- Ready

enum { READING, EAGER, ORDER_PENDING }; // its phases
enum { LOADING_PATIENCE = 60 * SECOND };

void lobby_open_first_game(cabinet_t *cabinet, const game_t *game) {
    for (int index = 0; index < cabinet->setup.game_count; index++) {
        if (cabinet->setup.games[index] == game) {
            cabinet->setup.first_game = game;
            cabinet->pick.game = index;
            cabinet->party.seats = 1;
            cabinet_show(cabinet, &screen_ready);
        }
    }
}

static void enter_ready(cabinet_t *cabinet) {
    cabinet->phase = ORDER_PENDING;
}

static void give_notice(cabinet_t *cabinet, const char *notice) {
    cabinet->notice = notice;
    cabinet_cue(cabinet, CUE_REFUSE);
    cabinet_show(cabinet, &screen_notice);
}

static void tick_ready(cabinet_t *cabinet) {
    press_t press = lobby_press(cabinet);
    if (cabinet->phase == ORDER_PENDING && pick_playable(cabinet, cabinet->pick)) {
        match_order(cabinet, cabinet->pick);
        cabinet->phase = cabinet->setup.first_game ? EAGER : READING;
    }
    if (press.choose && cabinet->phase == READING) {
        cabinet->phase = EAGER;
        cabinet_cue(cabinet, CUE_CHOOSE);
    }
    match_supply_t supply = cabinet->phase == ORDER_PENDING ? MATCH_WAITING : cabinet->match.supply;
    if (press.back && !cabinet->setup.first_game) {
        choose_again(cabinet);
    } else if (supply == MATCH_FAILED) {
        give_notice(cabinet, "That track could not be loaded.");
    } else if (supply == MATCH_WAITING && cabinet->age > LOADING_PATIENCE) {
        give_notice(cabinet, "That game is taking too long to load.");
    } else if (supply == MATCH_LOADED && cabinet->phase == EAGER) {
        if (match_start(cabinet)) {
            cabinet_wipe_to(cabinet, &screen_play);
        } else {
            give_notice(cabinet, "There is not enough memory for that game.");
        }
    }
}

static void expire_ready(cabinet_t *cabinet) {
    cabinet->time_left = 0;
    cabinet->phase = cabinet->phase == READING ? EAGER : cabinet->phase;
}

static void draw_ready(cabinet_t *cabinet, const ui_t *ui) {
    if (cabinet->art[cabinet->pick.game]) {
        pages_how_to(cabinet, ui, cabinet->pick);
    } else {
        ui_backdrop(ui, pick_game(cabinet, cabinet->pick)->colour);
        ui_header(ui, pick_game(cabinet, cabinet->pick)->title);
    }
    bool waiting = cabinet->phase != READING && !cabinet->next && cabinet->age > 1;
    lobby_draw_frame(cabinet, ui, waiting ? "WAIT..." : "GO");
}

const screen_t screen_ready = {"ready",    ZONE_LOBBY,   8,         enter_ready,
                               tick_ready, expire_ready, draw_ready};

// ---- Notice

static void tick_notice(cabinet_t *cabinet) {
    press_t press = lobby_press(cabinet);
    if ((press.choose || press.back) && cabinet->age > SECOND / 2) {
        bool paid = !cabinet->setup.first_game;
        cabinet_wipe_to(cabinet, paid ? &screen_join : &screen_title);
    }
}

static void draw_notice(cabinet_t *cabinet, const ui_t *ui) {
    char text[160];
    snprintf(text, sizeof text, "%s\nNo credit has been used.", cabinet->notice);
    ui_backdrop(ui, COLOUR_VIOLET);
    rect_t inside = ui_dialog(ui, 230, 84, COLOUR_ORANGE);
    ui_line(ui, inside, inside.y + 2, ui_headline(2), "SORRY!");
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 28, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, text);
    ui_footer(ui, "OK", NULL, credits_note(cabinet).text);
}

const screen_t screen_notice = {"notice", ZONE_LOBBY, 8, NULL, tick_notice, NULL, draw_notice};
