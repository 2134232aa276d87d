#include "track/import/grid.h"

#include "base/assert.h"

#include <string.h>

enum { DIAGONAL_STEP = 7, MAX_HALF_WIDTH = 1024 };

grid_t grid_for_picture(int width, int height, arena_t *scratch) {
    for (int side = 1;; side++) {
        int across = (width + side - 1) / side + 2, down = (height + side - 1) / side + 2;
        if (across * down <= GRID_MAX_CELLS) {
            return (grid_t){across, down, across * down, side, scratch};
        }
    }
}

vec2_t grid_position(const grid_t *grid, int cell) {
    int column = cell % grid->width, row = cell / grid->width;
    return vec2_scale(vec2((float)column - 0.5f, (float)row - 0.5f), (float)grid->cell_pixels);
}

int grid_cell_at(const grid_t *grid, vec2_t position) {
    int column = float_floor(position.x / (float)grid->cell_pixels) + 1;
    int row = float_floor(position.y / (float)grid->cell_pixels) + 1;
    return int_clamp(row, 1, grid->height - 2) * grid->width +
           int_clamp(column, 1, grid->width - 2);
}

static const uint8_t *end_of_run(const uint8_t *at, const uint8_t *end, uint8_t value) {
    uint64_t eight = value * UINT64_C(0x0101010101010101);
    while (end - at >= 8 && memcmp(at, &eight, 8) == 0) {
        at += 8;
    }
    while (at < end && *at == value) {
        at++;
    }
    return at;
}

// Carries distances into part of a row from the row before it, and then along it in the direction
// of `step`. The first loop is apart so that the compiler can widen it.
static void sweep(uint16_t *restrict row, const uint16_t *restrict before, int count, int step) {
    for (int x = 0; x < count; x++) {
        uint16_t corner = before[x - 1] < before[x + 1] ? before[x - 1] : before[x + 1];
        uint16_t slanting = corner + DIAGONAL_STEP, straight = before[x] + GRID_STEP;
        uint16_t best = slanting < straight ? slanting : straight;
        row[x] = best < row[x] ? best : row[x];
    }
    uint16_t *at = step > 0 ? row : row + count - 1;
    for (int carried = at[-step]; count > 0; count--, at += step) {
        carried = int_min(*at, carried + GRID_STEP);
        *at = (uint16_t)carried;
    }
}

// Only the runs of other cells are visited, since roads and strokes cover little of a picture.
static void sweep_row(const grid_t *grid, const uint8_t *mask, uint8_t other, int y, int step,
                      uint16_t *distances) {
    const uint8_t *at = mask + y * grid->width + 1, *end = at + grid->width - 2;
    while ((at = memchr(at, other, (size_t)(end - at)))) {
        const uint8_t *stop = end_of_run(at, end, other);
        uint16_t *first = distances + (at - mask);
        sweep(first, first - step * grid->width, (int)(stop - at), step);
        at = stop;
    }
}

uint16_t *grid_distances(const grid_t *grid, const uint8_t *mask, uint8_t value) {
    int count = grid->count;
    uint16_t *restrict distances = ARENA_NEW(grid->scratch, uint16_t, count);
    for (int i = 0; i < count; i++) {
        distances[i] = mask[i] == value ? 0 : GRID_FAR;
    }
    for (int y = 1; y < grid->height - 1; y++) {
        sweep_row(grid, mask, !value, y, 1, distances);
    }
    for (int y = grid->height - 2; y > 0; y--) {
        sweep_row(grid, mask, !value, y, -1, distances);
    }
    return distances;
}

int grid_within(const grid_t *grid, const uint16_t *distances, int reach, uint8_t *mask) {
    int area = 0;
    for (int i = 0, count = grid->count; i < count; i++) {
        mask[i] = distances[i] <= reach;
        area += mask[i];
    }
    return area;
}

float grid_typical_depth(const grid_t *grid, const uint16_t *depths) {
    size_t mark = grid->scratch->used;
    int *weights = ARENA_NEW(grid->scratch, int, MAX_HALF_WIDTH);
    int total = 0, width = grid->width;
    for (int i = 0; (i = grid_next_deep(grid, depths, i));) {
        int depth = depths[i];
        if (depth + 1 >= int_max(depths[i - 1], depths[i + 1]) &&
            depth + 1 >= int_max(depths[i - width], depths[i + width])) {
            weights[int_min(depth / GRID_STEP, MAX_HALF_WIDTH - 1)] += depth / GRID_STEP;
            total += depth / GRID_STEP;
        }
    }
    int median = 0;
    for (int below = weights[0]; 2 * below < total;) {
        below += weights[++median];
    }
    scratch_release(grid->scratch, mark);
    return (float)median;
}

