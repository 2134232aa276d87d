#include "track/import/network.h"

#include <string.h>

// More holes than this would make too many laps to choose from.
enum { MAX_HOLES = 32 };

enum { GONE, WAITING, KEPT = NETWORK_MIDDLE, TRACED };

// Returns whether larger ones had to go too.
static bool fill_small_holes(const grid_t *grid, uint8_t *mask, int least) {
    size_t mark = grid->scratch->used;
    grid_runs_t holes = grid_runs(grid, mask, 0, true);
    int kept = MAX_HOLES + 1, asked = least;
    for (int area = least; kept > MAX_HOLES; area += area / 4 + 1) {
        least = area;
        kept = 0;
        for (int label = 2; label <= holes.region_count; label++) {
            kept += holes.regions[label].area >= least;
        }
    }
    // Label 1 holds the border: it is the outside.
    for (const grid_run_t *run = holes.list; run < holes.list + holes.count; run++) {
        if (run->label > 1 && holes.regions[run->label].area < least) {
            grid_fill_run(grid, run, 1, mask);
        }
    }
    scratch_release(grid->scratch, mark);
    return least > asked;
}

// Returns how many cells are road, and lists them from the shallowest to the deepest.
static int sort_by_depth(const grid_t *grid, const uint16_t *depths, int *order) {
    int deepest = GRID_STEP * int_min(grid->width, grid->height), total = 0;
    int *starts = ARENA_NEW(grid->scratch, int, deepest + 1);
    for (int i = 0; (i = grid_next_deep(grid, depths, i));) {
        starts[depths[i]]++;
    }
    for (int depth = 1; depth <= deepest; depth++) {
        int count = starts[depth];
        starts[depth] = total;
        total += count;
    }
    for (int i = 0; (i = grid_next_deep(grid, depths, i));) {
        order[starts[depths[i]]++] = i;
    }
    return total;
}

// Whether taking a cell away neither cuts the road nor opens a hole (Yokoi's connectivity number).
static bool is_removable(const uint8_t *cell, const int around[8]) {
    int pieces = 0;
    for (int i = 0; i < 8; i += 2) {
        pieces += cell[around[i]] && !(cell[around[i + 1]] && cell[around[(i + 2) % 8]]);
    }
    return pieces == 1;
}

// Whether a cell is the tip of a line, and on the road's ridge.
static bool is_dead_end(const uint8_t *cell, const uint16_t *depth, const int around[8]) {
    int neighbours = 0, deepest = 0;
    for (int i = 0; i < 8; i += 2) {
        neighbours += cell[around[i]] != GONE;
        deepest = int_max(deepest, int_max(depth[around[i]], depth[around[i + 1]] - 1));
    }
    return neighbours == 1 && deepest <= *depth + 2;
}

void network_thin(const grid_t *grid, const uint16_t *depths, bool keeps_ends, uint8_t *cells) {
    size_t mark = grid->scratch->used;
    int width = grid->width;
    const int around[8] = {1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1};
    int *order = ARENA_NEW(grid->scratch, int, grid_count(grid, cells) + 1);
    int count = sort_by_depth(grid, depths, order);
    for (int next = 0; next < count; next++) {
        // Cells to look at again are stacked in the part of `order` that is finished with.
        order[0] = order[next];
        for (int stacked = 1; stacked > 0;) {
            int cell = order[--stacked];
            bool goes = is_removable(cells + cell, around) &&
                        !(keeps_ends && is_dead_end(cells + cell, depths + cell, around));
            cells[cell] = goes ? GONE : KEPT;
            for (int i = 0; i < 8 && cells[cell] == GONE; i++) {
                if (cells[cell + around[i]] == KEPT) {
                    cells[cell + around[i]] = WAITING;
                    order[stacked++] = cell + around[i];
                }
            }
        }
    }
    scratch_release(grid->scratch, mark);
}

typedef struct {
    network_t *network;
    uint8_t *cells;
    int sides[4];
    int *room; // for the next link's cells
} tracer_t;

static int neighbours_of(const tracer_t *tracer, int cell) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        count += tracer->cells[cell + tracer->sides[i]] != GONE;
    }
    return count;
}

static void trace_link(tracer_t *tracer, int from, int cell) {
    if (tracer->network->link_count == NETWORK_MAX_LINKS) {
        return;
    }
    int *cells = tracer->room, count = 0;
    cells[count++] = from;
    while (cell != from && neighbours_of(tracer, cell) == 2) {
        tracer->cells[cell] = TRACED;
        int previous = cells[count - 1], side = 0;
        cells[count++] = cell;
        while (!tracer->cells[cell + tracer->sides[side]] ||
               cell + tracer->sides[side] == previous) {
            side++;
        }
        cell += tracer->sides[side];
    }
    cells[count++] = cell;
    tracer->room += count;
    tracer->network->links[tracer->network->link_count++] = (link_t){cells, count};
}

// Traces the links that leave each untraced cell with at least this many neighbours.
static void trace_from(const grid_t *grid, tracer_t *tracer, int least_neighbours) {
    uint8_t *end = tracer->cells + grid->count;
    for (uint8_t *at = tracer->cells; (at = memchr(at, KEPT, (size_t)(end - at))); at++) {
        int cell = (int)(at - tracer->cells);
        if (neighbours_of(tracer, cell) < least_neighbours) {
            continue;
        }
        *at = TRACED;
        for (int i = 0; i < 4; i++) {
            if (at[tracer->sides[i]] == KEPT) {
                trace_link(tracer, cell, cell + tracer->sides[i]);
            }
        }
    }
}

network_t network_of(const grid_t *grid, const uint8_t *mask, int least_hole) {
    uint8_t *cells = grid_copy(grid, mask);
    network_t network = {.is_crowded = fill_small_holes(grid, cells, least_hole)};
    network.depths = grid_distances(grid, cells, 0);
    network_thin(grid, network.depths, false, cells);
    tracer_t tracer = {&network, cells, {1, grid->width, -1, -grid->width}};
    tracer.room = ARENA_NEW(grid->scratch, int,
                            grid_count(grid, cells) / NETWORK_MIDDLE + 4 * NETWORK_MAX_LINKS);
    trace_from(grid, &tracer, 3);
    trace_from(grid, &tracer, 2);
    return network;
}
