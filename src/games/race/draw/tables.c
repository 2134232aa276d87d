#include "games/race/draw/tables.h"

#include "engine/hud.h"
#include "games/race/draw/hud.h"
#include "games/race/rules/flow.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/ease.h"

#include <stdio.h>

// In units.
enum { WIDEST = 236, ROW = 20, HEAD = 42, FOOT = 20, PADDING = 8, COLUMN = 50 };
enum { SLIDE_TICKS = 18, ROW_DELAY_TICKS = 4 };

typedef struct {
    const race_art_t *art;
    const race_t *race;
    const canvas_t *screen;
    rect_t panel;
    int unit;
    bool standings;
} table_t;

typedef struct {
    text_short_t first, second;
} cells_t;

static cells_t result_cells(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    if (race->mode->points) {
        return (cells_t){.second = text_number(race->mode->points(race, index))};
    }
    cells_t cells = {{"OUT"}, {"-"}};
    if (racer->fate == FATE_RACING) {
        cells.first = (text_short_t){"RACING"};
    } else if (racer->fate == FATE_FINISHED || race->mode->endless) {
        cells.first = text_time(racer->ended_at);
    }
    if (racer->timing.best_lap) {
        cells.second = text_time(racer->timing.best_lap);
    }
    return cells;
}

static cells_t standing_cells(const entrant_t *entrant) {
    cells_t cells = {.second = text_number(entrant->points)};
    snprintf(cells.first.text, sizeof cells.first.text, "+%d", entrant->gained);
    return cells;
}

static void draw_cells(const table_t *table, rect_t row, int y, colour_t colour, cells_t cells) {
    text_style_t style = {.scale = table->unit, .colour = colour, .align = TEXT_RIGHT};
    int right = row.x + row.width - 4 * table->unit;
    text_draw(table->screen, right - COLUMN * table->unit, y, style, cells.first.text);
    text_draw(table->screen, right, y, style, cells.second.text);
}

static rect_t row_area(const table_t *table, int place) {
    int unit = table->unit;
    return (rect_t){table->panel.x + PADDING * unit,
                    table->panel.y + (HEAD + (place - 1) * ROW) * unit,
                    table->panel.width - 2 * PADDING * unit, (ROW - 2) * unit};
}

static void draw_row(const table_t *table, int index) {
    const play_t *play = &table->race->play;
    const entrant_t *entrant = &play->entrants[index];
    int unit = table->unit;
    int place = table->standings ? entrant->rank : play->racers[index].place;
    int ticks = play->phase == PHASE_OVER ? RACE_SECOND : play->phase_ticks;
    float arrived = ease_out((float)(ticks - place * ROW_DELAY_TICKS) / SLIDE_TICKS);
    rect_t row = row_area(table, place);
    row.x += float_round((1 - arrived) * (float)table->screen->width);
    bool player = entrant->seat != RACE_NOBODY;
    draw_box(table->screen, row, 3 * unit,
             player ? colour_darken(badge_colour(entrant->seat), 0.5f)
                    : colour_darken(COLOUR_SLATE, 0.35f));
    float middle = (float)row.y + (float)row.height / 2;
    int text_y = row.y + (row.height - TEXT_HEIGHT * unit) / 2;
    text_draw(table->screen, row.x + 4 * unit, text_y,
              (text_style_t){.scale = unit, .colour = race_hud_place_colour(place), .bold = true},
              text_place(place).text);
    sprite_draw(
        table->screen, &table->art->buses[entrant->model][entrant->livery],
        (pose_t){.at = vec2((float)(row.x + 47 * unit), middle), .scale = 0.5f * (float)unit});
    race_hud_draw_badge(table->race, table->screen, vec2((float)(row.x + 75 * unit), middle), unit,
                        index);
    if (rivals_of(table->race, index) && table->panel.width == WIDEST * unit) {
        text_draw(table->screen, row.x + 86 * unit, text_y,
                  (text_style_t){.scale = unit, .colour = COLOUR_MIST},
                  rivals_of(table->race, index)->name);
    }
    draw_cells(table, row, text_y, player ? COLOUR_WHITE : COLOUR_MIST,
               table->standings ? standing_cells(entrant) : result_cells(table->race, index));
}

static text_short_t choose_title(const table_t *table) {
    const race_t *race = table->race;
    bool last = race->play.round + 1 == race->rounds;
    text_short_t title =
        table->standings ? (text_short_t){"CUP STANDINGS"} : (text_short_t){"RESULTS"};
    for (int i = 0; i < race->player_count && race->racer_count > 1; i++) {
        int seat = race->play.entrants[i].seat + 1;
        if (table->standings && last && !race->rules->podium && race->play.entrants[i].rank == 1) {
            snprintf(title.text, sizeof title.text, "P%d WINS THE CUP!", seat);
        } else if (!table->standings && race->play.racers[i].place == 1 &&
                   race->play.racers[i].timing.sectors > 1) {
            snprintf(title.text, sizeof title.text, "PLAYER %d WINS!", seat);
        }
    }
    return title;
}

void tables_draw(const race_art_t *art, const race_t *race, const game_frame_t *frame) {
    const canvas_t *screen = &frame->canvas;
    const play_t *play = &race->play;
    int unit = canvas_unit(screen);
    int width = int_min(WIDEST * unit, screen->width);
    int height = (HEAD + race->racer_count * ROW + FOOT) * unit;
    table_t table = {
        .art = art,
        .race = race,
        .screen = screen,
        .panel = {(screen->width - width) / 2, (screen->height - height) / 2, width, height},
        .unit = unit,
        .standings = race->rounds > 1 && play->phase != PHASE_RESULTS};
    draw_panel(screen, table.panel, unit, COLOUR_NIGHT, COLOUR_YELLOW);
    text_draw(screen, screen->width / 2, table.panel.y + 10 * unit,
              race_hud_title(unit, width - 2 * PADDING * unit), choose_title(&table).text);
    rect_t first = row_area(&table, 1);
    draw_cells(&table, first, first.y - TEXT_LINE * unit, COLOUR_SKY,
               table.standings      ? (cells_t){{"RACE"}, {"POINTS"}}
               : race->mode->points ? (cells_t){{""}, {"POINTS"}}
                                    : (cells_t){{"TIME"}, {"BEST LAP"}});
    for (int i = 0; i < race->racer_count; i++) {
        draw_row(&table, i);
    }
    if (play->phase_ticks > FLOW_UNSKIPPABLE_TICKS) {
        text_draw(screen, screen->width / 2, table.panel.y + height - (FOOT - 4) * unit,
                  (text_style_t){.scale = unit, .align = TEXT_CENTRE},
                  hud_prompt(frame, "[A]: CONTINUE").text);
    }
}
