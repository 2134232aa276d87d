#include "games/race/draw/hud.h"

#include "engine/hud.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/rush.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"

#include <stdio.h>
#include <stdlib.h>

// In units.
enum { MARGIN = RACE_HUD_MARGIN, ROOMY_HEIGHT = 200, ORDER_WIDTH = 60 };
enum { SPLIT_TICKS = 5 * RACE_SECOND / 2, BLINK_TICKS = 10 };

colour_t race_hud_place_colour(int place) {
    static const colour_t medals[] = {COLOUR_YELLOW, 0xffdde6f8U, 0xffffa860U};
    return place <= COUNT_OF(medals) ? medals[place - 1] : COLOUR_CREAM;
}

text_style_t race_hud_title(int unit, int max_width) {
    return (text_style_t){2 * unit,    COLOUR_YELLOW,   COLOUR_ORANGE,
                          TEXT_CENTRE, .outline = true, .max_width = max_width};
}

bool race_hud_roomy(const race_view_t *view) {
    return int_min(view->camera.canvas.width, view->camera.canvas.height) >=
           ROOMY_HEIGHT * view->camera.unit;
}

text_short_t race_hud_name(const race_t *race, int index) {
    text_short_t name = {"COMPUTER"};
    if (race_is_player(race, index)) {
        snprintf(name.text, sizeof name.text, "PLAYER %d", race->play.entrants[index].seat + 1);
    } else if (rivals_of(race, index)) {
        snprintf(name.text, sizeof name.text, "%s", rivals_of(race, index)->name);
    }
    return name;
}

void race_hud_draw_badge(const race_t *race, const canvas_t *canvas, vec2_t at, int unit,
                         int index) {
    const race_art_t *art = race->host.art;
    if (race_is_player(race, index)) {
        badge_draw(canvas, at, unit, race->play.entrants[index].seat);
    } else if (rivals_of(race, index)) {
        sprite_draw(canvas, &art->faces[rivals_of(race, index) - race_rivals],
                    (pose_t){.at = at, .scale = (float)(BADGE_RADIUS * unit) / 15});
    }
}

void race_hud_draw_item_icon(const race_t *race, const canvas_t *canvas, vec2_t at, float scale,
                             int item) {
    const race_art_t *art = race->host.art;
    if (item != ITEM_NONE) {
        sprite_draw(
            canvas, &art->items[item],
            (pose_t){.at = at, .angle = item == ITEM_MISSILE ? -ANGLE_PI / 4 : 0, .scale = scale});
    }
}

static void draw_place(const race_t *race, const race_view_t *view) {
    int unit = view->camera.unit;
    int scale = unit * (race_hud_roomy(view) ? 3 : 2);
    int x = MARGIN * unit;
    int middle = MARGIN * unit + TEXT_HEIGHT * scale / 2;
    int width = (race->player_count > 1 ? (2 * BADGE_RADIUS + 4) * unit : 0) +
                (race->racer_count > 1 ? 7 * scale + 17 * unit : 0);
    if (width) {
        draw_box(&view->camera.canvas,
                 (rect_t){2 * unit, 2 * unit, width + 6 * unit, TEXT_HEIGHT * scale + 6 * unit},
                 3 * unit, RACE_HUD_PLATE);
    }
    if (race->player_count > 1) {
        badge_draw(&view->camera.canvas, vec2((float)(x + BADGE_RADIUS * unit), (float)middle),
                   unit, race->play.entrants[view->racer].seat);
        x += (2 * BADGE_RADIUS + 4) * unit;
    }
    if (race->racer_count == 1) {
        return;
    }
    int place = race->play.racers[view->racer].place;
    text_short_t text = text_place(place);
    text_style_t style = {.scale = scale, .colour = race_hud_place_colour(place), .bold = true};
    x += text_print(&view->camera.canvas, x, MARGIN * unit, style, "%d", place);
    style.scale = unit;
    text_draw(&view->camera.canvas, x + 3 * unit, MARGIN * unit, style, text.text + 1);
}

