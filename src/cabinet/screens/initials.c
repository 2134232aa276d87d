// Everyone who earned something spells three letters, all at the same time.
#include "cabinet/records/rude.h"
#include "cabinet/visit/credits.h"
#include "gfx/badge.h"

#include <stdio.h>
#include <string.h>

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?-. ";

enum { DEAF_TICKS = SECOND / 2, GAP = 6 };

typedef struct {
    int letter;        // being entered; SCORES_INITIALS when done
    float spin;        // how far that letter's reel has still to turn, in letters
    int refused_ticks; // for which it says so
} speller_t;

static speller_t *speller_at(const context_t *context, int seat) {
    return (speller_t *)context->own + seat;
}

static bool nobody_earned(const context_t *context) {
    return !results_earners(&context->visit.results);
}

static char letter_after(char letter, int step) {
    return ALPHABET[int_wrap((int)(strchr(ALPHABET, letter) - ALPHABET) + step,
                             (int)strlen(ALPHABET))];
}

static bool is_refused(const context_t *context, int seat) {
    return !context->settings.rude_initials && rude_initials(context->visit.results.initials[seat]);
}

static outcome_t leave_initials(context_t *context) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (speller_at(context, seat)->letter < SCORES_INITIALS && !is_refused(context, seat)) {
            results_sign(&context->visit.results, &context->records, seat);
        }
    }
    return OUTCOME_DONE;
}

static void spell(context_t *context, int seat) {
    press_t press = keys_press(&context->keys, 1 << seat);
    int *place = &speller_at(context, seat)->letter;
    if (press.back && *place > 0) {
        --*place;
        screen_cue(context, CUE_BACK);
    } else if (press.choose && *place == SCORES_INITIALS - 1 && is_refused(context, seat)) {
        speller_at(context, seat)->refused_ticks = 2 * SECOND;
        screen_cue(context, CUE_REFUSE);
    } else if (press.choose && *place < SCORES_INITIALS) {
        screen_cue(context, CUE_CHOOSE);
        if (++*place == SCORES_INITIALS) {
            results_sign(&context->visit.results, &context->records, seat);
        }
    } else if (press.step && *place < SCORES_INITIALS) {
        char *letter = &context->visit.results.initials[seat].letters[*place];
        *letter = letter_after(*letter, press.step);
        speller_at(context, seat)->spin = (float)press.step;
        screen_cue(context, CUE_MOVE);
    } else {
        return;
    }
    // A slow speller is never cut off in mid-word; a stick wedged over does not count.
    if (!press.repeat) {
        context->time_left = int_max(context->time_left, 10 * SECOND);
    }
}

static outcome_t tick_initials(context_t *context) {
    bool all_done = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(results_earners(&context->visit.results), seat)) {
            speller_at(context, seat)->spin *= 0.6f;
            speller_at(context, seat)->refused_ticks -=
                speller_at(context, seat)->refused_ticks > 0;
            if (context->age > DEAF_TICKS) {
                spell(context, seat);
            }
            all_done &= speller_at(context, seat)->letter == SCORES_INITIALS;
        }
    }
    return all_done ? leave_initials(context) : OUTCOME_STAY;
}

// The letter slides into the reel's window as its neighbour slides out.
static void draw_reel(const ui_t *ui, rect_t reel, text_style_t style, char letter, float spin) {
    rect_t opening = rect_inset(reel, 1);
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, opening));
    ui_t window = *ui;
    window.canvas = &view;
    rect_t line = {0, 0, opening.width};
    int slide = float_round(spin * (float)reel.height);
    int y = (opening.height - style.scale * TEXT_HEIGHT) / 2 + slide;
    ui_line(&window, line, y, style, (char[]){letter, 0});
    if (slide) {
        int step = slide > 0 ? -1 : 1;
        ui_line(&window, line, y + step * reel.height, style,
                (char[]){letter_after(letter, step), 0});
    }
}

// The letters on either side of this one, so that a speller can see which way to go.
static void draw_neighbours(const ui_t *ui, rect_t strip, char letter, float spin) {
    enum { PITCH = 11 };
    int reach = (strip.width / PITCH - 3) / 2;
    int middle = strip.x + strip.width / 2;
    ui_box(ui, strip, 3, COLOUR_INK);
    ui_box(ui, (rect_t){middle - 6, strip.y, 12, strip.height}, 3, COLOUR_SLATE);
    for (int offset = -reach; offset <= reach; offset++) {
        float place = (float)offset + spin;
        float far = float_abs(place) / (float)(reach + 2);
        text_style_t style = {.colour = offset ? colour_mix(COLOUR_CREAM, COLOUR_NIGHT, far)
                                               : COLOUR_YELLOW,
                              .align = TEXT_CENTRE};
        ui_text(ui, middle + float_round(place * PITCH), strip.y + 3, style, "%c",
                letter_after(letter, offset));
    }
}

