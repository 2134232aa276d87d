// The last look at the controls while tracks load, with the choices that may be left alone; and the
// notice if the game cannot start.
#include "cabinet/screens/lobby.h"
#include "cabinet/screens/pages.h"
#include "cabinet/visit/credits.h"

#include <stdio.h>

enum { LOADING_PATIENCE = 60 * SECOND, PARTY_READING_TICKS = 2 * SECOND };

typedef enum {
    OFFER_PLAY,
    OFFER_MODE,
    OFFER_TRACK,
    OFFER_MENU,
    OFFER_DRAW,
    OFFER_KINDS
} ready_offer_t;

typedef struct {
    bool ordered;
    int cursor, count;
    ready_offer_t offers[OFFER_KINDS];
} ready_t;

static void enter_ready(context_t *context) {
    ready_t *own = context->own;
    visit_t *visit = &context->visit;
    own->count = 1;
    if (visit->party.count || visit->eager) {
        return;
    }
    uint64_t keys[CABINET_MAX_TRACKS];
    lobby_settle_course(&context->catalogue, &visit->pick);
    const bool offered[OFFER_KINDS] = {
        true, visit->pick.game->mode_count > 1,
        catalogue_courses(&context->catalogue, visit->pick, keys) > 1, visit->pick.game->menu,
        pick_mode(visit->pick)->tracks && tracks_are_open_to_players(context)};
    for (ready_offer_t offer = OFFER_MODE; offer < OFFER_KINDS; offer++) {
        if (offered[offer]) {
            own->offers[own->count++] = offer;
        }
    }
}

static const char *label(const context_t *context, ready_offer_t offer) {
    pick_t pick = context->visit.pick;
    const char *labels[OFFER_KINDS] = {
        "PLAY", "MODE", pick_mode(pick)->series_count ? "CUP" : "TRACK", pick.game->menu, "DRAW"};
    return labels[offer];
}

static const char *selected_offer(const context_t *context) {
    const ready_t *own = context->own;
    return label(context, own->offers[own->cursor]);
}

// A Party that has been paid for goes on without the round.
static outcome_t fail(context_t *context, const char *notice) {
    visit_t *visit = &context->visit;
    if (visit->party.seats) {
        party_score(&visit->party, &(ranking_t){0});
    }
    context->message.text = notice;
    visit->eager = visit->menus = false;
    screen_cue(context, CUE_REFUSE);
    return OUTCOME_FAILED;
}

static bool can_go_back(const visit_t *visit) {
    return !visit->given && !visit->party.seats;
}

// Whoever hammered A through the standings must still see what this round is.
static bool is_still_to_be_read(const context_t *context) {
    return context->visit.party.count && context->age < PARTY_READING_TICKS;
}

static outcome_t take_press(context_t *context) {
    ready_t *own = context->own;
    visit_t *visit = &context->visit;
    press_t press = lobby_press(context);
    // Whoever taps START through the menus taps once or twice too often.
    if (press.start) {
        visit->start_deaf_ticks = 2 * SECOND;
    }
    if (press.back && can_go_back(visit)) {
        visit->eager = visit->menus = false;
        return screen_back(context);
    }
    if (visit->eager || is_still_to_be_read(context)) {
        return OUTCOME_STAY;
    }
    screen_move_cursor(context, &own->cursor, press.step, own->count);
    if (!press.choose) {
        return OUTCOME_STAY;
    }
    screen_cue(context, CUE_CHOOSE);
    ready_offer_t offer = own->offers[own->cursor];
    visit->menus = offer == OFFER_MENU;
    visit->eager = offer == OFFER_PLAY || offer == OFFER_MENU;
    static const outcome_t outcomes[OFFER_KINDS] = {[OFFER_MODE] = OUTCOME_MODES,
                                                    [OFFER_TRACK] = OUTCOME_TRACKS,
                                                    [OFFER_DRAW] = OUTCOME_TRACK_MENU};
    return outcomes[offer];
}

