#include "games/race/draw/gauges.h"

#include "games/race/draw/hud.h"
#include "games/race/rules/rush.h"
#include "gfx/draw.h"

enum { GAUGE_HEIGHT = 7 }; // in units

#define GAUGE_TOP_SPEED 11.0f

static void draw_gauge(const canvas_t *canvas, rect_t area, int unit, float share,
                       colour_t colour) {
    canvas_fill(canvas, area, RACE_HUD_PLATE);
    int width = float_round((float)(area.width - 2 * unit) * float_clamp(share, 0, 1));
    canvas_fill(canvas, (rect_t){area.x + unit, area.y + unit, width, area.height - 2 * unit},
                colour);
}

// The speed with a mark at the least allowed, and the fuse under it.
void gauges_draw_fuse(const race_t *race, const race_view_t *view, int map_width) {
    const racer_t *racer = &race->play.racers[view->racer];
    int unit = view->camera.unit;
    // In the middle, unless the map or a pick-up needs the room.
    int right = int_min(view->camera.canvas.width * 7 / 10,
                        view->camera.canvas.width - map_width - RACE_HUD_MARGIN * unit);
    int width = int_min(view->camera.canvas.width * 2 / 5,
                        right - (RACE_HUD_ITEM_SIDE + RACE_HUD_MARGIN + 2) * unit);
    int height = GAUGE_HEIGHT * unit * (race_hud_roomy(view) ? 3 : 2) / 2;
    rect_t speed = {right - width,
                    view->camera.canvas.height - (RACE_HUD_MARGIN + GAUGE_HEIGHT - 2) * unit -
                        height,
                    width, height};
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
    if (race_hud_roomy(view)) {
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

// Along the top of the seats.
static void draw_tip(const race_view_t *view, const racer_t *racer, rect_t seats) {
    int unit = view->camera.unit, height = (GAUGE_HEIGHT - 1) * unit;
    colour_t colour = rush_ride_is_rough(racer) ? COLOUR_RED : COLOUR_YELLOW;
    rect_t bar = {seats.x, seats.y - height - unit, seats.width, height};
    draw_gauge(&view->camera.canvas, bar, unit, racer->tip, colour);
    if (race_hud_roomy(view)) {
        text_print(&view->camera.canvas, bar.x + unit, bar.y - (TEXT_LINE - 1) * unit,
                   (text_style_t){.scale = unit, .colour = colour, .outline = true}, "TIP %d",
                   rush_tip(racer));
    }
}

// A seat for each passenger, in the colour of their stop, with those for the next one first.
void gauges_draw_riders(const race_t *race, const race_view_t *view, int map_width) {
    const canvas_t *canvas = &view->camera.canvas;
    const racer_t *racer = &race->play.racers[view->racer];
    int unit = view->camera.unit, margin = RACE_HUD_MARGIN * unit;
    int pitch = int_min((race_hud_roomy(view) ? 13 : 9) * unit,
                        (canvas->width - map_width - 3 * margin) / RUSH_SEATS);
    rect_t bus = {margin, canvas->height - margin - pitch - 4 * unit, RUSH_SEATS * pitch + 4 * unit,
                  pitch + 4 * unit};
    draw_box(canvas, bus, 3 * unit, RACE_HUD_PLATE);
    if (racer_load(racer)) {
        draw_tip(view, racer, bus);
    }
    int stops = race_track(race)->stop_count, next = rush_next_stop(race, view->racer);
    int passed = 0, seated = 0;
    for (int seat = 0; seat < RUSH_SEATS; seat++, seated++) {
        while (passed < stops && seated >= racer->riders[(next + passed) % stops]) {
            passed++;
            seated = 0;
        }
        vec2_t at = vec2((float)(bus.x + 2 * unit) + ((float)seat + 0.5f) * (float)pitch,
                         (float)bus.y + (float)bus.height / 2);
        bool taken = passed < stops;
        draw_disc(canvas, at, (taken ? 0.44f : 0.2f) * (float)pitch,
                  taken ? race_art_stop_colour((next + passed) % stops) : COLOUR_SLATE);
    }
}
