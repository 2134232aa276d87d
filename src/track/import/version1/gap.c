#include "track/import/version1/gap.h"

#include <string.h>

enum {
    LEAST_SLENDERNESS = 7, // a stretch's length over its width
    MOST_WIDTHS = 4,       // wider than this many roads, it is a web of them
};

typedef struct {
    int *queue; // cells in order of their steps from the start
    int *steps;
    int count;
} flood_t;

static void flood_from(const grid_t *grid, const uint8_t *mask, int start, flood_t *flood) {
    const int sides[4] = {1, -1, grid->width, -grid->width};
    memset(flood->steps, 0, sizeof(int) * (size_t)grid->count);
    flood->queue[0] = start;
    flood->steps[start] = flood->count = 1;
    for (int next = 0; next < flood->count; next++) {
        int cell = flood->queue[next];
        for (int i = 0; i < 4; i++) {
            if (mask[cell + sides[i]] && !flood->steps[cell + sides[i]]) {
                flood->steps[cell + sides[i]] = flood->steps[cell] + 1;
                flood->queue[flood->count++] = cell + sides[i];
            }
        }
    }
}

// The middle of the last cells reached, rather than the corner that was the very last.
static vec2_t far_end(const grid_t *grid, const flood_t *flood) {
    int last = flood->queue[flood->count - 1], width = flood->count / flood->steps[last] + 1;
    vec2_t corner = grid_position(grid, last), sum = {0};
    int count = 0;
    for (int i = flood->count - 1;
         i >= 0 && flood->steps[flood->queue[i]] + width > flood->steps[last]; i--) {
        vec2_t offset = vec2_sub(grid_position(grid, flood->queue[i]), corner);
        if (vec2_length(offset) <= (float)(2 * width * grid->cell_pixels)) {
            sum = vec2_add(sum, offset);
            count++;
        }
    }
    return vec2_step(corner, sum, 1 / (float)int_max(count, 1));
}

stretch_t gap_find_stretch(const grid_t *grid, const uint8_t *mask, float half_width) {
    size_t mark = grid->scratch->used;
    regions_t pieces = grid_regions(grid, mask, 1, false);
    int largest = regions_largest(&pieces);
    stretch_t stretch = {0};
    if (largest) {
        int start = pieces.list[largest].top * grid->width;
        while (pieces.labels[start] != largest) {
            start++;
        }
        // The farthest cell from anywhere is one end, and the farthest from that is the other.
        flood_t flood = {ARENA_NEW(grid->scratch, int, grid->count), pieces.labels, 0};
        for (int pass = 0; pass < 3; pass++) {
            flood_from(grid, mask, start, &flood);
            start = flood.queue[flood.count - 1];
            stretch.ends[pass % 2] = far_end(grid, &flood);
        }
        // Steps along the grid overstate a winding length by about a quarter.
        float cells = 0.8f * (float)flood.steps[start];
        stretch.length = cells * (float)grid->cell_pixels;
        float width = (float)flood.count / cells;
        bool slender = cells >= LEAST_SLENDERNESS * width && width <= MOST_WIDTHS * 2 * half_width;
        bool is_everything = flood.count == (grid->width - 2) * (grid->height - 2);
        stretch.area = slender && !is_everything ? flood.count : 0;
    }
    scratch_release(grid->scratch, mark);
    return stretch;
}

bool gap_is_painted(const grid_t *grid, const stretch_t *stretch, const uint8_t *mask,
                    const uint8_t *paint) {
    enum { LOOKS = 200 };
    int painted = 0, bare = 0;
    for (int i = 0; i <= LOOKS; i++) {
        int cell =
            grid_cell_at(grid, vec2_lerp(stretch->ends[0], stretch->ends[1], (float)i / LOOKS));
        painted += !mask[cell] && paint[cell];
        bare += !mask[cell] && !paint[cell];
    }
    return painted > 5 * bare;
}

void gap_bridge(const grid_t *grid, const stretch_t *stretch, float half_width, uint8_t *mask) {
    float reach = float_max(half_width, 1.5f) * (float)grid->cell_pixels;
    for (int y = 1; y < grid->height - 1; y++) {
        for (int cell = y * grid->width + 1; cell < (y + 1) * grid->width - 1; cell++) {
            vec2_t point = grid_position(grid, cell);
            vec2_t nearest = vec2_nearest_on_segment(point, stretch->ends[0], stretch->ends[1]);
            mask[cell] |= vec2_distance(point, nearest) <= reach;
        }
    }
}
