#include "track/import/road.h"

#include <string.h>

enum { OPEN, PAVED, PAINT_SEAM, GROUND_SEAM };

enum {
    EVERY_READING = (1 << MEND_COUNT) - 1,
    GENEROUS_READINGS = 1 << MEND_GENEROUS | 1 << MEND_PAPER,
};

// How many of a seam's cell sides meet each kind of neighbour.
typedef struct {
    int road, open;
} contacts_t;

// Seams are where a disc a little narrower than the road cannot reach.
static void mark_seams(const grid_t *grid, const road_t *road, uint8_t *kinds) {
    size_t mark = grid->scratch->used;
    int radius = float_round(float_max(0.85f * road->half_width, 2) * GRID_STEP);
    const uint16_t *from_road = grid_distances(grid, road->mask, 1);
    for (int i = 0, count = grid->count; i < count; i++) {
        kinds[i] = from_road[i] > radius && from_road[i] < GRID_FAR;
    }
    const uint16_t *from_open = grid_distances(grid, kinds, 1);
    for (int i = 0, count = grid->count; i < count; i++) {
        if (from_road[i] == 0) {
            kinds[i] = PAVED;
        } else if (from_open[i] <= radius + 2 || from_road[i] == GRID_FAR) {
            kinds[i] = OPEN;
        } else {
            kinds[i] = road->paint[i] ? PAINT_SEAM : GROUND_SEAM;
        }
    }
    scratch_release(grid->scratch, mark);
}

static uint8_t readings_that_fill(const road_t *road, int kind, const region_t *seam,
                                  contacts_t contacts) {
    float half = road->half_width, extent = (float)region_extent(seam);
    bool enclosed = contacts.open == 0;
    if (kind == PAINT_SEAM) {
        if (extent <= 6 * half) {
            return EVERY_READING;
        }
        return GENEROUS_READINGS | (enclosed ? 1 << MEND_USUAL : 0);
    }
    float thickness = 2 * (float)seam->area / (float)int_max(contacts.road, 1);
    bool thin = thickness <= float_max(0.5f * half, 2);
    if (!enclosed) {
        if (!road->on_paper) {
            return 0;
        }
        return extent <= 3 * half ? GENEROUS_READINGS : thin << MEND_PAPER;
    }
    if ((float)seam->area <= half * half || (thin && extent <= 4 * half)) {
        return EVERY_READING;
    }
    return thin ? 1 << MEND_USUAL | GENEROUS_READINGS : 0;
}

static void fill_seams(const grid_t *grid, const road_t *road, const uint8_t *kinds, uint8_t kind,
                       uint8_t *readings) {
    size_t mark = grid->scratch->used;
    regions_t seams = grid_regions(grid, kinds, kind, true);
    contacts_t *contacts = ARENA_NEW(grid->scratch, contacts_t, seams.count + 1);
    const int sides[4] = {1, -1, grid->width, -grid->width};
    const uint8_t *end = kinds + grid->count;
    for (const uint8_t *at = kinds; (at = memchr(at, kind, (size_t)(end - at))); at++) {
        contacts_t *seam = &contacts[seams.labels[at - kinds]];
        for (int side = 0; side < 4; side++) {
            seam->road += at[sides[side]] == PAVED;
            seam->open += at[sides[side]] == OPEN;
        }
    }
    for (const uint8_t *at = kinds; (at = memchr(at, kind, (size_t)(end - at))); at++) {
        int label = seams.labels[at - kinds];
        readings[at - kinds] = readings_that_fill(road, kind, &seams.list[label], contacts[label]);
    }
    scratch_release(grid->scratch, mark);
}

uint8_t *road_mend(const grid_t *grid, const road_t *road) {
    uint8_t *readings = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    uint8_t *kinds = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    for (int i = 0, count = grid->count; i < count; i++) {
        readings[i] = road->mask[i] ? EVERY_READING : 0;
    }
    mark_seams(grid, road, kinds);
    fill_seams(grid, road, kinds, PAINT_SEAM, readings);
    fill_seams(grid, road, kinds, GROUND_SEAM, readings);
    return readings;
}

void road_erase_paths(const grid_t *grid, const road_t *road, uint8_t *mask) {
    size_t mark = grid->scratch->used;
    int radius = float_round((ROAD_PATH_SHARE * road->half_width + 0.5f) * GRID_STEP);
    const uint16_t *depths = grid_distances(grid, mask, 0);
    for (int i = 0; i < grid->count; i++) {
        mask[i] = depths[i] > radius;
    }
    const uint16_t *from_core = grid_distances(grid, mask, 1);
    for (int i = 0; i < grid->count; i++) {
        mask[i] = depths[i] && from_core[i] <= radius;
    }
    scratch_release(grid->scratch, mark);
}
