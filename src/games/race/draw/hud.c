#include "games/race/draw/hud.h"

#include "games/race/rules/laps.h"
#include "games/race/rules/progress.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"

#include <stdlib.h>

// In units.
enum { MARGIN = 5, ROOMY_HEIGHT = 200, ITEM_SIDE = 24, GAUGE_HEIGHT = 7, ORDER_WIDTH = 56 };
enum { SPLIT_TICKS = 5 * RACE_SECOND / 2, BLINK_TICKS = 10 };

#define GAUGE_TOP_SPEED 11.0f
#define WELL COLOUR_ALPHA(COLOUR_INK, 190)

colour_t race_hud_place_colour(int place) {
    static const colour_t medals[] = {COLOUR_YELLOW, 0xffdde6f8U, 0xffffa860U};
    return place <= COUNT_OF(medals) ? medals[place - 1] : COLOUR_CREAM;
}

static bool roomy(const race_view_t *view) {
    return int_min(view->camera.canvas.width, view->camera.canvas.height) >=
           ROOMY_HEIGHT * view->camera.unit;
}

static void draw_place(const race_t *race, const race_view_t *view) {
    int unit = view->camera.unit;
    int scale = unit * (roomy(view) ? 3 : 2);
    int x = MARGIN * unit;
    int middle = MARGIN * unit + TEXT_HEIGHT * scale / 2;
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
    text_style_t style = {
        .scale = scale, .colour = race_hud_place_colour(place), .bold = true, .outline = true};
    x += text_print(&view->camera.canvas, x, MARGIN * unit, style, "%d", place);
    style.scale = unit;
    text_draw(&view->camera.canvas, x + 3 * unit, MARGIN * unit, style, text.text + 1);
}

static void draw_split(const race_t *race, const race_view_t *view, int y, text_style_t style) {
    const timing_t *timing = &race->play.racers[view->racer].timing;
    int right = view->camera.canvas.width - MARGIN * view->camera.unit;
    if (timing->split_compared) {
        int hundredths = abs(timing->split_gap) * 100 / RACE_SECOND;
        style.colour = timing->split_gap <= 0 ? COLOUR_LIME : COLOUR_ORANGE;
        text_print(&view->camera.canvas, right, y, style, "%c%d.%02d",
                   timing->split_gap <= 0 ? '-' : '+', hundredths / 100, hundredths % 100);
    }
}

// The clock stands at each split for a moment.
static void draw_times(const race_t *race, const race_view_t *view) {
    const racer_t *racer = &race->play.racers[view->racer];
    const timing_t *timing = &racer->timing;
    int line = TEXT_LINE * view->camera.unit;
    int right = view->camera.canvas.width - MARGIN * view->camera.unit;
    int y = MARGIN * view->camera.unit;
    text_style_t style = {.scale = view->camera.unit, .align = TEXT_RIGHT, .outline = true};
    if (race->mode->endless) {
        style.scale *= roomy(view) ? 2 : 1;
        text_draw(&view->camera.canvas, right, y, style,
                  text_time(racer->fate == FATE_RACING ? race->play.clock : racer->ended_at).text);
        return;
    }
    text_style_t large = style;
    large.scale *= roomy(view) ? 2 : 1;
    text_print(&view->camera.canvas, right, y, large, "LAP %d/%d",
               int_min(timing->laps + 1, race->play.laps), race->play.laps);
    y += line + TEXT_HEIGHT * (large.scale - view->camera.unit);
    bool at_split = timing->split_at && race->play.clock - timing->split_at < SPLIT_TICKS;
    int running = timing->sectors ? race->play.clock - timing->lap_start : 0;
    style.colour = at_split ? COLOUR_YELLOW : COLOUR_CREAM;
    text_draw(&view->camera.canvas, right, y, style,
              text_time(at_split || racer->fate != FATE_RACING ? timing->split : running).text);
    const ghost_t *rival = laps_rival(race);
    if (at_split && timing->split_compared) {
        draw_split(race, view, y + line, style);
    } else if (roomy(view) && (rival || timing->best_lap)) {
        style.colour = COLOUR_SKY;
        text_print(&view->camera.canvas, right, y + line, style, "%s %s", rival ? "GHOST" : "BEST",
                   text_time(rival ? rival->lap_ticks : timing->best_lap).text);
    }
}

