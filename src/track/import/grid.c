#include "track/import/grid.h"

#include <string.h>

enum { DIAGONAL_STEP = 7 };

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

// Carries distances into a row from the one before it, and along it in the direction of `step`.
static void sweep_row(uint16_t *row, const uint16_t *before, int count, int step) {
    int carried = row[-step];
    for (int x = 0; count > 0; count--, x += step) {
        int corner = int_min(before[x - 1], before[x + 1]) + DIAGONAL_STEP;
        int best = int_min(row[x], int_min(before[x] + GRID_STEP, corner));
        carried = int_min(best, carried + GRID_STEP);
        row[x] = (uint16_t)carried;
    }
}

uint16_t *grid_distances(const grid_t *grid, const uint8_t *mask, uint8_t value) {
    int width = grid->width, count = grid->count;
    uint16_t *distances = ARENA_NEW(grid->scratch, uint16_t, count);
    for (int i = 0; i < count; i++) {
        distances[i] = mask[i] == value ? 0 : GRID_FAR;
    }
    for (int y = 1; y < grid->height - 1; y++) {
        uint16_t *first = distances + y * width + 1;
        sweep_row(first, first - width, width - 2, 1);
    }
    for (int y = grid->height - 2; y > 0; y--) {
        uint16_t *last = distances + y * width + width - 2;
        sweep_row(last, last + width, width - 2, -1);
    }
    return distances;
}

int grid_within(const grid_t *grid, const uint16_t *distances, int reach, uint8_t *mask) {
    int area = 0;
    for (int i = 0; i < grid->count; i++) {
        mask[i] = distances[i] <= reach;
        area += mask[i];
    }
    return area;
}

// A stretch of one row. Runs of one region form a tree whose root is the earliest.
typedef struct {
    int16_t row, from, to; // `to` is one past the end
    int parent;
} run_t;

static int root_of(run_t *runs, int run) {
    while (runs[run].parent != run) {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    return run;
}

// With no `runs`, only counts them.
static int find_runs(const grid_t *grid, const uint8_t *mask, uint8_t value, run_t *runs) {
    int count = 0;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = mask + y * grid->width, *end = row + grid->width;
        for (const uint8_t *at = row; (at = memchr(at, value, (size_t)(end - at))); count++) {
            const uint8_t *from = at;
            while (at < end && *at == value) {
                at++;
            }
            if (runs) {
                runs[count] =
                    (run_t){(int16_t)y, (int16_t)(from - row), (int16_t)(at - row), count};
            }
        }
    }
    return count;
}

// Returns how many regions there are.
static int join_runs(run_t *runs, int count, int reach) {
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

regions_t grid_regions(const grid_t *grid, const uint8_t *mask, uint8_t value, bool diagonal) {
    int run_count = find_runs(grid, mask, value, NULL);
    run_t *runs = ARENA_NEW(grid->scratch, run_t, run_count);
    find_runs(grid, mask, value, runs);
    int total = join_runs(runs, run_count, diagonal);
    regions_t regions = {.labels = ARENA_NEW(grid->scratch, int, grid->count)};
    regions.list = ARENA_NEW(grid->scratch, region_t, total + 1);
    for (int i = 0; i < run_count; i++) {
        const run_t *run = &runs[i], *root = &runs[root_of(runs, i)];
        int label = regions.labels[root->row * grid->width + root->from];
        if (root == run) {
            label = ++regions.count;
            regions.list[label] = (region_t){.left = run->from, .top = run->row};
        }
        region_t *region = &regions.list[label];
        region->area += run->to - run->from;
        region->left = int_min(region->left, run->from);
        region->right = int_max(region->right, run->to - 1);
        region->bottom = run->row;
        int *labels = regions.labels + run->row * grid->width;
        for (int x = run->from; x < run->to; x++) {
            labels[x] = label;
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
