// A page is an area with no sudden change of colour, apart from what is drawn on it, whose outline
// has four straight sides.
#include "base/count.h"
#include "track/import/hull.h"
#include "track/import/sheet.h"

enum { CELLS = 33000, LOOKS_IN_CELL = 3, LEAST_SIDE = 12, INSET = 1 };

static const float LEAST_SHARE = 0.08f, MOST_SHARE = 0.95f; // of the picture
static const float LEAST_FIT = 0.95f, MOST_TAPER = 1.8f;

// Each pixel is the brightest of a square, which wipes out fine lines and much of a table's grain.
static void shrink(image_t image, image_t small, arena_t *scratch) {
    int across = small.width * LOOKS_IN_CELL, down = small.height * LOOKS_IN_CELL;
    int *columns = ARENA_NEW(scratch, int, across);
    for (int x = 0; x < across; x++) {
        columns[x] = (2 * x + 1) * image.width / (2 * across);
    }
    for (int y = 0; y < down; y++) {
        const uint32_t *row = image.pixels + (2 * y + 1) * image.height / (2 * down) * image.width;
        uint32_t *out = small.pixels + y / LOOKS_IN_CELL * small.width;
        for (int x = 0; x < across; x++) {
            uint32_t pixel = row[columns[x]], kept = out[x / LOOKS_IN_CELL];
            out[x / LOOKS_IN_CELL] = (pixel & 0xff00) >= (kept & 0xff00) ? pixel : kept;
        }
    }
}

// How sharply the colour changes at each cell, in per cent of its brightness.
static uint8_t *measure_changes(image_t image, const grid_t *grid) {
    uint8_t *changes = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int y = 0; y < image.height; y++) {
        int up = y > 0 ? image.width : 0, down = y + 1 < image.height ? image.width : 0;
        for (int x = 0; x < image.width; x++) {
            const uint32_t *pixel = image.pixels + y * image.width + x;
            int change = int_max(sheet_difference(pixel[-up], pixel[down]),
                                 sheet_difference(pixel[-(x > 0)], pixel[x + 1 < image.width]));
            changes[(y + 1) * grid->width + x + 1] =
                (uint8_t)int_min(1 + 100 * change / (sheet_difference(*pixel, 0) + 40), 255);
        }
    }
    return changes;
}

static loop_t outline_of(const grid_t *grid, const regions_t *regions, int label) {
    const region_t *region = &regions->list[label];
    loop_t ends = {ARENA_NEW(grid->scratch, vec2_t, 2 * grid->height), 0};
    for (int y = region->top; y <= region->bottom; y++) {
        int left = y * grid->width + region->left, right = y * grid->width + region->right;
        while (regions->labels[left] != label) {
            left++;
        }
        while (regions->labels[right] != label) {
            right--;
        }
        ends.points[ends.count++] = grid_position(grid, left);
        ends.points[ends.count++] = grid_position(grid, right);
    }
    return hull_of(ends, grid->scratch);
}

// Whether the region runs along most of each side, and the sides could be a rectangle's.
static bool follows_sides(const grid_t *grid, const regions_t *regions, int label,
                          const vec2_t corners[4]) {
    enum { LOOKS = 24, DEPTH = 3 };
    for (int side = 0; side < 4; side++) {
        vec2_t from = corners[side], to = corners[(side + 1) % 4];
        vec2_t inward = vec2_right(vec2_normalise(vec2_sub(to, from)));
        int found = 0;
        for (int look = 0; look < LOOKS; look++) {
            vec2_t at = vec2_lerp(from, to, ((float)look + 0.5f) / LOOKS);
            bool near = false;
            for (int depth = 0; depth <= DEPTH; depth++) {
                near |= regions->labels[grid_cell_at(grid, vec2_step(at, inward, (float)depth))] ==
                        label;
            }
            found += near;
        }
        if (3 * found < 2 * LOOKS ||
            vec2_distance(from, to) >
                MOST_TAPER * vec2_distance(corners[(side + 2) % 4], corners[(side + 3) % 4])) {
            return false;
        }
    }
    return true;
}

// Keeps the largest page in `corners`, and its share of the picture in `largest`.
static void try_regions(const grid_t *grid, const uint8_t *calm, float *largest,
                        vec2_t corners[4]) {
    regions_t regions = grid_regions(grid, calm, 1, false);
    float all = (float)((grid->width - 3) * (grid->height - 3));
    for (int label = 1; label <= regions.count; label++) {
        const region_t *region = &regions.list[label];
        if ((float)((region->right - region->left) * (region->bottom - region->top)) <
            *largest * all) {
            continue;
        }
        size_t mark = grid->scratch->used;
        loop_t hull = outline_of(grid, &regions, label);
        float share = loop_area(hull) / all;
        vec2_t found[4];
        // A slightly larger one is the same page, with its blurred edge.
        if (share > 1.06f * *largest && share < MOST_SHARE &&
            hull_fit_corners(hull, found, grid->scratch) >= LEAST_FIT &&
            follows_sides(grid, &regions, label, found)) {
            *largest = share;
            for (int i = 0; i < 4; i++) {
                corners[i] = found[i];
            }
        }
        scratch_release(grid->scratch, mark);
    }
}

bool page_find(const picture_t *picture, vec2_t corners[4], arena_t *scratch) {
    static const int limits[] = {3, 6, 11, 20, 35};
    vec2_t size = vec2((float)picture->width, (float)picture->height);
    float cell = float_sqrt(size.x * size.y / CELLS);
    image_t small = {NULL, float_round(size.x / cell), float_round(size.y / cell)};
    if (int_min(small.width, small.height) < LEAST_SIDE || cell < 1) {
        return false;
    }
    size_t mark = scratch->used;
    small.pixels = ARENA_NEW(scratch, uint32_t, (small.width * small.height));
    shrink(picture->image, small, scratch);
    grid_t grid = grid_for_picture(small.width, small.height, scratch);
    uint8_t *changes = measure_changes(small, &grid),
            *calm = ARENA_NEW(scratch, uint8_t, grid.count);
    float largest = LEAST_SHARE;
    for (int k = 0; k < COUNT_OF(limits); k++) {
        for (int i = 0, count = grid.count; i < count; i++) {
            calm[i] = changes[i] && changes[i] <= limits[k];
        }
        try_regions(&grid, calm, &largest, corners);
    }
    scratch_release(scratch, mark);
    if (largest == LEAST_SHARE) {
        return false;
    }
    vec2_t middle = vec2_lerp(corners[0], corners[2], 0.5f);
    for (int i = 0; i < 4; i++) {
        vec2_t inset = vec2_step(corners[i], vec2_normalise(vec2_sub(middle, corners[i])), INSET);
        corners[i] =
            vec2(inset.x * size.x / (float)small.width, inset.y * size.y / (float)small.height);
    }
    return true;
}