uint8_t *grid_copy(const grid_t *grid, const uint8_t *mask) {
    return memcpy(ARENA_NEW(grid->scratch, uint8_t, grid->count), mask, (size_t)grid->count);
}

int grid_count(const grid_t *grid, const uint8_t *mask) {
    int area = 0;
    for (int i = 0, count = grid->count; i < count; i++) {
        area += mask[i];
    }
    return area;
}

void grid_paint_disc(const grid_t *grid, vec2_t centre, float radius, uint8_t *mask) {
    ASSERT(grid->cell_pixels == 1);
    int last = int_min(float_round(centre.y + radius), grid->height - 2);
    for (int y = int_max(float_round(centre.y - radius) + 1, 1); y <= last; y++) {
        float rise = (float)y - 0.5f - centre.y;
        float reach = float_sqrt(float_max(radius * radius - rise * rise, 0));
        int from = int_max(float_round(centre.x - reach) + 1, 1);
        int to = int_min(float_round(centre.x + reach), grid->width - 2);
        if (from <= to) {
            memset(mask + y * grid->width + from, 1, (size_t)(to - from + 1));
        }
    }
}

void grid_fill_run(const grid_t *grid, const grid_run_t *run, uint8_t value, uint8_t *mask) {
    memset(mask + run->row * grid->width + run->from, value, (size_t)(run->to - run->from));
}

static int root_of(grid_run_t *runs, int run) {
    while (runs[run].parent != run) {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    return run;
}

// With no `runs`, only counts them.
static int find_runs(const grid_t *grid, const uint8_t *mask, uint8_t value, grid_run_t *runs) {
    int count = 0;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = mask + y * grid->width, *end = row + grid->width;
        for (const uint8_t *at = row; (at = memchr(at, value, (size_t)(end - at))); count++) {
            const uint8_t *from = at;
            at = end_of_run(at, end, value);
            if (runs) {
                runs[count] =
                    (grid_run_t){(int16_t)y, (int16_t)(from - row), (int16_t)(at - row), {count}};
            }
        }
    }
    return count;
}

// Returns how many regions there are.
static int join_runs(grid_run_t *runs, int count, int reach) {
    int regions = count;
    for (int i = 0, above = 0; i < count; i++) {
        int row = runs[i].row - 1;
        while (runs[above].row < row ||
               (runs[above].row == row && runs[above].to + reach <= runs[i].from)) {
            above++;
        }
        for (int j = above; runs[j].row == row && runs[j].from < runs[i].to + reach; j++) {
            int mine = root_of(runs, i), other = root_of(runs, j);
            runs[int_max(mine, other)].parent = int_min(mine, other);
            regions -= mine != other;
        }
    }
    return regions;
}

grid_runs_t grid_runs(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal) {
    grid_runs_t runs = {.count = find_runs(grid, mask, value, NULL)};
    runs.list = ARENA_NEW(grid->scratch, grid_run_t, runs.count);
    find_runs(grid, mask, value, runs.list);
    int total = join_runs(runs.list, runs.count, diagonal);
    runs.regions = ARENA_NEW(grid->scratch, region_t, total + 1);
    // A parent comes before its children, so it has its label by the time that they need it.
    for (int i = 0; i < runs.count; i++) {
        grid_run_t *run = &runs.list[i];
        if (run->parent == i) {
            run->label = ++runs.region_count;
            runs.regions[run->label] = (region_t){.left = run->from, .top = run->row};
        } else {
            run->label = runs.list[run->parent].label;
        }
        region_t *region = &runs.regions[run->label];
        region->area += run->to - run->from;
        region->left = int_min(region->left, run->from);
        region->right = int_max(region->right, run->to - 1);
        region->bottom = run->row;
    }
    return runs;
}

regions_t grid_regions(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal) {
    grid_runs_t runs = grid_runs(grid, mask, value, diagonal);
    regions_t regions = {ARENA_NEW(grid->scratch, int, grid->count), runs.regions,
                         runs.region_count};
    for (const grid_run_t *run = runs.list; run < runs.list + runs.count; run++) {
        int *labels = regions.labels + run->row * grid->width;
        for (int x = run->from; x < run->to; x++) {
            labels[x] = run->label;
        }
    }
    return regions;
}

int regions_largest(const regions_t *regions) {
    int best = 0;
    for (int label = 1; label <= regions->count; label++) {
        if (regions->list[label].area > regions->list[best].area) {
            best = label;
        }
    }
    return best;
}

int region_extent(const region_t *region) {
    return int_max(region->right - region->left, region->bottom - region->top) + 1;
}
