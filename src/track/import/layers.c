#include "track/import/layers.h"

#include <string.h>

enum { BINS = 16 * 16 * 16, SAME_COLOUR = 22, LEAST_LEVEL = 9, PATCH = 4 };

typedef struct {
    int count, sums[3];
} colour_bin_t;

static uint32_t mean_of(const colour_bin_t *bin) {
    uint32_t colour = 0xff000000;
    for (int i = 0; i < 3; i++) {
        colour |= (uint32_t)(bin->sums[i] / int_max(bin->count, 1)) << 8 * i;
    }
    return colour;
}

// Leaves out edges, whose colours are mixtures. Returns how many pixels were looked at.
static int fill_bins(const sheet_t *sheet, colour_bin_t *bins) {
    enum { STRIDE = 7 };
    int width = sheet->image.width, count = width * sheet->image.height,
        flat = 14 + 3 * sheet->noise;
    for (int i = width; i < count - width; i += STRIDE) {
        const uint32_t *at = sheet->image.pixels + i;
        if (sheet_difference(at[-1], at[1]) <= flat &&
            sheet_difference(at[-width], at[width]) <= flat) {
            colour_bin_t *bin = &bins[(*at >> 12 & 0xf00) | (*at >> 8 & 0xf0) | (*at >> 4 & 0xf)];
            bin->count++;
            for (int k = 0; k < 3; k++) {
                bin->sums[k] += (int)(*at >> 8 * k & 0xff);
            }
        }
    }
    return count / STRIDE;
}

int layers_find_colours(const sheet_t *sheet, uint32_t colours[LAYERS_MAX_COLOURS]) {
    enum { MOST_TRIES = 16 };
    size_t mark = sheet->grid.scratch->used;
    colour_bin_t *bins = ARENA_NEW(sheet->grid.scratch, colour_bin_t, BINS);
    int least = fill_bins(sheet, bins) / 300, count = 0, sizes[LAYERS_MAX_COLOURS];
    for (int try = 0; try < MOST_TRIES && count < LAYERS_MAX_COLOURS; try++) {
        int fullest = 0;
        for (int i = 1; i < BINS; i++) {
            fullest = bins[i].count > bins[fullest].count ? i : fullest;
        }
        uint32_t colour = mean_of(&bins[fullest]);
        colour_bin_t all = {0};
        for (int i = 0; i < BINS; i++) {
            if (bins[i].count &&
                sheet_difference(mean_of(&bins[i]), colour) <= SAME_COLOUR + sheet->noise) {
                all.count += bins[i].count;
                for (int k = 0; k < 3; k++) {
                    all.sums[k] += bins[i].sums[k];
                }
                bins[i].count = 0;
            }
        }
        if (count == 0 || all.count > least) {
            int at = count++;
            for (; at > 0 && sizes[at - 1] < all.count; at--) {
                sizes[at] = sizes[at - 1];
                colours[at] = colours[at - 1];
            }
            sizes[at] = all.count;
            colours[at] = mean_of(&all);
        }
    }
    scratch_release(sheet->grid.scratch, mark);
    return count;
}

static relief_t relief_of(const grid_t *grid, uint8_t *levels) {
    enum { STRIDE = 3, RARE = 800, LEAST_MARK = 8 };
    int counts[256] = {0}, total = grid->count / STRIDE, usual = 0, peak = 255;
    for (int i = 0; i < total; i++) {
        counts[levels[STRIDE * i]]++;
    }
    for (int below = counts[0]; 3 * below < total;) {
        below += counts[++usual];
    }
    for (int above = counts[255]; above < total / RARE;) {
        above += counts[--peak];
    }
    int floor = LEAST_LEVEL + 2 * usual;
    // A sheet that is nearly bare is judged by what little there is.
    if (peak < floor) {
        peak = 255;
        for (int above = counts[255]; above < LEAST_MARK;) {
            above += counts[--peak];
        }
    }
    return (relief_t){levels, floor, peak};
}