// Up to three lines at the top right, the first of them large if there is room.
typedef struct {
    text_short_t text;
    colour_t colour;
} reading_t;

enum { READINGS = 3 };

static void draw_readings(const race_view_t *view, const reading_t lines[READINGS]) {
    int unit = view->camera.unit, right = view->camera.canvas.width - MARGIN * unit;
    text_style_t styles[READINGS];
    int count = 0, width = 0, height = 0;
    for (; count < READINGS && lines[count].text.text[0]; count++) {
        styles[count] =
            (text_style_t){.scale = count == 0 && race_hud_roomy(view) ? 2 * unit : unit,
                           .colour = lines[count].colour,
                           .align = TEXT_RIGHT};
        width = int_max(width, text_width(styles[count], lines[count].text.text));
        height += TEXT_HEIGHT * styles[count].scale + 3 * unit;
    }
    draw_box(&view->camera.canvas,
             (rect_t){right - width - 3 * unit, 2 * unit, width + 6 * unit, height + 3 * unit},
             3 * unit, RACE_HUD_PLATE);
    for (int i = 0, y = MARGIN * unit; i < count; i++) {
        text_draw(&view->camera.canvas, right, y, styles[i], lines[i].text.text);
        y += TEXT_HEIGHT * styles[i].scale + 3 * unit;
    }
}

// The clock stands at each split for a moment.
static void read_laps(const race_t *race, const race_view_t *view, reading_t lines[READINGS]) {
    const racer_t *racer = &race->play.racers[view->racer];
    const timing_t *timing = &racer->timing;
    const size_t size = sizeof lines[0].text.text;
    snprintf(lines[0].text.text, size, "LAP %d/%d", int_min(timing->laps + 1, race->play.laps),
             race->play.laps);
    bool at_split = timing->split_at && race->play.clock - timing->split_at < SPLIT_TICKS;
    int running = timing->sectors ? race->play.clock - timing->lap_start : 0;
    lines[1] =
        (reading_t){text_time(at_split || racer->fate != FATE_RACING ? timing->split : running),
                    at_split ? COLOUR_YELLOW : COLOUR_CREAM};
    const ghost_t *rival = laps_rival(race);
    if (at_split && timing->split_compared) {
        int hundredths = abs(timing->split_gap) * 100 / RACE_SECOND;
        lines[2].colour = timing->split_gap <= 0 ? COLOUR_LIME : COLOUR_ORANGE;
        snprintf(lines[2].text.text, size, "%c%d.%02d", timing->split_gap <= 0 ? '-' : '+',
                 hundredths / 100, hundredths % 100);
    } else if (race_hud_roomy(view) && (rival || timing->best_lap)) {
        lines[2].colour = COLOUR_SKY;
        snprintf(lines[2].text.text, size, "%s %s", rival ? "GHOST" : "BEST",
                 text_time(rival ? rival->lap_ticks : timing->best_lap).text);
    }
}

static void draw_times(const race_t *race, const race_view_t *view) {
    const racer_t *racer = &race->play.racers[view->racer];
    int clock = racer->fate == FATE_RACING ? race->play.clock : racer->ended_at;
    reading_t lines[READINGS] = {0};
    if (race->mode->passengers) {
        lines[0] = (reading_t){text_number(rush_points(race, view->racer)), COLOUR_YELLOW};
        lines[1].text = text_time(RUSH_TICKS - clock);
    } else if (race->mode->endless) {
        lines[0].text = text_time(clock);
    } else {
        read_laps(race, view, lines);
    }
    draw_readings(view, lines);
}

