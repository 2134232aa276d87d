#include "track/import/sheet.h"

#include "base/count.h"
#include "track/import/palette.h"

#include <string.h>

enum {
    LEAST_PIXELS = 90000,
    SHORTEST_SIDE = 16,
    LONGEST_SIDE = 4000,
    MOST_LOOKS = 16, // each way within a pixel; more would overflow the sums
    QUIET = 4,       // noise that needs no smoothing
    MOST_BLURS = 3,
    LOOK_STRIDE = 37,
    EDGE = 3,    // pixels that a change of colour is spread over
    BEYOND = 14, // from just inside a page's border to clear of its blur
};

uint32_t sheet_choose_backing(image_t image) {
    static const uint32_t choices[] = {0xffffffff, 0xff000000, 0xff00c000, 0xffff00ff};
    int clashes[COUNT_OF(choices)] = {0}, best = 0;
    for (int i = 0; i < image.width * image.height; i += LOOK_STRIDE) {
        for (int k = 0; k < COUNT_OF(choices) && image.pixels[i] >> 24; k++) {
            clashes[k] += sheet_difference(image.pixels[i], choices[k]) < 80;
        }
    }
    for (int k = 1; k < COUNT_OF(choices); k++) {
        best = 4 * clashes[k] < clashes[best] ? k : best;
    }
    return choices[best];
}

static inline uint32_t opaque_at(image_t image, int x, int y, uint32_t backing) {
    uint32_t pixel = image.pixels[int_clamp(y, 0, image.height - 1) * image.width +
                                  int_clamp(x, 0, image.width - 1)];
    return pixel >> 24 == 0xff ? pixel : sheet_mix(backing, pixel, pixel >> 24);
}

static uint32_t interpolate(image_t image, vec2_t at, uint32_t backing) {
    // Counted from one pixel outside, so as to be positive.
    int x = (int)(256 * float_clamp(at.x + 0.5f, 0, 1e5f)),
        y = (int)(256 * float_clamp(at.y + 0.5f, 0, 1e5f));
    int right = x >> 8, below = y >> 8;
    uint32_t across = (uint32_t)x & 0xff;
    if (right > 0 && right < image.width && below > 0 && below < image.height) {
        const uint32_t *lower = image.pixels + below * image.width + right - 1,
                       *upper = lower - image.width;
        if ((upper[0] & upper[1] & lower[0] & lower[1]) >> 24 == 0xff) {
            return sheet_mix(sheet_mix(upper[0], upper[1], across),
                             sheet_mix(lower[0], lower[1], across), (uint32_t)y & 0xff);
        }
    }
    return sheet_mix(sheet_mix(opaque_at(image, right - 1, below - 1, backing),
                               opaque_at(image, right, below - 1, backing), across),
                     sheet_mix(opaque_at(image, right - 1, below, backing),
                               opaque_at(image, right, below, backing), across),
                     (uint32_t)y & 0xff);
}

// The mean of a square of `side` pixels.
static uint32_t average(image_t image, vec2_t at, int side, uint32_t backing) {
    int left = float_round(at.x - (float)side / 2), top = float_round(at.y - (float)side / 2);
    uint32_t outer = 0, inner = 0, share = 65536 / (uint32_t)(side * side);
    for (int y = top; y < top + side; y++) {
        for (int x = left; x < left + side; x++) {
            uint32_t pixel = opaque_at(image, x, y, backing);
            outer += pixel & 0xff00ff;
            inner += pixel >> 8 & 0xff;
        }
    }
    return 0xff000000 | ((outer >> 16) * share & 0xff0000) | (inner * share >> 16) << 8 |
           (outer & 0xffff) * share >> 16;
}

void sheet_resample(const sheet_t *sheet, const picture_t *picture, uint32_t backing, image_t out) {
    float to_sheet = (float)sheet->image.width / (float)out.width;
    float to_image = (float)picture->image.width / (float)picture->width;
    projection_t source =
        projection_chain(projection_chain(projection_of_scale(to_sheet), sheet->to_picture),
                         projection_of_scale(to_image));
    float step = to_sheet * sheet->unit * to_image;
    int side = int_min(float_floor(step + 0.8f), MOST_LOOKS);
    for (int y = 0; y < out.height; y++) {
        for (int x = 0; x < out.width; x++) {
            vec2_t at = projection_apply(&source, vec2((float)x + 0.5f, (float)y + 0.5f));
            out.pixels[y * out.width + x] = step < 1.7f
                                                ? interpolate(picture->image, at, backing)
                                                : average(picture->image, at, side, backing);
        }
    }
}

static bool is_coloured(image_t image) {
    int lead = 0;
    for (int i = 0; i < image.width * image.height; i += LOOK_STRIDE) {
        uint32_t colour = palette_colour(image.pixels[i]);
        lead += colour == PALETTE_CLEAR || palette_is_grey(colour) ? -1 : 1;
    }
    return lead > 0;
}

// The median, which edges hardly affect.
static int measure_noise(image_t image) {
    int counts[256] = {0}, total = 0, apart = 2 * image.width + 3;
    for (int i = 0; i + apart < image.width * image.height; i += LOOK_STRIDE, total++) {
        counts[sheet_difference(image.pixels[i], image.pixels[i + apart])]++;
    }
    int median = 0;
    for (int below = counts[0]; 2 * below < total;) {
        below += counts[++median];
    }
    return median;
}

