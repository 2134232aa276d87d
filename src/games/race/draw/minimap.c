#include "games/race/draw/minimap.h"

#include "games/race/draw/art.h"
#include "games/race/rules/laps.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/span.h"

#include <string.h>

// The map is first drawn with its opacity in the blue channel and its paleness in the green.
#define BACKING_CHANNEL 0xff000090U
#define OUTLINE_CHANNEL 0xff0000ffU
#define ROAD_CHANNELS 0xff00ffffU

enum { MARGIN = 4, LINE_STEP = 3, OPACITY = 220 };

static vec2_t to_map(const minimap_t *map, vec2_t point) {
    return vec2_step(map->origin, point, map->zoom);
}

static void frame_track(minimap_t *map, int unit) {
    vec2_t low = map->track->nodes[0].centre;
    vec2_t high = low;
    for (int i = 0; i < map->track->node_count; i++) {
        vec2_t centre = map->track->nodes[i].centre;
        low = vec2(float_min(low.x, centre.x), float_min(low.y, centre.y));
        high = vec2(float_max(high.x, centre.x), float_max(high.y, centre.y));
    }
    vec2_t span = vec2(high.x - low.x + 1, high.y - low.y + 1);
    int margin = MARGIN * unit;
    map->zoom = float_min((float)(map->room_width - 2 * margin) / span.x,
                          (float)(map->room_height - 2 * margin) / span.y);
    map->width = float_floor(span.x * map->zoom) + 2 * margin;
    map->height = float_floor(span.y * map->zoom) + 2 * margin;
    map->origin = vec2_step(vec2((float)margin, (float)margin), low, -map->zoom);
}

static void trace_road(const minimap_t *map, const canvas_t *canvas, float width, colour_t colour) {
    const track_node_t *nodes = map->track->nodes;
    int count = map->track->node_count;
    for (int i = 0; i < count; i += LINE_STEP) {
        int next = i + LINE_STEP < count ? i + LINE_STEP : 0;
        draw_line(canvas, to_map(map, nodes[i].centre), to_map(map, nodes[next].centre), width,
                  colour);
    }
}

void minimap_fit(minimap_t *map, const race_layout_t *layout, int width, int height, int unit) {
    const track_t *track = layout->line.track;
    width = int_clamp(width, 3 * MARGIN * unit, MINIMAP_MAX_SIDE);
    height = int_clamp(height, 3 * MARGIN * unit, MINIMAP_MAX_SIDE);
    if (map->track == track && map->room_width == width && map->room_height == height) {
        return;
    }
    map->track = track;
    map->room_width = width;
    map->room_height = height;
    frame_track(map, unit);
    canvas_t canvas = {map->pixels, map->width, map->height, map->width};
    int count = map->width * map->height;
    memset(map->pixels, 0, (size_t)count * sizeof map->pixels[0]);
    draw_box(&canvas, canvas_bounds(&canvas), MARGIN * unit, BACKING_CHANNEL);
    float road =
        float_clamp(0.7f * TRACK_ROAD_WIDTH * map->zoom, 1.2f * (float)unit, 3.0f * (float)unit);
    trace_road(map, &canvas, road + 1.5f * (float)unit, OUTLINE_CHANNEL);
    if (layout->short_cut.exists) {
        vec2_t entry = to_map(map, layout->short_cut.entry),
               exit = to_map(map, layout->short_cut.exit);
        draw_line(&canvas, entry, exit, road / 2 + 1.5f * (float)unit, OUTLINE_CHANNEL);
        draw_line(&canvas, entry, exit, float_max(road / 2, (float)unit), ROAD_CHANNELS);
    }
    trace_road(map, &canvas, road, ROAD_CHANNELS);
    vec2_t line = to_map(map, track->nodes[0].centre);
    vec2_t across = vec2_scale(vec2_right(track->nodes[0].along), road / 2 + (float)unit);
    draw_line(&canvas, vec2_sub(line, across), vec2_add(line, across), 1.3f * (float)unit,
              OUTLINE_CHANNEL);
    for (int i = 0; i < count; i++) {
        uint32_t cover = map->pixels[i];
        map->pixels[i] = COLOUR_ALPHA(colour_blend(COLOUR_INK, COLOUR_CREAM, cover >> 8 & 0xff),
                                      (cover & 0xff) * OPACITY >> 8);
    }
}

static void draw_road(const minimap_t *map, const canvas_t *canvas, int left, int top) {
    rect_t area = canvas_clip(canvas, (rect_t){left, top, map->width, map->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *from = map->pixels + (y - top) * map->width + (area.x - left);
        uint32_t *to = canvas_row(canvas, y) + area.x;
        int x = 0;
        for (; x + 4 <= area.width; x += 4) {
            span_pixels_t under, over;
            memcpy(&under, to + x, sizeof under);
            memcpy(&over, from + x, sizeof over);
            under = span_blend(under, over, over >> 24);
            memcpy(to + x, &under, sizeof under);
        }
        for (; x < area.width; x++) {
            to[x] = colour_blend(to[x], from[x], from[x] >> 24);
        }
    }
}

// A square with its corners off, which at this size is as round as a disc and far quicker.
static void draw_blob(const canvas_t *canvas, vec2_t at, int side, colour_t colour) {
    int x = float_round(at.x) - side / 2, y = float_round(at.y) - side / 2, corner = (side + 1) / 5;
    canvas_fill(canvas, (rect_t){x + corner, y, side - 2 * corner, side}, colour);
    canvas_fill(canvas, (rect_t){x, y + corner, side, side - 2 * corner}, colour);
}

static void draw_dot(const canvas_t *canvas, vec2_t at, int side, colour_t rim, colour_t fill) {
    draw_blob(canvas, at, side + 2, rim);
    draw_blob(canvas, at, side, fill);
}

void minimap_draw(const minimap_t *map, const race_t *race, const canvas_t *canvas, int x, int y,
                  int unit, int own) {
    draw_road(map, canvas, x, y);
    ghost_point_t ghost;
    if (own != RACE_NOBODY && laps_rival_at(race, own, 0, &ghost)) {
        draw_dot(canvas, vec2_add(vec2((float)x, (float)y), to_map(map, vec2(ghost.x, ghost.y))),
                 3 * unit, COLOUR_INK, COLOUR_SKY);
    }
    for (int i = 0; race->mode->passengers && i < map->track->stop_count; i++) {
        vec2_t at = vec2_add(vec2((float)x, (float)y), to_map(map, map->track->stops[i].position));
        canvas_fill(canvas,
                    (rect_t){float_round(at.x) - 2 * unit, float_round(at.y) - 2 * unit, 4 * unit,
                             4 * unit},
                    race_art_stop_colour(i));
    }
    // Players come first among the racers, and so are drawn last.
    for (int i = race->racer_count - 1; i >= 0; i--) {
        const entrant_t *entrant = &race->play.entrants[i];
        vec2_t at =
            vec2_add(vec2((float)x, (float)y), to_map(map, race->play.racers[i].bus.body.position));
        if (race->play.racers[i].fate == FATE_OUT) {
            continue;
        }
        if (own == RACE_NOBODY && race_is_player(race, i)) {
            badge_draw(canvas, at, int_max(unit / 2, 1), entrant->seat);
        } else {
            draw_dot(canvas, at, (i == own ? 5 : 3) * unit, i == own ? COLOUR_WHITE : COLOUR_INK,
                     race_art_livery(entrant->livery));
        }
    }
}
