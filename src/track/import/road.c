#include "track/import/road.h"

#include <string.h>

enum {
    SOLID_COVER = 200, // high, so that a thin verge between two stretches survives
    FAINT_COVER = 20,
    MEMO_BITS = 14,
    LEAST_NOISE = 4000, // cells; in a tiny picture one line can fill half
    PAINT_SHIFT = 16,
};

// Remembers how colours were classified, since pictures repeat them.
typedef struct {
    const palette_t *palette;
    const rule_t *rule;
    struct {
        uint32_t pixel, tally;
    } memo[1 << MEMO_BITS];
} classifier_t;

// Road counts in the low half and paint in the high half, so that one sum holds both.
static uint32_t tally_afresh(const classifier_t *classifier, uint32_t pixel) {
    static const uint32_t tallies[] = {[PIXEL_ROAD] = 1, [PIXEL_PAINT] = 1 << PAINT_SHIFT};
    return tallies[palette_classify(classifier->palette, classifier->rule, palette_colour(pixel))];
}

static uint32_t tally_of(classifier_t *classifier, uint32_t pixel) {
    uint32_t slot = pixel * UINT32_C(0x9e3779b1) >> (32 - MEMO_BITS);
    if (classifier->memo[slot].pixel != pixel) {
        classifier->memo[slot].pixel = pixel;
        classifier->memo[slot].tally = tally_afresh(classifier, pixel);
    }
    return classifier->memo[slot].tally;
}

static void tally_row(classifier_t *classifier, const uint32_t *row, int width, int side,
                      uint32_t *sums) {
    uint32_t last = row[0], tally = tally_of(classifier, last);
    for (int x = 0; x < width; sums++) {
        uint32_t sum = 0;
        for (int end = int_min(x + side, width); x < end; x++) {
            if (row[x] != last) {
                last = row[x];
                tally = tally_of(classifier, last);
            }
            sum += tally;
        }
        *sums += sum;
    }
}

static void measure_cells(const grid_t *grid, const raster_t *picture, classifier_t *classifier,
                          road_t *road) {
    int side = grid->cell_pixels;
    uint32_t *room = ARENA_NEW(grid->scratch, uint32_t, picture->width);
    uint32_t *sums = ARENA_NEW(grid->scratch, uint32_t, grid->width);
    for (int top = 0, first = grid->width + 1; top < picture->height;
         top += side, first += grid->width) {
        int rows = int_min(side, picture->height - top);
        memset(sums, 0, sizeof *sums * (size_t)grid->width);
        for (int y = top; y < top + rows; y++) {
            tally_row(classifier, raster_row(picture, y, room), picture->width, side, sums);
        }
        for (int x = 0; x < grid->width - 2; x++) {
            if (sums[x]) {
                int pixels = rows * int_min(side, picture->width - x * side);
                int paved = (int)(sums[x] & 0xffff), painted = (int)(sums[x] >> PAINT_SHIFT);
                road->cover[first + x] = (uint8_t)(paved * 255 / pixels);
                road->paint[first + x] = 2 * painted > pixels - paved;
            }
        }
    }
}

// A line too thin to fill cells is taken wherever it shows.
static void choose_cells(const grid_t *grid, road_t *road) {
    int solid = 0, faint = 0, count = grid->count;
    const uint8_t *cover = road->cover;
    for (int i = 0; i < count; i++) {
        solid += cover[i] >= SOLID_COVER;
        faint += cover[i] >= FAINT_COVER;
    }
    bool thin = 3 * solid < 2 * faint;
    uint8_t least = thin ? FAINT_COVER : SOLID_COVER, *mask = road->mask;
    for (int i = 0; i < count; i++) {
        mask[i] = cover[i] >= least;
    }
}

static float typical_half_width(const grid_t *grid, const uint8_t *mask) {
    size_t mark = grid->scratch->used;
    float depth = grid_typical_depth(grid, grid_distances(grid, mask, 0));
    scratch_release(grid->scratch, mark);
    return depth;
}

// Joins up a hairline's diagonal steps and its smallest breaks. Specks that join up into half the
// picture were noise, and are dropped.
static void thicken(const grid_t *grid, road_t *road) {
    const uint16_t *distances = grid_distances(grid, road->mask, 1);
    int area = grid_within(grid, distances, 2 * GRID_STEP - 1, road->mask);
    if (area > int_max(grid->count / 2, LEAST_NOISE)) {
        memset(road->mask, 0, (size_t)grid->count);
    }
    road->half_width += 1;
}

// Takes for road the spaces that one line of ink parts from the outside.
static void fill_outline(const grid_t *grid, road_t *road) {
    int line = float_round((3 * road->half_width + 2) * GRID_STEP);
    regions_t spaces = grid_regions(grid, road->mask, 0, false);
    memcpy(road->paint, road->mask, (size_t)grid->count);
    for (int i = 0; i < grid->count; i++) {
        road->mask[i] = spaces.labels[i] == 1;
    }
    const uint16_t *from_outside = grid_distances(grid, road->mask, 1);
    bool *paved = ARENA_NEW(grid->scratch, bool, spaces.count + 1);
    for (int i = 0; i < grid->count; i++) {
        paved[spaces.labels[i]] |= spaces.labels[i] > 1 && from_outside[i] <= line;
    }
    for (int i = 0; i < grid->count; i++) {
        road->mask[i] = paved[spaces.labels[i]];
        road->cover[i] = road->mask[i] ? 255 : 0;
    }
    road->half_width = typical_half_width(grid, road->mask);
}

road_t road_read(const grid_t *grid, const raster_t *picture, const palette_t *palette,
                 const rule_t *rule) {
    road_t road = {.on_paper = palette_is_grey(palette->colours[palette->ground])};
    road.mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    road.cover = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    road.paint = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    size_t mark = grid->scratch->used;
    classifier_t *classifier = ARENA_NEW(grid->scratch, classifier_t, 1);
    classifier->palette = palette;
    classifier->rule = rule;
    classifier->memo[0].tally = tally_afresh(classifier, 0);
    measure_cells(grid, picture, classifier, &road);
    frame_clear(&palette->frame, grid, road.cover);
    choose_cells(grid, &road);
    road.had_frame = !rule->keeps_frame && frame_erase_thin(grid, road.mask);
    road.half_width = typical_half_width(grid, road.mask);
    if (rule->kind == RULE_OUTLINE) {
        fill_outline(grid, &road);
    } else if (road.half_width < 2) {
        thicken(grid, &road);
    }
    for (int i = 0; i < grid->count; i++) {
        road.area += road.mask[i];
    }
    scratch_release(grid->scratch, mark);
    return road;
}