static inline uint32_t blend_three(uint32_t before, uint32_t here, uint32_t after) {
    uint32_t outer = (before & 0xff00ff) + 2 * (here & 0xff00ff) + (after & 0xff00ff) + 0x20002;
    uint32_t inner = (before & 0xff00) + 2 * (here & 0xff00) + (after & 0xff00) + 0x200;
    return 0xff000000 | (outer >> 2 & 0xff00ff) | (inner >> 2 & 0xff00);
}

static void blur(image_t image, arena_t *scratch) {
    size_t mark = scratch->used;
    uint32_t *rows = ARENA_NEW(scratch, uint32_t, (image.width * image.height));
    for (int y = 0; y < image.height; y++) {
        const uint32_t *in = image.pixels + y * image.width;
        for (int x = 0; x < image.width; x++) {
            rows[y * image.width + x] =
                blend_three(in[x - (x > 0)], in[x], in[x + (x + 1 < image.width)]);
        }
    }
    for (int y = 0; y < image.height; y++) {
        int up = y > 0 ? image.width : 0, down = y + 1 < image.height ? image.width : 0;
        for (int i = y * image.width; i < (y + 1) * image.width; i++) {
            image.pixels[i] = blend_three(rows[i - up], rows[i], rows[i + down]);
        }
    }
    scratch_release(scratch, mark);
}

static void clean(sheet_t *sheet) {
    sheet->noise = measure_noise(sheet->image);
    for (int i = 0; i < MOST_BLURS && sheet->noise > QUIET << i; i++) {
        blur(sheet->image, sheet->grid.scratch);
        sheet->noise = measure_noise(sheet->image);
    }
    light_even_out(sheet->image, sheet->grid.scratch);
    sheet->noise = measure_noise(sheet->image);
}

sheet_t sheet_create(const picture_t *picture, const vec2_t *corners, arena_t *scratch) {
    vec2_t size = vec2((float)picture->width, (float)picture->height);
    const vec2_t whole[4] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    sheet_t sheet = {.is_page = corners != NULL, .picture_span = size.x + size.y};
    corners = corners ? corners : whole;
    size.x = (vec2_distance(corners[0], corners[1]) + vec2_distance(corners[3], corners[2])) / 2;
    size.y = (vec2_distance(corners[0], corners[3]) + vec2_distance(corners[1], corners[2])) / 2;
    float shrunk = (float)picture->image.width / (float)picture->width;
    float pixels = float_clamp(size.x * size.y * shrunk * shrunk, LEAST_PIXELS, SHEET_MOST_PIXELS);
    sheet.unit =
        float_max(float_sqrt(size.x * size.y / pixels), float_max(size.x, size.y) / LONGEST_SIDE);
    sheet.picture_span /= sheet.unit;
    int width = int_max(float_round(size.x / sheet.unit), SHORTEST_SIDE);
    int height = int_max(float_round(size.y / sheet.unit), SHORTEST_SIDE);
    sheet.image = (image_t){ARENA_NEW(scratch, uint32_t, (width * height)), width, height};
    sheet.grid = grid_for_picture(width, height, scratch);
    sheet.to_picture = projection_onto(vec2((float)width, (float)height), corners);
    sheet_resample(&sheet, picture, sheet_choose_backing(picture->image), sheet.image);
    sheet.is_coloured = is_coloured(picture->image);
    clean(&sheet);
    return sheet;
}

// Of the picture itself, so the place may be off the sheet.
static uint32_t colour_in_picture(const sheet_t *sheet, const picture_t *picture, vec2_t place) {
    float to_image = (float)picture->image.width / (float)picture->width;
    return interpolate(picture->image,
                       vec2_scale(projection_apply(&sheet->to_picture, place), to_image), ~0u);
}

// Whether a line crosses the way `along` near a place, at any likely slant.
static bool has_edge_near(const sheet_t *sheet, const picture_t *picture, vec2_t place,
                          vec2_t along, int contrast) {
    for (int at = -2 * BEYOND; at < 2 * BEYOND; at++) {
        vec2_t from = vec2_step(place, along, (float)at);
        if (3 * sheet_difference(colour_in_picture(sheet, picture, from),
                                 colour_in_picture(sheet, picture, vec2_step(from, along, EDGE))) >
            contrast) {
            return true;
        }
    }
    return false;
}

bool sheet_cuts_lines(const sheet_t *sheet, const picture_t *picture, int contrast) {
    enum { INSET = 3, LEAST_EDGES = 4 }; // a loop leaves and comes back
    vec2_t far = vec2((float)(sheet->image.width - INSET), (float)(sheet->image.height - INSET));
    const vec2_t corners[4] = {{INSET, INSET}, {far.x, INSET}, far, {INSET, far.y}};
    int edges = 0;
    for (int side = 0; side < 4; side++) {
        vec2_t from = corners[side], way = vec2_sub(corners[(side + 1) % 4], from);
        vec2_t along = vec2_normalise(way);
        for (int at = 0, length = (int)vec2_length(way); at + EDGE < length; at++) {
            vec2_t place = vec2_step(from, along, (float)at);
            if (2 * sheet_difference(sheet_colour(sheet, place),
                                     sheet_colour(sheet, vec2_step(place, along, EDGE))) >
                contrast) {
                edges += has_edge_near(sheet, picture, vec2_step(place, vec2_right(along), -BEYOND),
                                       along, contrast);
                at += EDGE - 1;
            }
        }
    }
    return edges >= LEAST_EDGES;
}
