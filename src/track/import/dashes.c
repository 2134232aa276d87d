#include "track/import/dashes.h"

#include "track/import/circuit.h"

enum {
    LEAST_DASHES = 12, // with fewer pieces it is a broken road, and is refused
    LONGEST_GAP = 24,  // a gap is at most (width + height) / LONGEST_GAP
};

static bool is_dashed(const grid_t *grid, const road_t *road) {
    size_t mark = grid->scratch->used;
    grid_runs_t pieces = grid_runs(grid, road->mask, 1, true);
    bool dashed = pieces.region_count >= LEAST_DASHES;
    for (int label = 1; label <= pieces.region_count; label++) {
        dashed &= 4 * pieces.regions[label].area < road->area;
    }
    scratch_release(grid->scratch, mark);
    return dashed;
}

// Scattered specks run together into loops too, but most of them lie off the line.
static bool pave_along(const grid_t *grid, loop_t centre, road_t *road) {
    uint8_t *line = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int i = 0; i < centre.count; i++) {
        line[grid_cell_at(grid, centre.points[i])] = 1;
    }
    const uint16_t *from_line = grid_distances(grid, line, 1);
    int near = 0, reach = float_round((road->half_width + 2) * GRID_STEP);
    for (int i = 0; i < grid->count; i++) {
        near += road->mask[i] && from_line[i] <= reach;
    }
    if (3 * near < 2 * road->area) {
        return false;
    }
    road->area =
        grid_within(grid, from_line, float_round(road->half_width * GRID_STEP), road->mask);
    for (int i = 0; i < grid->count; i++) {
        road->cover[i] = road->mask[i] ? 255 : 0;
    }
    return true;
}

static bool join_within(const grid_t *grid, const uint16_t *distances, int radius, road_t *road) {
    size_t mark = grid->scratch->used;
    uint8_t *mask = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    road_t swollen = {.area = grid_within(grid, distances, radius * GRID_STEP, mask),
                      .half_width = road->half_width + (float)radius};
    circuit_t circuit = circuit_trace(grid, &swollen, mask);
    bool joined = circuit.share_of_piece >= 0.75f;
    if (joined) {
        loop_smooth(circuit.centre, radius, grid->scratch);
        joined = pave_along(grid, circuit.centre, road);
    }
    scratch_release(grid->scratch, mark);
    return joined;
}

bool dashes_join(const grid_t *grid, road_t *road) {
    if (!is_dashed(grid, road)) {
        return false;
    }
    size_t mark = grid->scratch->used;
    const uint16_t *distances = grid_distances(grid, road->mask, 1);
    bool joined = false;
    // The least that closes the loop is the least likely to join stretches that pass close by.
    int most = (grid->width + grid->height) / (2 * LONGEST_GAP);
    for (int radius = 2; radius <= most && !joined; radius += radius / 2) {
        joined = join_within(grid, distances, radius, road);
    }
    scratch_release(grid->scratch, mark);
    return joined;
}
