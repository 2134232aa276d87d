// Joining, and what the screens from there to the game share.
#include "cabinet/screens/lobby.h"

#include "cabinet/screens/game_cards.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"
#include "math/ease.h"

#include <stdio.h>

int lobby_welcome(context_t *context) {
    int before = visit_players(&context->visit);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!has_seat(before, seat) && keys_press(&context->keys, 1 << seat).choose) {
            credits_reserve(context, seat);
        }
    }
    return context->visit.seats & ~before;
}

press_t lobby_press(context_t *context) {
    int joined = visit_players(&context->visit);
    if (lobby_welcome(context) || context->input.coins) {
        screen_restart_timer(context);
    }
    return keys_press(&context->keys, joined);
}

void lobby_draw_frame(const context_t *context, const ui_t *ui, const char *a_does,
                      const char *b_does) {
    bool roomy = ui->width >= 400;
    int placed = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(visit_players(&context->visit), seat)) {
            // Where the header leaves only its corner, they stand two by two.
            int row = roomy ? 0 : placed / 2;
            vec2_t at = roomy ? vec2(14 + 19 * (float)placed, (float)ui->header / 2 + 1)
                              : vec2(9 + 14 * (float)(placed % 2), 11 + 15 * (float)row);
            ui_badge(ui, at, 1, seat);
            placed++;
        }
    }
    ui_timer(ui, context->time_left);
    ui_footer(ui, a_does, b_does, credits_note(context).text);
}

int lobby_settle_course(const catalogue_t *catalogue, pick_t *pick) {
    uint64_t keys[CABINET_MAX_TRACKS];
    int count = catalogue_courses(catalogue, *pick, keys), place = 0;
    for (int index = 0; index < count; index++) {
        if (keys[index] == pick->track) {
            place = index;
            break;
        }
        // A track in the middle of a series stands for the series.
        pick_t other = {pick->game, pick->mode, keys[index]};
        for (int leg = 1; index < pick_mode(other)->series_count && leg < pick_mode(other)->tracks;
             leg++) {
            place = catalogue_track(catalogue, other, leg)->key == pick->track ? index : place;
        }
    }
    pick->track = count ? keys[place] : pick->track;
    return place;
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
        pick->mode = catalogue_playable_mode(&context->catalogue, pick->game, mode,
                                             int_max(1, count_seats(context->visit.seats)));
    }
    return int_max(0, place);
}

// ---- Join

enum { JOIN_SECONDS = 15, FRIENDS_TICKS = 3 * SECOND };

// How long the screen still waits for the other controllers, since the last join or coin.
static int ticks_for_friends(const context_t *context) {
    bool others = context->plugged_seats & ~context->visit.seats;
    return others ? int_max(0, context->time_left - (JOIN_SECONDS * SECOND - FRIENDS_TICKS)) : 0;
}

static outcome_t leave_join(context_t *context) {
    context->visit.party = (party_t){0};
    lobby_settle_game(context);
    return screen_done(context);
}

static outcome_t tick_join(context_t *context) {
    bool *asked = context->own; // to go on
    int before = context->visit.seats;
    bool pressed = lobby_press(context).choose;
    *asked = pressed || (*asked && context->visit.seats == before);
    if (*asked && !ticks_for_friends(context)) {
        return leave_join(context);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(context->visit.seats, seat) && keys_press(&context->keys, 1 << seat).back) {
            context->visit.seats &= ~(1 << seat);
            *asked = false;
            screen_cue(context, CUE_BACK);
        }
    }
    return context->visit.seats ? OUTCOME_STAY : OUTCOME_BACK;
}

static void draw_empty_seat(const context_t *context, const ui_t *ui, rect_t inside, int seat) {
    enum { WORDS_WIDTH = 56 };
    rect_t words = ui_middle(inside, WORDS_WIDTH, inside.height);
    ui_box(ui, inside, 3, colour_mix(COLOUR_NIGHT, COLOUR_INK, 0.6f));
    ui_t own = *ui;
    own.keys = screen_keys(context, seat);
    if (!has_seat(context->plugged_seats, seat) && !own.keys.on_keyboard) {
        ui_words(ui, words, (text_style_t){.colour = colour_mix(COLOUR_SLATE, COLOUR_MIST, 0.5f)},
                 "PLUG IN TO JOIN");
    } else if (!credits_spare(context)) {
        ui_words(ui, words, (text_style_t){.colour = ui_blink(ui) ? COLOUR_YELLOW : COLOUR_CREAM},
                 credits_invitation(context).text);
    } else {
        vec2_t centre = ui_centre(inside);
        int scale = inside.height > 60 ? 2 : 1;
        ui_button(&own, vec2(centre.x, centre.y - 6 + 1.5f * ui_wave(ui, 40)), scale, 'A');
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
    ui_keys_t keys = screen_keys(context, seat);
    ui_line(ui, inside, inside.y + inside.height - TEXT_LINE, (text_style_t){.bold = true},
            keys.on_keyboard ? keys.stick : "READY!");
}

static void draw_join(context_t *context, const ui_t *ui) {
    enum { GAP = 6, TALLEST = 132, ROW_NEEDS = 300 };
    int columns = ui->body.width >= ROW_NEEDS ? SEAT_COUNT : SEAT_COUNT / 2;
    int rows = SEAT_COUNT / columns;
    rect_t grid = ui_middle(ui->body, ui->body.width, rows * (TALLEST + GAP) + UI_ROW);
    int width = (grid.width + GAP) / columns;
    int height = (grid.height - UI_ROW) / rows;
    game_cards_warm(context, ui);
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
    const bool *asked = context->own;
    int y = grid.y + grid.height - TEXT_LINE + ui_arrival(ui, SEAT_COUNT);
    char prompt[48];
    snprintf(prompt, sizeof prompt, "Press %s when all are aboard", ui->keys.buttons[0]);
    ui_line(ui, grid, y, (text_style_t){.outline = true}, *asked ? "Anybody else?" : prompt);
    if (*asked) {
        ui_bar(ui, (rect_t){ui->width / 2 - 40, y + TEXT_HEIGHT + 2, 80, 5},
               (float)ticks_for_friends(context) / FRIENDS_TICKS, COLOUR_YELLOW);
    }
    ui_header(ui, "ALL ABOARD!");
    ui_timer(ui, context->time_left);
    ui_footer(ui, "GO", "BACK", credits_note(context).text);
}

const screen_t screen_join = {"join",     ZONE_LOBBY, JOIN_SECONDS, tick_join,
                              leave_join, draw_join,  sizeof(bool)};
