#include "track/import/ends.h"

#include "track/import/network.h"

#include <string.h>

enum { LONGEST_WALK = 400, PRUNINGS = 2 };

typedef struct {
    int cells[LONGEST_WALK];
    int count;
    bool at_junction; // the last cell is one
} walk_t;

static int neighbours_of(const uint8_t *cell, int width) {
    return (cell[1] != 0) + (cell[-1] != 0) + (cell[width] != 0) + (cell[-width] != 0);
}

static float depth_of(const ends_t *ends, int cell) {
    return (float)ends->depths[cell] / GRID_STEP;
}

// The next dead end after cell `after`, or 0.
static int next_end(const ends_t *ends, int after) {
    const grid_t *grid = &ends->sheet->grid;
    const uint8_t *at = ends->middle + after + 1, *stop = ends->middle + grid->count;
    for (; (at = memchr(at, NETWORK_MIDDLE, (size_t)(stop - at))); at++) {
        if (neighbours_of(at, grid->width) == 1) {
            return (int)(at - ends->middle);
        }
    }
    return 0;
}

static void walk_from(const ends_t *ends, int cell, walk_t *walk) {
    int width = ends->sheet->grid.width, previous = 0;
    const int sides[4] = {1, width, -1, -width};
    for (walk->count = 0; walk->count < LONGEST_WALK;) {
        walk->cells[walk->count++] = cell;
        int neighbours = neighbours_of(ends->middle + cell, width), side = 0;
        walk->at_junction = neighbours > 2;
        if (walk->at_junction || (neighbours == 1 && previous)) {
            return;
        }
        while (!ends->middle[cell + sides[side]] || cell + sides[side] == previous) {
            side++;
        }
        previous = cell;
        cell += sides[side];
    }
}

// Branches that hardly reach beyond the road that they leave are its corners and bumps. All are
// marked before any goes, so that both corners of a square end do.
static void prune(ends_t *ends) {
    const grid_t *grid = &ends->sheet->grid;
    walk_t walk;
    for (int cell = 0; (cell = next_end(ends, cell));) {
        walk_from(ends, cell, &walk);
        int last = walk.cells[walk.count - 1];
        float reach = vec2_distance(grid_position(grid, cell), grid_position(grid, last)) +
                      depth_of(ends, cell);
        if (walk.at_junction && reach < 1.8f * depth_of(ends, last) + 2) {
            for (int i = 0; i < walk.count - 1; i++) {
                ends->middle[walk.cells[i]] = 1;
            }
        }
    }
    for (uint8_t *at = ends->middle, *stop = at + grid->count;
         (at = memchr(at, 1, (size_t)(stop - at)));) {
        *at = 0;
    }
}

// The end is taken from where the road has its full width, since a tapering tip may point anywhere.
static bool describe_end(const ends_t *ends, const walk_t *walk, road_end_t *end) {
    const grid_t *grid = &ends->sheet->grid;
    float depths[LONGEST_WALK];
    int count = 0, first = 0;
    for (float deepest = 0; count < walk->count && (float)count < 6 * deepest + 12; count++) {
        depths[count] = depth_of(ends, walk->cells[count]);
        deepest = float_max(deepest, depths[count]);
    }
    float depth = reading_percentile(depths, count, 0.6f);
    while (first + 1 < walk->count && depth_of(ends, walk->cells[first]) < 0.8f * depth) {
        first++;
    }
    int last = int_min(first + float_round(2.5f * depth + 9), walk->count - 1);
    end->place = grid_position(grid, walk->cells[first]);
    end->heading = vec2_normalise(vec2_sub(end->place, grid_position(grid, walk->cells[last])));
    end->half_width = depth - 0.5f;
    return (float)(last - first) >= 0.5f * depth + 3;
}

ends_t *ends_find(const sheet_t *sheet, const uint8_t *mask, const uint16_t *depths) {
    const grid_t *grid = &sheet->grid;
    ends_t *ends = ARENA_NEW(grid->scratch, ends_t, 1);
    ends->sheet = sheet;
    ends->depths = depths;
    ends->middle = grid_copy(grid, mask);
    network_thin(grid, depths, true, ends->middle);
    for (int i = 0; i < PRUNINGS; i++) {
        prune(ends);
    }
    // If there are too many, those of the shortest branches are left out.
    walk_t walk;
    for (int least = 0, cell = 1; cell && least < LONGEST_WALK; least = 2 * least + 12) {
        ends->count = 0;
        for (cell = 0; (cell = next_end(ends, cell)) && ends->count < ENDS_MOST;) {
            walk_from(ends, cell, &walk);
            ends->count +=
                walk.count > least && describe_end(ends, &walk, &ends->list[ends->count]);
        }
    }
    return ends;
}

// Lists the middle cells in order of their steps from queue[0], and marks each as `seen` plus the
// side that leads back. Returns how many there are.
static int flood(const ends_t *ends, uint8_t seen, int *queue) {
    int width = ends->sheet->grid.width, count = 1;
    const int sides[4] = {1, width, -1, -width};
    ends->middle[queue[0]] = seen;
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < 4; side++) {
            int cell = queue[next] - sides[side];
            if (ends->middle[cell] && ends->middle[cell] < seen) {
                ends->middle[cell] = (uint8_t)(seen + side);
                queue[count++] = cell;
            }
        }
    }
    return count;
}

bool ends_longest_way(const ends_t *ends, reading_t *reading) {
    enum { FIRST_PASS = 4, SECOND_PASS = 8, LEAST_CELLS = 60, STRIDE = 3, SMOOTHING = 3 };
    const grid_t *grid = &ends->sheet->grid;
    const int sides[4] = {1, grid->width, -1, -grid->width};
    int *queue = ARENA_NEW(grid->scratch, int, grid_count(grid, ends->middle)), most = 0, start = 0;
    // The farthest cell from anywhere is one end, and the farthest from that is the other.
    for (int cell = 0; (cell = next_end(ends, cell));) {
        queue[0] = cell;
        int count = flood(ends, FIRST_PASS, queue);
        start = count > most ? queue[count - 1] : start;
        most = int_max(most, count);
    }
    if (most < LEAST_CELLS) {
        return false;
    }
    queue[0] = start;
    int cell = queue[flood(ends, SECOND_PASS, queue) - 1], count = 0;
    for (; cell != start; cell += sides[ends->middle[cell] - SECOND_PASS]) {
        queue[count++] = cell;
    }
    int points = int_min(count / STRIDE, READING_MAX_POINTS);
    *reading = (reading_t){ends->sheet,
                           {ARENA_NEW(grid->scratch, vec2_t, points), points},
                           ARENA_NEW(grid->scratch, float, points),
                           .is_open = true,
                           .share_used = (float)count / (float)most};
    for (int i = 0; i < points; i++) {
        int at = i * (count - 1) / int_max(points - 1, 1),
            reach = int_min(SMOOTHING, int_min(at, count - 1 - at));
        reading->line.points[i] = vec2_lerp(grid_position(grid, queue[at - reach]),
                                            grid_position(grid, queue[at + reach]), 0.5f);
        reading->half_widths[i] = depth_of(ends, queue[at]) - 0.5f;
    }
    return count >= LEAST_CELLS;
}