// Three reels, like the number blinds of a bus.
static void draw_reels(const context_t *context, const ui_t *ui, rect_t area, int seat) {
    enum { ARROWS = 16 };
    int scale = int_clamp(int_min(area.width / 36, (area.height - ARROWS) / 11), 2, 6);
    int pitch = 11 * scale + 2;
    int current = speller_at(context, seat)->letter;
    rect_t reels = ui_middle(area, SCORES_INITIALS * pitch - 3, 11 * scale);
    for (int place = 0; place < SCORES_INITIALS; place++) {
        rect_t reel = {reels.x + place * pitch, reels.y, pitch - 3, reels.height};
        text_style_t style = {scale, place < current ? COLOUR_YELLOW : COLOUR_SLATE, .bold = true};
        ui_box(ui, reel, 3, place == current ? COLOUR_CREAM : COLOUR_INK);
        if (place == current) {
            style.colour = COLOUR_INK;
            ui_arrows(ui, ui_centre(reel), vec2(0, 1),
                      (float)reel.height / 2 + 4 + 0.8f * ui_wave(ui, 40));
        }
        draw_reel(ui, reel, style, context->visit.results.initials[seat].letters[place],
                  place == current ? speller_at(context, seat)->spin : 0);
    }
}

static void draw_speller(const context_t *context, const ui_t *ui, rect_t card, int seat) {
    enum { BAND = 20, ROOM_FOR_NEIGHBOURS = 70 };
    const speller_t *speller = speller_at(context, seat);
    const results_t *results = &context->visit.results;
    char earned[64] = "LAP RECORD";
    if (speller->letter == SCORES_INITIALS) {
        snprintf(earned, sizeof earned, TEXT_TICK " DONE");
    } else if (speller->refused_ticks) {
        snprintf(earned, sizeof earned, "NOT THAT!");
    } else if (results_place(results, seat) >= 0) {
        snprintf(earned, sizeof earned, card.width < 140 ? "TOP TEN" : "TOP TEN " TEXT_DOT " %s",
                 ui_score(pick_mode(context->match.pick)->unit, results->match.scores[seat]).text);
    } else if (!results_has_lap(results, seat)) {
        snprintf(earned, sizeof earned, "TOP TEN");
    }
    ui_card(ui, card, badge_colour(seat));
    rect_t band = {card.x + 3, card.y + 3, card.width - 6, BAND};
    ui_box(ui, band, 3, colour_darken(badge_colour(seat), 0.6f));
    ui_badge(ui, vec2((float)band.x + 11, ui_centre(band).y), 1, seat);
    ui_line(ui, (rect_t){band.x + BAND, 0, band.width - BAND - 2}, band.y + 6,
            (text_style_t){.bold = card.width >= 160}, earned);
    rect_t rest = {band.x, band.y + BAND, band.width, card.height - BAND - 6};
    if (rest.height >= ROOM_FOR_NEIGHBOURS) {
        rest.height -= UI_ROW + 2;
        if (speller->letter < SCORES_INITIALS) {
            draw_neighbours(ui, (rect_t){rest.x + 2, rest.y + rest.height, rest.width - 4, UI_ROW},
                            context->visit.results.initials[seat].letters[speller->letter],
                            speller->spin);
        }
    }
    draw_reels(context, ui, rest, seat);
}

static void draw_initials(context_t *context, const ui_t *ui) {
    enum { WIDEST = 250, TALLEST = 150 };
    int earners = results_earners(&context->visit.results);
    int count = count_seats(earners);
    int columns = count == 1 || (ui->height > ui->width && count <= 3) ? 1
                  : count == 3 && ui->body.width >= 300                ? 3
                                                                       : 2;
    int rows = (count + columns - 1) / columns;
    rect_t grid = ui_middle(ui->body, columns * WIDEST, rows * TALLEST);
    int width = (grid.width + GAP) / columns;
    int height = (grid.height + GAP) / rows;
    ui_backdrop(ui, context->match.pick.game->colour);
    for (int seat = 0, placed = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(earners, seat)) {
            rect_t card = {grid.x + placed % columns * width,
                           grid.y + placed / columns * height + ui_arrival(ui, placed), width - GAP,
                           height - GAP};
            draw_speller(context, ui, card, seat);
            placed++;
        }
    }
    ui_header(ui, "YOUR INITIALS");
    ui_timer(ui, context->time_left);
    ui_footer(ui, "NEXT", "BACK", credits_note(context).text);
}

const screen_t screen_initials = {"initials",
                                  ZONE_RESULTS,
                                  30,
                                  tick_initials,
                                  leave_initials,
                                  draw_initials,
                                  SEAT_COUNT * sizeof(speller_t),
                                  .skip = nobody_earned,
                                  .music = true};
