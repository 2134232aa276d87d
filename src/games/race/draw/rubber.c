#include "games/race/draw/rubber.h"

#include <string.h>

#define RUBBER_COLOUR 0xff25222fU

static int cell_of(int texel) {
    return (texel - int_wrap(texel, RUBBER_CELL)) / RUBBER_CELL;
}

// The slot that holds a cell, or the free one where it belongs.
static int find_slot(const rubber_t *rubber, int x, int y) {
    uint32_t slot = ((uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca6bU) >> 16;
    for (;; slot++) {
        slot %= RUBBER_SLOTS;
        if (!rubber->slots[slot].cell ||
            (rubber->slots[slot].x == x && rubber->slots[slot].y == y)) {
            return (int)slot;
        }
    }
}

// NULL when there are no cells left.
static uint8_t *claim_texel(rubber_t *rubber, int x, int y) {
    int slot = find_slot(rubber, cell_of(x), cell_of(y));
    if (!rubber->slots[slot].cell) {
        if (rubber->cell_count == RUBBER_MAX_CELLS) {
            return NULL;
        }
        memset(rubber->cells[rubber->cell_count], 0, sizeof rubber->cells[0]);
        rubber->slots[slot].x = cell_of(x);
        rubber->slots[slot].y = cell_of(y);
        rubber->slots[slot].cell = ++rubber->cell_count;
    }
    int cell = rubber->slots[slot].cell - 1;
    return &rubber->cells[cell][int_wrap(y, RUBBER_CELL)][int_wrap(x, RUBBER_CELL)];
}

// A mark at some zoom, ready to be sampled. Its ends are square, so that a wheel's marks join.
typedef struct {
    vec2_t start, along;
    float length, reach, weight;
} brush_t;

static brush_t make_brush(rubber_mark_t mark, float zoom) {
    vec2_t span = vec2_scale(vec2_sub(mark.to, mark.from), zoom);
    return (brush_t){.start = vec2_sub(vec2_scale(mark.from, zoom), vec2(0.5f, 0.5f)),
                     .along = vec2_normalise(span),
                     .length = vec2_length(span),
                     .reach = RUBBER_HALF_WIDTH * zoom + 0.3f,
                     .weight = mark.strength * 255};
}

static uint32_t brush_weight(const brush_t *brush, int x, int y) {
    vec2_t offset = vec2_sub(vec2((float)x, (float)y), brush->start);
    float along = vec2_dot(offset, brush->along);
    float cover = brush->reach - float_abs(vec2_cross(offset, brush->along));
    if (cover <= 0 || along < 0 || along >= brush->length) {
        return 0;
    }
    return (uint32_t)(float_min(cover, 1) * brush->weight);
}

void rubber_clear(rubber_t *rubber) {
    memset(rubber->slots, 0, sizeof rubber->slots);
    rubber->cell_count = 0;
}

rect_t rubber_mark_bounds(rubber_mark_t mark, float zoom) {
    int left = float_floor((float_min(mark.from.x, mark.to.x) - RUBBER_HALF_WIDTH) * zoom);
    int top = float_floor((float_min(mark.from.y, mark.to.y) - RUBBER_HALF_WIDTH) * zoom);
    int right = float_floor((float_max(mark.from.x, mark.to.x) + RUBBER_HALF_WIDTH) * zoom);
    int bottom = float_floor((float_max(mark.from.y, mark.to.y) + RUBBER_HALF_WIDTH) * zoom);
    return (rect_t){left, top, right - left + 1, bottom - top + 1};
}

void rubber_lay(rubber_t *rubber, rubber_mark_t mark) {
    const float zoom = 1.0f / RUBBER_TEXEL;
    brush_t brush = make_brush(mark, zoom);
    rect_t bounds = rubber_mark_bounds(mark, zoom);
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            uint32_t weight = brush_weight(&brush, x, y);
            uint8_t *texel = weight ? claim_texel(rubber, x, y) : NULL;
            if (texel) {
                *texel += (uint8_t)((255U - *texel) * weight >> 8);
            }
        }
    }
}

void rubber_paint_mark(rubber_mark_t mark, const canvas_t *canvas, int left, int top, float zoom) {
    brush_t brush = make_brush(mark, zoom);
    rect_t bounds = rubber_mark_bounds(mark, zoom);
    bounds =
        canvas_clip(canvas, (rect_t){bounds.x - left, bounds.y - top, bounds.width, bounds.height});
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        uint32_t *row = canvas_row(canvas, y);
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            uint32_t weight = brush_weight(&brush, left + x, top + y);
            if (weight) {
                row[x] = colour_blend(row[x], RUBBER_COLOUR, weight);
            }
        }
    }
}

// Pixels in a row or a column that fall in one cell, and the texel of the cell under each.
typedef struct {
    int cell, count;
    uint8_t texels[RUBBER_CELL];
} run_t;

static run_t find_run(int first_pixel, int limit, float texels_per_pixel) {
    run_t run = {0};
    for (; run.count < int_min(limit, RUBBER_CELL); run.count++) {
        int texel = float_floor(((float)(first_pixel + run.count) + 0.5f) * texels_per_pixel);
        if (run.count > 0 && cell_of(texel) != run.cell) {
            break;
        }
        run.cell = cell_of(texel);
        run.texels[run.count] = (uint8_t)int_wrap(texel, RUBBER_CELL);
    }
    return run;
}

static void paint_cell(const uint8_t cell[RUBBER_CELL][RUBBER_CELL], const run_t *across,
                       const run_t *down, uint32_t *pixels, int stride) {
    for (int y = 0; y < down->count; y++, pixels += stride) {
        const uint8_t *texels = cell[down->texels[y]];
        for (int x = 0; x < across->count; x++) {
            uint32_t weight = texels[across->texels[x]];
            if (weight) {
                pixels[x] = colour_blend(pixels[x], RUBBER_COLOUR, weight);
            }
        }
    }
}

void rubber_paint(const rubber_t *rubber, const canvas_t *canvas, int left, int top, float zoom) {
    float texels_per_pixel = 1 / (zoom * RUBBER_TEXEL);
    for (int y = 0; y < canvas->height;) {
        run_t down = find_run(top + y, canvas->height - y, texels_per_pixel);
        for (int x = 0; x < canvas->width;) {
            run_t across = find_run(left + x, canvas->width - x, texels_per_pixel);
            int cell = rubber->slots[find_slot(rubber, across.cell, down.cell)].cell;
            if (cell) {
                paint_cell(rubber->cells[cell - 1], &across, &down, canvas_row(canvas, y) + x,
                           canvas->stride);
            }
            x += across.count;
        }
        y += down.count;
    }
}
