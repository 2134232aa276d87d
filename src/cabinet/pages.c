#include "cabinet/pages.h"

#include "cabinet/state.h"
#include "gfx/badge.h"

#include <stdio.h>

enum { GAP = 6, SMALLEST_POSTER = 48 };

void pages_poster(cabinet_t *cabinet, const ui_t *ui, rect_t area, int game) {
    rect_t pixels = ui_pixels(ui, area);
    if (canvas_clip(ui->canvas, pixels).width <= 0 || canvas_clip(ui->canvas, pixels).height <= 0) {
        return;
    }
    canvas_t poster = {cabinet->scratch, int_max(pixels.width, SMALLEST_POSTER),
                       int_max(pixels.height, SMALLEST_POSTER)};
    poster.stride = poster.width;
    cabinet->setup.games[game]->draw_poster(cabinet->art[game], &poster, cabinet->clock);
    poster = canvas_view(&poster, (rect_t){0, 0, pixels.width, pixels.height});
    canvas_copy(ui->canvas, pixels.x, pixels.y, &poster);
}

void pages_thumbnail(const cabinet_t *cabinet, const ui_t *ui, rect_t area, int track) {
    image_t image = cabinet->shelf[track].thumbnail;
    if (!image.pixels) {
        ui_fill(ui, area, COLOUR_GREEN);
        return;
    }
    ui_fill(ui, area, COLOUR_ALPHA(image.pixels[0], 255));
    rect_t room = ui_pixels(ui, area);
    rect_t fitted = ui_middle(room, int_max(1, room.height * image.width / image.height),
                              int_max(1, room.width * image.height / image.width));
    canvas_t source = canvas_of_image(image);
    canvas_stretch(ui->canvas, fitted, &source);
}

rect_t pages_beside_poster(cabinet_t *cabinet, const ui_t *ui, int game, int height) {
    enum { TEXT_WIDTH = 186, LEAST_SIDE = 60 };
    rect_t rest = ui->body;
    rect_t poster;
    if (rest.width >= TEXT_WIDTH + GAP + LEAST_SIDE && ui->width > ui->height) {
        int width = int_min(rest.width - TEXT_WIDTH - GAP, rest.width * 9 / 20);
        rest = ui_middle(rest, rest.width, int_max(height, rest.height * 5 / 6));
        poster = (rect_t){rest.x, rest.y, width, rest.height};
        rest.x += width + GAP;
        rest.width -= width + GAP;
    } else if (rest.height >= height + GAP + LEAST_SIDE) {
        int tall = int_min(rest.height - height - GAP, rest.width * 4 / 5);
        rest = ui_middle(rest, rest.width,
                         tall + GAP + height + (rest.height - tall - GAP - height) / 2);
        poster = (rect_t){rest.x, rest.y, rest.width, tall};
        rest.y += tall + GAP;
        rest.height -= tall + GAP;
    } else {
        return rest;
    }
    poster.y += ui_arrival(ui, 0);
    ui_card(ui, poster, COLOUR_CREAM);
    pages_poster(cabinet, ui, ui_inset(poster, 4), game);
    return rest;
}

void pages_how_to(cabinet_t *cabinet, const ui_t *ui, pick_t pick) {
    enum { HEIGHT = 140, PADDING = 8, LOOSEST = 26 };
    const game_t *game = pick_game(cabinet, pick);
    ui_backdrop(ui, game->colour);
    rect_t card = pages_beside_poster(cabinet, ui, pick.game, HEIGHT);
    card.y += ui_arrival(ui, 2);
    ui_card(ui, card, game->colour);
    rect_t inside = ui_inset(card, PADDING);

    int hints = 0;
    int column = 0;
    for (; hints < GAME_HINTS && game->hints[hints].control; hints++) {
        column = int_max(column, ui_control(ui, 0, 0, game->hints[hints].control, false));
    }
    int words = TEXT_LINE + 3 + ui_paragraph_height(ui, inside.width, game->goal) + GAP;
    int pitch = int_min(LOOSEST, (inside.height - words) / int_max(1, hints));
    int y = inside.y + (inside.height - words - hints * pitch) / 2 + 2;
    ui_line(ui, inside, y, (text_style_t){.colour = COLOUR_YELLOW, .bold = true}, "HOW TO PLAY");
    ui_paragraph(ui, inside.x + inside.width / 2, y + TEXT_LINE + 3, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, game->goal);
    y += words;
    for (int hint = 0; hint < hints; hint++, y += pitch) {
        const char *control = game->hints[hint].control;
        rect_t row = {inside.x - 2, y, inside.width + 4, pitch - 2};
        int baseline = y + (row.height - TEXT_HEIGHT) / 2;
        int action_x = inside.x + column + 9;
        ui_box(ui, row, 3, COLOUR_INK);
        ui_control(ui, inside.x + 2 + (column - ui_control(ui, 0, 0, control, false)) / 2, baseline,
                   control, true);
        ui_text(ui, action_x, baseline,
                (text_style_t){.max_width = inside.x + inside.width - action_x}, "%s",
                game->hints[hint].action);
    }
    ui_header(ui, game->title);
}