static outcome_t tick_ready(context_t *context) {
    ready_t *own = context->own;
    pick_t pick = visit_next(&context->visit);
    if (!own->ordered && catalogue_playable(&context->catalogue, pick, SEAT_COUNT)) {
        visit_order(context, pick);
        own->ordered = true;
    }
    outcome_t outcome = take_press(context);
    // Until they ask to start, a track that has failed can still be changed for another.
    if (outcome || !context->visit.eager) {
        return outcome;
    }
    match_supply_t supply = own->ordered ? context->match.supply : MATCH_WAITING;
    if (supply == MATCH_FAILED) {
        return fail(context, "That track could not be loaded.");
    }
    if (supply == MATCH_WAITING && context->age > LOADING_PATIENCE) {
        return fail(context, "That game is taking too long to load.");
    }
    if (supply == MATCH_WAITING) {
        return OUTCOME_STAY;
    }
    return visit_start_game(context) ? OUTCOME_DONE
                                     : fail(context, "There is not enough memory for that game.");
}

// The track that was ordered may have been changed or hidden.
static outcome_t resume_ready(context_t *context, outcome_t outcome) {
    (void)outcome;
    *(ready_t *)context->own = (ready_t){0};
    enter_ready(context);
    return OUTCOME_STAY;
}

static outcome_t expire_ready(context_t *context) {
    context->time_left = 0;
    context->visit.eager = true;
    return OUTCOME_STAY;
}

static void draw_offers(const context_t *context, const ui_t *ui, rect_t row) {
    enum { WIDEST = 76, GAP = 3 };
    const ready_t *own = context->own;
    // Each takes what its word needs, and an equal share of the rest.
    int widths[OFFER_KINDS], words = 0;
    for (int place = 0; place < own->count; place++) {
        widths[place] =
            ui_text_width(ui, (text_style_t){.bold = true}, label(context, own->offers[place]));
        words += widths[place];
    }
    int spare = (int_min(own->count * WIDEST, row.width + GAP) - words) / own->count;
    int left = row.x + (row.width + GAP - words - own->count * spare) / 2;
    for (int place = 0; place < own->count; place++) {
        ui_choice(ui,
                  (rect_t){left, row.y + ui_arrival(ui, 3 + place), widths[place] + spare - GAP,
                           row.height},
                  label(context, own->offers[place]), place == own->cursor);
        left += widths[place] + spare;
    }
}

static void draw_ready(context_t *context, const ui_t *ui) {
    enum { ROW = 15, GAP = 4 };
    const ready_t *own = context->own;
    const visit_t *visit = &context->visit;
    pick_t pick = visit_next(visit);
    ui_t page = *ui;
    page.body.height -= own->count > 1 ? ROW + GAP : 0;
    if (catalogue_art(&context->catalogue, pick.game)) {
        pages_how_to(context, &page, pick);
    } else {
        ui_backdrop(ui, pick.game->colour);
    }
    if (own->count > 1) {
        draw_offers(
            context, ui,
            (rect_t){ui->body.x, page.body.y + page.body.height + GAP, ui->body.width, ROW});
    }
    char title[64];
    snprintf(title, sizeof title, "ROUND %d", visit->party.played + 1);
    ui_header(ui, visit->party.count ? title : pick.game->title);
    bool waiting = visit->eager && context->age > 1;
    lobby_draw_frame(context, ui,
                     waiting                        ? "WAIT..."
                     : is_still_to_be_read(context) ? NULL
                     : own->cursor                  ? "PICK"
                                                    : "GO",
                     can_go_back(visit) ? "BACK" : NULL);
}

const screen_t screen_ready = {"ready",
                               ZONE_LOBBY,
                               8,
                               tick_ready,
                               expire_ready,
                               draw_ready,
                               sizeof(ready_t),
                               .enter = enter_ready,
                               .resume = resume_ready,
                               .selected = selected_offer};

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
