#include "track/import/frame.h"

#include "track/import/palette.h"

enum {
    THIN_SHARE = 30,   // a thin frame is at most side / THIN_SHARE thick
    DEEPEST_SHARE = 7, // a thick one ends within side / DEEPEST_SHARE of the edge
    LOOKS = 40,        // along a side, clear of the corners
    SOFT_EDGE = 3,     // pixels
};

// One of the four sides, as lines of cells or pixels that go inward from it.
typedef struct {
    int first, along, inward, length, depth;
} side_t;

// `first` is the top left of an area whose rows are `pitch` apart.
static void list_sides(int first, int pitch, int width, int height, side_t sides[FRAME_SIDES]) {
    sides[FRAME_TOP] = (side_t){first, 1, pitch, width, height};
    sides[FRAME_BOTTOM] = (side_t){first + (height - 1) * pitch, 1, -pitch, width, height};
    sides[FRAME_LEFT] = (side_t){first, pitch, 1, height, width};
    sides[FRAME_RIGHT] = (side_t){first + width - 1, pitch, -1, height, width};
}

static void list_grid_sides(const grid_t *grid, side_t sides[FRAME_SIDES]) {
    list_sides(grid->width + 1, grid->width, grid->width - 2, grid->height - 2, sides);
}

static void clear_lines(const side_t *side, int count, uint8_t *cells) {
    for (int line = 0; line < count; line++) {
        for (int at = 0; at < side->length; at++) {
            cells[side->first + line * side->inward + at * side->along] = 0;
        }
    }
}

static uint32_t colour_of(const raster_t *picture, int index) {
    return palette_colour(raster_pixel(picture, index % picture->width, index / picture->width));
}

// How many looks along one line differ from those along another.
static int count_changes(const raster_t *picture, const side_t *side, int line, int other) {
    int changes = 0;
    for (int look = 0; look < LOOKS; look++) {
        int at = side->length * (LOOKS + 4 * look) / (6 * LOOKS);
        int edge = side->first + at * side->along;
        changes +=
            palette_difference(colour_of(picture, edge + line * side->inward),
                               colour_of(picture, edge + other * side->inward)) > FRAME_CONTRAST;
    }
    return changes;
}

// Up to the inner edge of the innermost thick band; 0 if there is none.
static int thick_depth(const raster_t *picture, const side_t *side) {
    int depth = 0, band = 0;
    for (int line = SOFT_EDGE; line <= side->depth / DEEPEST_SHARE; line++) {
        if (10 * count_changes(picture, side, line, line - SOFT_EDGE) >= 9 * LOOKS) {
            depth = band + SOFT_EDGE > side->depth / THIN_SHARE ? line + SOFT_EDGE : depth;
            band = 0;
        } else {
            band++;
        }
    }
    return depth;
}

bool frame_find_thick(const raster_t *picture, frame_t *frame) {
    side_t sides[FRAME_SIDES];
    list_sides(0, picture->width, picture->width, picture->height, sides);
    for (int i = 0; i < FRAME_SIDES; i++) {
        frame->depths[i] = thick_depth(picture, &sides[i]);
        if (frame->depths[i] == 0) {
            return false;
        }
    }
    int last = frame->depths[FRAME_TOP] - 3 * SOFT_EDGE - 1;
    frame->colour = palette_colour_at(picture, vec2((float)picture->width / 2, (float)last));
    return true;
}

void frame_clear(const frame_t *frame, const grid_t *grid, uint8_t *cells) {
    side_t sides[FRAME_SIDES];
    list_grid_sides(grid, sides);
    for (int i = 0; i < FRAME_SIDES; i++) {
        // The picture may end part of the way through its last cell.
        int depth = frame->depths[i];
        clear_lines(&sides[i], depth ? (depth - 1) / grid->cell_pixels + 2 : 0, cells);
    }
}

// How many lines there are up to the inner edge of a thin ruled one; 0 if there is none.
static int thin_depth(const uint8_t *mask, const side_t *side) {
    int margin = side->depth / 16, depth = 0, ruled = 0;
    for (int line = 0; line <= margin; line++) {
        int filled = 0;
        for (int i = 0; i < side->length; i++) {
            filled += mask[side->first + line * side->inward + i * side->along];
        }
        if (filled * 100 >= side->length * 87) {
            depth = line + 1;
            ruled++;
        }
    }
    return depth > margin || ruled > side->depth / THIN_SHARE ? 0 : depth;
}

bool frame_erase_thin(const grid_t *grid, uint8_t *mask) {
    side_t sides[FRAME_SIDES];
    list_grid_sides(grid, sides);
    int depths[FRAME_SIDES];
    for (int i = 0; i < FRAME_SIDES; i++) {
        depths[i] = thin_depth(mask, &sides[i]);
        if (depths[i] == 0) {
            return false;
        }
    }
    for (int i = 0; i < FRAME_SIDES; i++) {
        clear_lines(&sides[i], depths[i] + 1, mask); // one more takes the frame's soft edge too
    }
    return true;
}