static void draw_item(const race_t *race, const race_view_t *view) {
    int item = race->play.racers[view->racer].item;
    if (item == ITEM_NONE) {
        return;
    }
    int unit = view->camera.unit;
    int side = RACE_HUD_ITEM_SIDE * unit;
    rect_t box = {MARGIN * unit, view->camera.canvas.height - MARGIN * unit - side, side, side};
    bool lit = race->play.ticks / BLINK_TICKS % 2;
    draw_panel(&view->camera.canvas, box, unit, COLOUR_NIGHT, lit ? COLOUR_YELLOW : COLOUR_CREAM);
    race_hud_draw_item_icon(race, &view->camera.canvas,
                            vec2((float)box.x + (float)side / 2, (float)box.y + (float)side / 2),
                            0.55f * (float)unit, item);
    if (!view->frame->demo) {
        static const char *const names[ITEM_KINDS] = {"",       "BOOST", "MISSILE", "OIL",
                                                      "SHIELD", "BREAD", "STORM"};
        text_print(&view->camera.canvas, box.x, box.y - (TEXT_LINE - 1) * unit,
                   (text_style_t){.scale = unit, .outline = true}, "%s: %s",
                   hud_prompt(view->frame, race->rules->double_taps ? "[A] [A]" : "[B]").text,
                   names[item]);
    }
}

void race_hud_prepare(scene_t *scene, const race_t *race, const canvas_t *screen,
                      const panes_t *panes) {
    int unit = canvas_unit(screen);
    // The same size in every pane, though they may differ by a pixel, so that one map serves.
    int height = int_min(screen->width, screen->height) / (race_view_count(race) > 2 ? 6 : 4);
    int width = height * 5 / 4;
    if (panes->count > race_view_count(race)) {
        width = panes->areas[race->player_count].width - (ORDER_WIDTH + MARGIN) * unit;
        height = panes->areas[race->player_count].height - 2 * MARGIN * unit;
    }
    minimap_fit(&scene->minimap, race_layout(race), width, height, unit);
}

void race_hud_draw(const scene_t *scene, const race_t *race, const race_view_t *view,
                   bool with_map) {
    if (race->play.phase != PHASE_COUNTDOWN) {
        draw_place(race, view);
        draw_times(race, view);
    }
    draw_item(race, view);
    if (with_map) {
        const minimap_t *map = &scene->minimap;
        minimap_draw(map, race, &view->camera.canvas,
                     view->camera.canvas.width - map->width - 2 * view->camera.unit,
                     view->camera.canvas.height - map->height - 2 * view->camera.unit,
                     view->camera.unit, view->racer);
    }
    if (race->mode->draw_gauge) {
        race->mode->draw_gauge(race, view, with_map ? scene->minimap.width : 0);
    }
}

static void draw_order(const scene_t *scene, const race_t *race, const canvas_t *pane, int unit) {
    int step = int_min((pane->height - 2 * MARGIN * unit) / race->racer_count, 20 * unit);
    int y = (pane->height - step * (race->racer_count - 1)) / 2;
    for (int place = 1; place <= race->racer_count; place++, y += step) {
        const entrant_t *entrant = &race->play.entrants[progress_racer_in(race, place)];
        text_print(pane, MARGIN * unit, y - TEXT_HEIGHT * unit / 2,
                   (text_style_t){.scale = unit, .colour = race_hud_place_colour(place)}, "%d",
                   place);
        sprite_draw(pane, &scene->art->buses[entrant->model][entrant->livery],
                    (pose_t){.at = vec2(28 * (float)unit, (float)y), .scale = 0.4f * (float)unit});
        race_hud_draw_badge(race, pane, vec2(50 * (float)unit, (float)y), unit,
                            progress_racer_in(race, place));
    }
}

void race_hud_draw_spare_pane(const scene_t *scene, const race_t *race, const canvas_t *pane,
                              int unit) {
    canvas_fill(pane, canvas_bounds(pane), COLOUR_NIGHT);
    draw_order(scene, race, pane, unit);
    int left = ORDER_WIDTH * unit;
    const minimap_t *map = &scene->minimap;
    minimap_draw(map, race, pane, (left + pane->width - map->width) / 2,
                 (pane->height - map->height) / 2, unit, RACE_NOBODY);
}