relief_t layers_difference(const sheet_t *sheet, uint32_t colour) {
    const grid_t *grid = &sheet->grid;
    uint8_t *levels = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int y = 0, width = sheet->image.width; y < sheet->image.height; y++) {
        const uint32_t *pixels = sheet->image.pixels + y * width;
        uint8_t *row = levels + (y + 1) * grid->width + 1;
        for (int x = 0; x < width; x++) {
            row[x] = (uint8_t)sheet_difference(pixels[x], colour);
        }
    }
    return relief_of(grid, levels);
}

static uint32_t at_full_brightness(uint32_t colour) {
    uint32_t gain = (255 << 8) / (uint32_t)int_max(sheet_difference(colour, 0), 32);
    return (colour >> 16 & 0xff) * gain >> 8 << 16 | (colour >> 8 & 0xff) * gain >> 8 << 8 |
           (colour & 0xff) * gain >> 8;
}

relief_t layers_tint(const sheet_t *sheet, uint32_t colour) {
    const grid_t *grid = &sheet->grid;
    uint8_t *levels = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    uint32_t tint = at_full_brightness(colour);
    for (int y = 0, width = sheet->image.width; y < sheet->image.height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t pixel = at_full_brightness(sheet->image.pixels[y * width + x]);
            levels[(y + 1) * grid->width + x + 1] = (uint8_t)sheet_difference(pixel, tint);
        }
    }
    return relief_of(grid, levels);
}

// Gives each value the largest within `reach` along its row, and transposes. `flip` is 0xff for the
// smallest instead.
static void spread(const uint8_t *in, uint8_t *out, int width, int height, int reach,
                   uint8_t flip) {
    for (int y = 0; y < height; y++) {
        const uint8_t *row = in + y * width;
        for (int x = 0, best = -1; x < width; x++) {
            int last = int_min(x + reach, width - 1), first = int_max(x - reach, 0);
            // Only the newcomer need be looked at, unless the best has just been left behind.
            int from = best < first ? first : last;
            best = int_max(best, first);
            for (int at = from; at <= last; at++) {
                best = (row[at] ^ flip) >= (row[best] ^ flip) ? at : best;
            }
            out[x * height + y] = row[best];
        }
    }
}

// One channel of the bare paper in each patch. Strokes are closed over; shadows keep their edges,
// and then grow by a patch so that none of them is left to look like ink.
static uint8_t *find_paper(const sheet_t *sheet, int shift, uint32_t flip, int width, int height) {
    uint8_t *paper = ARENA_NEW(sheet->grid.scratch, uint8_t, (width * height));
    uint8_t *turned = ARENA_NEW(sheet->grid.scratch, uint8_t, (width * height));
    for (int y = 0; y < height; y++) {
        const uint32_t *row = sheet->image.pixels +
                              int_min(y * PATCH + 1, sheet->image.height - 2) * sheet->image.width;
        for (int x = 0; x < width; x++) {
            const uint32_t *at = row + int_min(x * PATCH + 1, sheet->image.width - 2),
                           *below = at + sheet->image.width;
            uint32_t mean =
                sheet_mix(sheet_mix(at[0], at[1], 128), sheet_mix(below[0], below[1], 128), 128);
            paper[y * width + x] = (uint8_t)((mean ^ flip) >> shift);
        }
    }
    int reach = (width + height) / 36 + 1;
    spread(paper, turned, width, height, reach, 0);
    spread(turned, paper, height, width, reach, 0);
    spread(paper, turned, width, height, reach + 1, 0xff);
    spread(turned, paper, height, width, reach + 1, 0xff);
    return paper;
}