bool pages_lap_record(cabinet_t *cabinet, int track, char *text, size_t size) {
    const lap_record_t *record = laps_find(&cabinet->ledger.laps, cabinet->shelf[track].id);
    if (record) {
        snprintf(text, size, "LAP RECORD %s %s", text_time(record->ticks).text,
                 record->initials.letters);
    }
    return record;
}

static void describe_table(const cabinet_t *cabinet, pick_t pick, int laps, char *text,
                           size_t size) {
    const game_mode_t *mode = pick_mode(cabinet, pick);
    char length[24] = "";
    if (laps) {
        snprintf(length, sizeof length, " " TEXT_DOT " %d lap%s", laps, laps == 1 ? "" : "s");
    }
    if (mode->tracks) {
        snprintf(text, size, "%s%s " TEXT_DOT " %s", mode->title, length,
                 cabinet->shelf[pick.track].title);
    } else {
        snprintf(text, size, "TOP TEN " TEXT_DOT " %s", mode->title);
    }
}

static void draw_place(const ui_t *ui, rect_t row, int place, const scores_entry_t *entry,
                       score_unit_t unit, int seat) {
    static const colour_t colours[SCORES_PLACES] = {
        COLOUR_YELLOW, COLOUR_CREAM, COLOUR_ORANGE, COLOUR_PINK, COLOUR_PINK,
        COLOUR_SKY,    COLOUR_SKY,   COLOUR_TEAL,   COLOUR_TEAL, COLOUR_LIME};
    int scale = row.height >= 17 && row.width >= 240 ? 2 : 1;
    int y = row.y + (row.height - scale * TEXT_HEIGHT) / 2;
    text_style_t style = {.scale = scale, .colour = entry ? colours[place] : COLOUR_SLATE};
    if (seat >= 0) {
        ui_box(ui, row, 3, colour_darken(badge_colour(seat), 0.3f + 0.15f * ui_wave(ui, 40)));
        style.colour = COLOUR_WHITE;
    } else if (place % 2 == 0) {
        ui_box(ui, row, 3, colour_mix(COLOUR_NIGHT, COLOUR_INK, 0.6f));
    }
    int names = row.x + row.width * 3 / 10;
    for (int letter = 0; letter < SCORES_INITIALS; letter++) {
        text_style_t centred = {scale, style.colour, .align = TEXT_CENTRE, .bold = true};
        ui_text(ui, names + (4 + letter * 8) * scale, y, centred, "%.1s",
                entry ? &entry->initials.letters[letter] : "-");
    }
    if (seat >= 0 && scale == 1) {
        ui_text(ui, names + 30, y, style, "P%d", seat + 1);
    } else if (seat >= 0) {
        ui_badge(ui, vec2((float)names + 61, ui_centre(row).y), 1, seat);
    }
    style.align = TEXT_RIGHT;
    ui_text(ui, row.x + 4 + 26 * scale, y, style, "%s", text_place(place + 1).text);
    style.max_width = row.x + row.width - names - 12 - 34 * scale;
    ui_text(ui, row.x + row.width - 5, y, style, "%s",
            entry ? ui_score(unit, entry->score).text : "-");
}

void pages_table(cabinet_t *cabinet, const ui_t *ui, pick_t pick, const scores_key_t *key,
                 const int seats[SCORES_PLACES]) {
    enum { WIDEST = 320, LOOSEST = 28, PADDING = 4 };
    const game_t *game = pick_game(cabinet, pick);
    const game_mode_t *mode = pick_mode(cabinet, pick);
    const scores_table_t *table = scores_find(&cabinet->ledger.scores, key);
    char foot[64] = "The top spot is waiting for you!";
    bool has_foot =
        (mode->tracks && pages_lap_record(cabinet, pick.track, foot, sizeof foot)) || !table;
    int trim = 2 * PADDING + UI_ROW + (has_foot ? UI_ROW : 0);
    int pitch = int_min(LOOSEST, (ui->body.height - trim) / SCORES_PLACES);
    rect_t card = ui_middle(ui->body, WIDEST, trim + SCORES_PLACES * pitch);
    card.y += ui_arrival(ui, 0);
    rect_t inside = ui_inset(card, PADDING);
    ui_backdrop(ui, game->colour);
    ui_card(ui, card, game->colour);

    char heading[128];
    describe_table(cabinet, pick, key->laps, heading, sizeof heading);
    ui_line(ui, inside, inside.y + 2, (text_style_t){0}, heading);
    for (int place = 0; place < SCORES_PLACES; place++) {
        rect_t row = {inside.x, inside.y + UI_ROW + place * pitch, inside.width, pitch};
        row.y += ui_arrival(ui, 1 + place) - ui_arrival(ui, 0);
        draw_place(ui, row, place, table && place < table->count ? &table->entries[place] : NULL,
                   mode->unit, seats ? seats[place] : -1);
    }
    if (has_foot) {
        ui_line(ui, inside, inside.y + inside.height - TEXT_HEIGHT - 2,
                (text_style_t){.colour = COLOUR_YELLOW}, foot);
    }
    ui_header(ui, game->title);
}
