#include "cabinet/screens/table.h"

#include "cabinet/ui/prizes.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "math/ease.h"

#include <stdio.h>

bool table_lap_record(context_t *context, pick_t pick, char *text, size_t size) {
    const lap_record_t *record =
        lap_records_find(&context->records.laps, catalogue_track(&context->catalogue, pick, 0)->id);
    if (record) {
        snprintf(text, size, "LAP RECORD %s %s", text_time(record->ticks).text,
                 record->initials.letters);
    }
    return record;
}

static void describe(const context_t *context, pick_t pick, int laps, char *text, size_t size) {
    const game_mode_t *mode = pick_mode(pick);
    char length[24] = "";
    if (laps) {
        snprintf(length, sizeof length, " " TEXT_DOT " %d lap%s", laps, laps == 1 ? "" : "s");
    }
    if (mode->tracks) {
        snprintf(text, size, "%s%s " TEXT_DOT " %s", mode->title, length,
                 catalogue_course_title(&context->catalogue, pick));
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

// In place of a table in which nobody has scored.
static void draw_podium(const ui_t *ui, rect_t area) {
    static const struct {
        int column, height;
        colour_t colour;
    } steps[] = {{0, 5, COLOUR_PINK}, {-1, 4, COLOUR_SKY}, {1, 3, COLOUR_TEAL}};
    int width = int_min(area.width / 4, area.height / 2);
    int rise = int_min(area.height / 12, width / 5);
    float cup = (float)rise / 6.5f;
    int floor = area.y + (area.height + 10 * rise) / 2;
    vec2_t top = vec2(ui_centre(area).x, (float)(floor - steps[0].height * rise));
    draw_light(ui->canvas, vec2_scale(vec2(top.x, top.y - 18 * cup), (float)ui->unit),
               40 * cup * (float)ui->unit, colour_darken(COLOUR_ORANGE, 0.6f));
    prizes_cup(ui, vec2(top.x, top.y - 3 + 2 * ui_wave(ui, 80)),
               cup * ease_pop((ui->age - 12) / 20));
    for (int place = 0; place < COUNT_OF(steps); place++) {
        int height = steps[place].height * rise;
        rect_t step = {(int)top.x + steps[place].column * (width + 2) - width / 2, floor - height,
                       width, height};
        ui_box(ui, step, 3, colour_darken(steps[place].colour, 0.35f));
        ui_box(ui, (rect_t){step.x, step.y, width, 5}, 2, steps[place].colour);
        ui_words(ui, (rect_t){step.x, step.y + 5, width, height - 5},
                 (text_style_t){.scale = 3, .bold = true}, (char[]){(char)('1' + place), 0});
    }
}

void table_draw(context_t *context, const ui_t *ui, pick_t pick, const scores_key_t *key,
                const int seats[SCORES_PLACES]) {
    enum { WIDEST = 320, LOOSEST = 28, PADDING = 4 };
    const game_t *game = pick.game;
    const game_mode_t *mode = pick_mode(pick);
    const scores_table_t *table = scores_find(&context->records.scores, key);
    const scores_table_t *classic = scores_find_classic(&context->records.scores, key);
    // In attract mode, a table under earlier rules takes turns with today's.
    bool shows_classic = classic && !seats && (!table || context->age > context->time_left);
    table = shows_classic ? classic : table;
    char foot[64] = "The top spot is waiting for you!";
    bool has_foot = (mode->tracks && table_lap_record(context, pick, foot, sizeof foot)) || !table;
    if (classic && !shows_classic && !has_foot) {
        snprintf(foot, sizeof foot, "CLASSIC BEST %s %s",
                 ui_score(mode->unit, classic->entries[0].score).text,
                 classic->entries[0].initials.letters);
    } else if (shows_classic && !has_foot) {
        snprintf(foot, sizeof foot, "Set under the old rules");
    }
    has_foot |= classic != NULL;
    int trim = 2 * PADDING + UI_ROW + (has_foot ? UI_ROW : 0);
    int pitch = int_min(LOOSEST, (ui->body.height - trim) / SCORES_PLACES);
    rect_t card = ui_middle(ui->body, WIDEST, trim + SCORES_PLACES * pitch);
    card.y += ui_arrival(ui, 0);
    rect_t inside = rect_inset(card, PADDING);
    ui_backdrop(ui, game->colour);
    ui_card(ui, card, game->colour);

    char heading[128];
    describe(context, pick, key->laps, heading, sizeof heading);
    char label[sizeof heading + 16];
    snprintf(label, sizeof label, "%s%s", shows_classic ? "CLASSIC " TEXT_DOT " " : "", heading);
    ui_line(ui, inside, inside.y + 2, (text_style_t){.colour = shows_classic ? COLOUR_ORANGE : 0},
            label);
    if (!table) {
        draw_podium(ui, (rect_t){inside.x, inside.y + UI_ROW, inside.width, SCORES_PLACES * pitch});
    }
    for (int place = 0; table && place < SCORES_PLACES; place++) {
        rect_t row = {inside.x, inside.y + UI_ROW + place * pitch, inside.width, pitch};
        row.y += ui_arrival(ui, 1 + place) - ui_arrival(ui, 0);
        draw_place(ui, row, place, place < table->count ? &table->entries[place] : NULL, mode->unit,
                   seats ? seats[place] : -1);
    }
    if (has_foot) {
        ui_line(ui, inside, inside.y + inside.height - TEXT_HEIGHT - 2,
                (text_style_t){.colour = COLOUR_YELLOW}, foot);
    }
    ui_header(ui, game->title);
}