relief_t layers_strokes(const sheet_t *sheet, uint32_t ground) {
    const grid_t *grid = &sheet->grid;
    uint8_t *levels = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    size_t mark = grid->scratch->used;
    uint32_t flip = sheet_difference(ground, 0) < 100 ? 0xffffff : 0;
    int width = (sheet->image.width + PATCH - 1) / PATCH,
        height = (sheet->image.height + PATCH - 1) / PATCH;
    const uint8_t *blue = find_paper(sheet, 0, flip, width, height),
                  *green = find_paper(sheet, 8, flip, width, height),
                  *red = find_paper(sheet, 16, flip, width, height);
    // Ink in a shadow is dimmed as the paper is.
    int gains[256];
    for (int level = 0; level < 256; level++) {
        gains[level] = 255 * 256 / int_max(level, 100);
    }
    for (int y = 0; y < sheet->image.height; y++) {
        const uint32_t *pixels = sheet->image.pixels + y * sheet->image.width;
        uint8_t *row = levels + (y + 1) * grid->width + 1;
        for (int x = 0, first = y / PATCH * width; x < sheet->image.width; x++) {
            int patch = first + x / PATCH;
            uint32_t pixel = pixels[x] ^ flip;
            int depth = int_max(
                int_max(blue[patch] - (int)(pixel & 0xff), green[patch] - (int)(pixel >> 8 & 0xff)),
                int_max(red[patch] - (int)(pixel >> 16 & 0xff), 0));
            row[x] = (uint8_t)int_min(depth * gains[int_max(green[patch], red[patch])] >> 8, 255);
        }
    }
    scratch_release(grid->scratch, mark);
    return relief_of(grid, levels);
}

uint8_t *layers_between(const grid_t *grid, const relief_t *relief, int least, int most) {
    uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    const uint8_t *levels = relief->levels;
    uint8_t low = (uint8_t)least, high = (uint8_t)most;
    for (int y = 1; y < grid->height - 1; y++) {
        for (int i = y * grid->width + 1, end = i + grid->width - 2; i < end; i++) {
            mask[i] = (levels[i] >= low) & (levels[i] <= high);
        }
    }
    return mask;
}

typedef struct {
    int depth;   // of its deepest cell
    int contact; // cells that are one line from the outside
    bool is_lane;
} space_t;

bool layers_fill_outline(const grid_t *grid, const uint8_t *lines, uint8_t *lanes, uint8_t *solid) {
    enum { OUTSIDE = 1, LEAST_INFIELD = 5 * GRID_STEP }; // the border is in the first region
    grid_runs_t runs = grid_runs(grid, lines, 0, false);
    const grid_run_t *end = runs.list + runs.count;
    if (runs.region_count < 3) {
        return false;
    }
    memset(solid, 1, (size_t)grid->count);
    for (const grid_run_t *run = runs.list; run < end; run++) {
        grid_fill_run(grid, run, run->label != OUTSIDE, solid);
        grid_fill_run(grid, run, run->label != OUTSIDE, lanes);
    }
    const uint16_t *from_outside = grid_distances(grid, solid, 0),
                   *depths = grid_distances(grid, lanes, 0);
    int line = float_round((2 * grid_typical_depth(grid, grid_distances(grid, lines, 0)) + 3) *
                           GRID_STEP),
        deepest = 0;
    space_t *spaces = ARENA_NEW(grid->scratch, space_t, runs.region_count + 1);
    for (const grid_run_t *run = runs.list; run < end; run++) {
        space_t space = spaces[run->label];
        for (int i = run->row * grid->width + run->from;
             i < run->row * grid->width + run->to && run->label != OUTSIDE; i++) {
            space.depth = int_max(space.depth, depths[i]);
            space.contact += from_outside[i] <= line;
        }
        spaces[run->label] = space;
    }
    // An infield may touch the outside where the two edges stray together.
    for (int label = OUTSIDE + 1; label <= runs.region_count; label++) {
        spaces[label].is_lane = 2 * spaces[label].contact > region_extent(&runs.regions[label]);
        deepest = spaces[label].is_lane ? deepest : int_max(deepest, spaces[label].depth);
    }
    for (const grid_run_t *run = runs.list; run < end; run++) {
        const space_t *space = &spaces[run->label];
        grid_fill_run(grid, run, space->is_lane, lanes);
        grid_fill_run(grid, run,
                      run->label != OUTSIDE && (space->is_lane || 5 * space->depth < 2 * deepest),
                      solid);
    }
    return deepest >= LEAST_INFIELD;
}
