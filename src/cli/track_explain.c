#include "cli/track_explain.h"

#include "base/count.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "platform/image/png.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <stdlib.h>

enum {
    PAGE_WIDTH = TRACK_EXPLAIN_SIDE,
    PADDING = 16,
    TEXT_SCALE = 2,
    KEY_HEIGHT = 72,
    ARROW_PITCH = 40
};

#define CENTRE_COLOUR COLOUR_MIST
#define LINE_COLOUR COLOUR_YELLOW
#define CHECKPOINT_COLOUR 0xff6a70a0U
#define START_COLOUR COLOUR_WHITE
#define GRID_COLOUR COLOUR_RED
#define STOP_COLOUR COLOUR_SKY
#define RAMP_COLOUR COLOUR_LIME

typedef struct {
    canvas_t canvas;
    float zoom;          // from the world, on average
    projection_t to_map; // from the world, or if there is no track, from the picture
} map_t;

static vec2_t map_point(const map_t *map, vec2_t point) {
    return projection_apply(&map->to_map, point);
}

static void map_line(const map_t *map, vec2_t from, vec2_t to, float width, colour_t colour) {
    draw_line(&map->canvas, map_point(map, from), map_point(map, to), width, colour);
}

static void map_across(const map_t *map, const track_node_t *node, float width, colour_t colour) {
    vec2_t half = vec2_scale(vec2_right(node->along), node->half_width - width / 2 / map->zoom);
    map_line(map, vec2_sub(node->centre, half), vec2_add(node->centre, half), width, colour);
}

static void map_arrow(const map_t *map, vec2_t at, vec2_t along, float size, colour_t colour) {
    vec2_t middle = map_point(map, at);
    along = vec2_normalise(vec2_sub(map_point(map, vec2_step(at, along, 10)), middle));
    vec2_t back = vec2_step(middle, along, -size);
    vec2_t side = vec2_scale(vec2_right(along), 0.8f * size);
    draw_triangle(&map->canvas, vec2_step(middle, along, size), vec2_add(back, side),
                  vec2_sub(back, side), colour);
}

static void draw_lines(const map_t *map, const track_t *track) {
    for (int i = 0; i < track->checkpoint_count; i++) {
        map_across(map, &track->nodes[track->checkpoints[i]], 1.5f, CHECKPOINT_COLOUR);
    }
    for (int i = 0; i < track->node_count; i++) {
        const track_node_t *node = &track->nodes[i];
        const track_node_t *next = &track->nodes[(i + 1) % track->node_count];
        map_line(map, node->centre, next->centre, 1.2f, CENTRE_COLOUR);
        map_line(map, node->line, next->line, 2.5f, LINE_COLOUR);
        if (i % ARROW_PITCH == ARROW_PITCH / 4) {
            map_arrow(map, node->line, vec2_normalise(vec2_sub(next->line, node->line)), 8,
                      LINE_COLOUR);
        }
    }
}

static void draw_places(const map_t *map, const track_t *track) {
    float size = float_max(30 * map->zoom, 6);
    map_across(map, &track->nodes[0], 6, START_COLOUR);
    for (int i = 0; i < TRACK_GRID_PLACES; i++) {
        const track_place_t *place = &track->grid[i];
        map_line(map, vec2_step(place->position, place->along, -17),
                 vec2_step(place->position, place->along, 17), float_max(26 * map->zoom, 3),
                 GRID_COLOUR);
    }
    for (int i = 0; i < track->stop_count; i++) {
        draw_disc(&map->canvas, map_point(map, track->stops[i].position), size, STOP_COLOUR);
    }
    for (int i = 0; i < track->ramp_count; i++) {
        map_arrow(map, track->ramps[i].position, track->ramps[i].along, 1.6f * size, RAMP_COLOUR);
    }
}

static void draw_gap(const map_t *map, const track_report_t *report) {
    enum { DOTS = 12 };
    vec2_t from = map_point(map, report->gap[0]), to = map_point(map, report->gap[1]);
    for (int i = 0; i <= DOTS; i++) {
        draw_disc(&map->canvas, vec2_lerp(from, to, (float)i / DOTS), 4, COLOUR_RED);
    }
    draw_ring(&map->canvas, from, 44, 6, COLOUR_RED);
    draw_ring(&map->canvas, to, 44, 6, COLOUR_RED);
}

static void draw_key(const canvas_t *page, int top, const track_t *track) {
    static const struct {
        const char *name;
        colour_t colour;
    } entries[] = {
        {"start line", START_COLOUR},
        {"grid", GRID_COLOUR},
        {"racing line", LINE_COLOUR},
        {"centre line", CENTRE_COLOUR},
        {"checkpoint", CHECKPOINT_COLOUR},
        {"bus stop", STOP_COLOUR},
        {"ramp", RAMP_COLOUR},
    };
    text_style_t style = {.scale = TEXT_SCALE};
    text_print(page, PADDING, top, style, "%s, raced at scale %.2f", track->title, track->scale);
    int x = PADDING, y = top + TEXT_SCALE * TEXT_LINE + 4, side = TEXT_SCALE * TEXT_HEIGHT;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        canvas_fill(page, (rect_t){x, y, side, side}, entries[i].colour);
        x += side + PADDING / 2;
        x += text_draw(page, x, y, style, entries[i].name) + 2 * PADDING;
    }
}

bool track_explain(const char *path, const track_t *track, const track_report_t *report,
                   const char *refusal, fault_t *fault) {
    const text_style_t style = {.scale = TEXT_SCALE};
    const int text_width = PAGE_WIDTH - 2 * PADDING;
    canvas_t backdrop = canvas_of_image(report->backdrop);
    int footer =
        track ? KEY_HEIGHT : text_wrap(NULL, 0, 0, text_width, style, refusal) + 2 * PADDING;
    canvas_t page = {NULL, PAGE_WIDTH, backdrop.height + footer, PAGE_WIDTH};
    page.pixels = calloc((size_t)page.height, sizeof(uint32_t) * PAGE_WIDTH);
    if (!page.pixels) {
        return file_fault(fault, "write", path, ENOMEM);
    }
    canvas_fill(&page, canvas_bounds(&page), COLOUR_INK);
    rect_t area = {(PAGE_WIDTH - backdrop.width) / 2, 0, backdrop.width, backdrop.height};
    canvas_copy(&page, area.x, area.y, &backdrop);
    map_t map = {canvas_view(&page, area), (float)int_max(backdrop.width, backdrop.height) /
                                               (float)int_max(report->width, report->height)};
    map.to_map = projection_of_scale(map.zoom);
    if (track) {
        map.to_map = projection_chain(track->to_picture, map.to_map);
        map.zoom /= track->scale;
        draw_lines(&map, track);
        draw_places(&map, track);
        draw_key(&page, backdrop.height + PADDING, track);
    } else {
        if (report->has_gap) {
            draw_gap(&map, report);
        }
        text_wrap(&page, PADDING, backdrop.height + PADDING, text_width, style, refusal);
    }
    bool saved = png_save(path, page.pixels, page.width, page.height, page.stride, fault);
    free(page.pixels);
    return saved;
}