static void draw_item(const scene_t *scene, const race_t *race, const race_view_t *view) {
    int item = race->play.racers[view->racer].item;
    if (item == ITEM_NONE) {
        return;
    }
    int unit = view->camera.unit;
    int side = ITEM_SIDE * unit;
    rect_t box = {MARGIN * unit, view->camera.canvas.height - MARGIN * unit - side, side, side};
    bool lit = race->play.ticks / BLINK_TICKS % 2;
    draw_panel(&view->camera.canvas, box, unit, COLOUR_NIGHT, lit ? COLOUR_YELLOW : COLOUR_CREAM);
    sprite_draw(&view->camera.canvas,
                item == ITEM_BOOST ? &scene->art->boost : &scene->art->missile,
                (pose_t){.at = vec2((float)box.x + (float)side / 2, (float)box.y + (float)side / 2),
                         .angle = item == ITEM_BOOST ? 0 : -ANGLE_PI / 4,
                         .scale = 0.55f * (float)unit});
    if (!view->frame->demo) {
        text_style_t style = {.scale = unit, .outline = true};
        text_draw(&view->camera.canvas, box.x, box.y - (TEXT_LINE - 1) * unit, style,
                  roomy(view) ? "TAP A TWICE" : "A A");
    }
}

static void draw_gauge(const canvas_t *canvas, rect_t area, int unit, float share,
                       colour_t colour) {
    canvas_fill(canvas, area, WELL);
    int width = float_round((float)(area.width - 2 * unit) * float_clamp(share, 0, 1));
    canvas_fill(canvas, (rect_t){area.x + unit, area.y + unit, width, area.height - 2 * unit},
                colour);
}

// The speed with a mark at the least allowed, and the fuse under it.
void race_hud_draw_fuse(const race_t *race, const race_view_t *view, int map_width) {
    const racer_t *racer = &race->play.racers[view->racer];
    int unit = view->camera.unit;
    // In the middle, unless the map or a pick-up needs the room.
    int right = int_min(view->camera.canvas.width * 7 / 10,
                        view->camera.canvas.width - map_width - MARGIN * unit);
    int width = int_min(view->camera.canvas.width * 2 / 5, right - (ITEM_SIDE + MARGIN + 2) * unit);
    int height = GAUGE_HEIGHT * unit * (roomy(view) ? 3 : 2) / 2;
    rect_t speed = {right - width,
                    view->camera.canvas.height - (MARGIN + GAUGE_HEIGHT - 2) * unit - height, width,
                    height};
    float least = race_least_speed(race);
    draw_gauge(&view->camera.canvas, speed, unit, racer_speed(racer) / GAUGE_TOP_SPEED,
               racer_speed(racer) < least ? COLOUR_RED : COLOUR_LIME);
    int mark =
        speed.x + float_round((float)(width - 2 * unit) * float_min(least / GAUGE_TOP_SPEED, 1));
    canvas_fill(&view->camera.canvas,
                (rect_t){mark, speed.y - 2 * unit, 2 * unit, height + 2 * unit}, COLOUR_WHITE);
    draw_gauge(&view->camera.canvas,
               (rect_t){speed.x, speed.y + height, width, (GAUGE_HEIGHT - 2) * unit}, unit,
               racer->fuse, COLOUR_ORANGE);
    if (roomy(view)) {
        text_style_t label = {.scale = unit, .align = TEXT_CENTRE, .outline = true};
        text_draw(&view->camera.canvas, mark + unit, speed.y - (TEXT_LINE + 1) * unit, label,
                  "MIN");
        label.align = TEXT_RIGHT;
        label.colour = COLOUR_LIME;
        text_draw(&view->camera.canvas, speed.x - 3 * unit, speed.y - unit, label, "SPEED");
        label.colour = COLOUR_ORANGE;
        text_draw(&view->camera.canvas, speed.x - 3 * unit, speed.y + height - unit, label, "FUSE");
    }
}

void race_hud_prepare(scene_t *scene, const race_t *race, const canvas_t *screen,
                      const panes_t *panes) {
    int unit = canvas_unit(screen);
    // The same size in every pane, though they may differ by a pixel, so that one map serves.
    int height = int_min(screen->width, screen->height) / (race->player_count > 2 ? 6 : 4);
    int width = height * 5 / 4;
    if (panes->count > race->player_count) {
        width = panes->areas[race->player_count].width - (ORDER_WIDTH + MARGIN) * unit;
        height = panes->areas[race->player_count].height - 2 * MARGIN * unit;
    }
    minimap_fit(&scene->minimap, race_track(race), width, height, unit);
}

void race_hud_draw(const scene_t *scene, const race_t *race, const race_view_t *view,
                   bool with_map) {
    if (race->play.phase != PHASE_COUNTDOWN) {
        draw_place(race, view);
        draw_times(race, view);
    }
    draw_item(scene, race, view);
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
        if (entrant->seat != RACE_NOBODY) {
            text_print(pane, 44 * unit, y - TEXT_HEIGHT * unit / 2, (text_style_t){.scale = unit},
                       "P%d", entrant->seat + 1);
        }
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
