// A page is an area with no sudden change of colour, apart from what is drawn on it, whose outline
// has four straight sides. A page that is drawn all over is found as the hole in a plain table.
#include "track/import/page.h"

#include "base/count.h"
#include "track/import/hull.h"
#include "track/import/sheet.h"

enum { CELLS = 33000, LOOKS_IN_CELL = 3, LEAST_SIDE = 12 };
enum { INSET = 1, HOLE_INSET = 4 }; // cells; a hole takes in its own blurred edge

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

static uint32_t pixel_near(image_t image, vec2_t at) {
    return image.pixels[int_clamp(float_floor(at.y), 0, image.height - 1) * image.width +
                        int_clamp(float_floor(at.x), 0, image.width - 1)];
}

// Paper may be dim and yellow, but has every colour in it, and more of each than a table has.
static bool is_paler(uint32_t inside, uint32_t outside) {
    int most = sheet_difference(inside, 0), least = 255 - sheet_difference(inside, 0xffffff);
    return 5 * least > 3 * most && most > sheet_difference(outside, 0) &&
           8 * least > 9 * (255 - sheet_difference(outside, 0xffffff)) + 40;
}

// The outside is looked at beyond any pen line.
static bool is_paper(image_t image, const vec2_t corners[4]) {
    enum { LOOKS = 12, INSIDE = 2, OUTSIDE = 5 };
    int paler = 0;
    for (int side = 0; side < 4; side++) {
        vec2_t from = corners[side], to = corners[(side + 1) % 4];
        vec2_t inward = vec2_right(vec2_normalise(vec2_sub(to, from)));
        for (int look = 0; look < LOOKS; look++) {
            vec2_t at = vec2_lerp(from, to, ((float)look + 0.5f) / LOOKS);
            paler += is_paler(pixel_near(image, vec2_step(at, inward, INSIDE)),
                              pixel_near(image, vec2_step(at, inward, -OUTSIDE)));
        }
    }
    return 3 * paler > 2 * 4 * LOOKS;
}

// Keeps the largest page in pages[0], and the largest of paper in pages[1].
static void try_regions(image_t image, const grid_t *grid, const uint8_t *mask,
                        page_t pages[PAGE_MOST]) {
    regions_t regions = grid_regions(grid, mask, 1, false);
    float all = (float)((grid->width - 3) * (grid->height - 3));
    for (int label = 1; label <= regions.count; label++) {
        const region_t *region = &regions.list[label];
        if ((float)((region->right - region->left) * (region->bottom - region->top)) <
            pages[1].share * all) {
            continue;
        }
        size_t mark = grid->scratch->used;
        loop_t hull = outline_of(grid, &regions, label);
        page_t found = {.share = loop_area(hull) / all};
        // A slightly larger one is the same page, with its blurred edge.
        if (found.share > 1.06f * pages[1].share && found.share < MOST_SHARE &&
            hull_fit_corners(hull, found.corners, grid->scratch) >= LEAST_FIT &&
            follows_sides(grid, &regions, label, found.corners)) {
            found.is_paper = is_paper(image, found.corners);
            pages[0] = found.share > 1.06f * pages[0].share ? found : pages[0];
            pages[1] = found.is_paper ? found : pages[1];
        }
        scratch_release(grid->scratch, mark);
    }
}

// Turns a mask of the calm cells into one of all but the table: the calm regions that reach the
// border.
static void leave_out_table(const grid_t *grid, uint8_t *mask) {
    size_t mark = grid->scratch->used;
    grid_runs_t calm = grid_runs(grid, mask, 1, false);
    for (int y = 1; y < grid->height - 1; y++) {
        memset(mask + y * grid->width + 1, 1, (size_t)grid->width - 2);
    }
    for (const grid_run_t *run = calm.list; run < calm.list + calm.count; run++) {
        const region_t *region = &calm.regions[run->label];
        if (region->left == 1 || region->top == 1 || region->right == grid->width - 2 ||
            region->bottom == grid->height - 2) {
            grid_fill_run(grid, run, 0, mask);
        }
    }
    scratch_release(grid->scratch, mark);
}

// Returns whether there is a page.
static bool try_limits(image_t image, const grid_t *grid, const uint8_t *changes, bool as_hole,
                       page_t pages[PAGE_MOST]) {
    static const int limits[] = {3, 6, 11, 20, 35};
    uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int k = 0; k < COUNT_OF(limits); k++) {
        for (int i = 0, count = grid->count; i < count; i++) {
            mask[i] = changes[i] && changes[i] <= limits[k];
        }
        if (as_hole) {
            leave_out_table(grid, mask);
        }
        try_regions(image, grid, mask, pages);
    }
    return pages[0].share > LEAST_SHARE;
}

static void enlarge(page_t *page, float by, vec2_t scale) {
    vec2_t middle = vec2_lerp(page->corners[0], page->corners[2], 0.5f);
    for (vec2_t *corner = page->corners; corner < page->corners + 4; corner++) {
        vec2_t inset = vec2_step(*corner, vec2_normalise(vec2_sub(middle, *corner)), by);
        *corner = vec2(inset.x * scale.x, inset.y * scale.y);
    }
}

int page_find(const picture_t *picture, page_t pages[PAGE_MOST], arena_t *scratch) {
    vec2_t size = vec2((float)picture->width, (float)picture->height);
    float cell = float_sqrt(size.x * size.y / CELLS);
    image_t small = {NULL, float_round(size.x / cell), float_round(size.y / cell)};
    if (int_min(small.width, small.height) < LEAST_SIDE || cell < 1) {
        return 0;
    }
    size_t mark = scratch->used;
    small.pixels = ARENA_NEW(scratch, uint32_t, (small.width * small.height));
    shrink(picture->image, small, scratch);
    grid_t grid = grid_for_picture(small.width, small.height, scratch);
    const uint8_t *changes = measure_changes(small, &grid);
    pages[0] = pages[1] = (page_t){.share = LEAST_SHARE};
    bool is_hole = !try_limits(small, &grid, changes, false, pages) &&
                   try_limits(small, &grid, changes, true, pages);
    scratch_release(scratch, mark);
    bool is_one = pages[1].share > 0.85f * pages[0].share;
    pages[0].is_paper |= is_one && pages[1].is_paper;
    int count = pages[0].share == LEAST_SHARE ? 0 : pages[1].is_paper && !is_one ? 2 : 1;
    for (int i = 0; i < count; i++) {
        enlarge(&pages[i], is_hole ? HOLE_INSET : INSET,
                vec2(size.x / (float)small.width, size.y / (float)small.height));
    }
    return count;
}
