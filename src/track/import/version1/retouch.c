#include "track/import/version1/retouch.h"

#include "track/import/palette.h"
#include "track/import/version1/dither.h"
#include "track/import/version1/ruling.h"

#include <stdlib.h>

enum {
    PATCHES = 96,      // each way; the light is taken to be even within one
    LOOKS = 4,         // each way in a patch
    WIDEST_STROKE = 6, // in patches, either side of its middle
    LEAST_PHOTO_SIDE = 2 * PATCHES,
    DARKEST_PAPER = 96,
    PAPER_TINT = 64,
    PAPER_GRAIN = 10,
    FAINTEST_INK = 16, // as an alpha
};

// One channel of the light that falls on the paper.
typedef struct {
    uint8_t levels[PATCHES][PATCHES];
} light_t;

static void strengthen_ink(image_t *picture) {
    uint32_t *end = picture->pixels + picture->width * picture->height;
    int strongest = 0;
    for (const uint32_t *pixel = picture->pixels; pixel < end && strongest < 128; pixel++) {
        strongest = int_max(strongest, palette_channel(*pixel, 3));
    }
    if (strongest >= FAINTEST_INK && strongest < 128) {
        for (uint32_t *pixel = picture->pixels; pixel < end; pixel++) {
            *pixel = (*pixel & 0xffffff) | (uint32_t)(palette_channel(*pixel, 3) * 255 / strongest)
                                               << 24;
        }
    }
}

static void measure_light(const image_t *picture, light_t light[3]) {
    enum { STEPS = PATCHES * LOOKS };
    for (int row = 0; row < PATCHES; row++) {
        int sums[PATCHES][3] = {0};
        for (int y = row * LOOKS; y < (row + 1) * LOOKS; y++) {
            const uint32_t *pixels = picture->pixels + y * picture->height / STEPS * picture->width;
            for (int x = 0; x < STEPS; x++) {
                uint32_t colour = palette_colour(pixels[x * picture->width / STEPS]);
                for (int i = 0; i < 3; i++) {
                    sums[x / LOOKS][i] += palette_channel(colour, i);
                }
            }
        }
        for (int i = 0; i < 3 * PATCHES; i++) {
            light[i % 3].levels[row][i / 3] = (uint8_t)(sums[i / 3][i % 3] / (LOOKS * LOOKS));
        }
    }
}

// Gives each patch the brightest or the darkest level within `reach`: along the rows, and then,
// transposed, along the columns.
static void spread(light_t *light, int reach, bool brightest) {
    for (int pass = 0; pass < 2; pass++) {
        light_t before = *light;
        for (int y = 0; y < PATCHES; y++) {
            for (int x = 0; x < PATCHES; x++) {
                int low = 255, high = 0;
                for (int at = int_max(x - reach, 0); at <= int_min(x + reach, PATCHES - 1); at++) {
                    low = int_min(low, before.levels[y][at]);
                    high = int_max(high, before.levels[y][at]);
                }
                light->levels[x][y] = (uint8_t)(brightest ? high : low);
            }
        }
    }
}

// Strokes vanish and the edges of shadows stay. The shadows then grow by a patch, so that none of
// them is left to look like ink.
static void remove_strokes(light_t *light) {
    spread(light, WIDEST_STROKE, true);
    spread(light, WIDEST_STROKE + 1, false);
}

static bool is_pale(const light_t light[3], int x, int y) {
    int blue = light[0].levels[y][x], green = light[1].levels[y][x], red = light[2].levels[y][x];
    int low = int_min(blue, int_min(green, red)), high = int_max(blue, int_max(green, red));
    return low >= DARKEST_PAPER && high - low <= PAPER_TINT;
}

// Bare paper is pale, and its light changes gently from place to place; a paint program's is flat.
// `seen` is the green light with the strokes still in it.
static bool is_lit_paper(const light_t light[3], const light_t *seen) {
    enum { APART = PATCHES / 8, SPAN = PATCHES - APART, LEAST_SLOPE = 4, MOST_SLOPE = 48 };
    int sloping = 0;
    for (int y = 0; y < SPAN; y++) {
        for (int x = 0; x < SPAN; x++) {
            int here = light[1].levels[y][x];
            int slope = int_max(abs(light[1].levels[y][x + APART] - here),
                                abs(light[1].levels[y + APART][x] - here));
            bool bare = here - seen->levels[y][x] <= PAPER_GRAIN && is_pale(light, x, y);
            sloping += bare && slope >= LEAST_SLOPE && slope <= MOST_SLOPE;
        }
    }
    return 3 * sloping >= SPAN * SPAN;
}

static void whiten(image_t *picture, const light_t light[3]) {
    for (int y = 0; y < picture->height; y++) {
        uint32_t *pixels = picture->pixels + y * picture->width;
        for (int column = 0, x = 0; column < PATCHES; column++) {
            int gains[3];
            for (int i = 0; i < 3; i++) {
                // A little over, so that the paper's grain is white too.
                int level = light[i].levels[y * PATCHES / picture->height][column];
                gains[i] = (272 << 8) / int_max(level, 1);
            }
            for (int end = (column + 1) * picture->width / PATCHES; x < end; x++) {
                uint32_t pixel = pixels[x] & 0xff000000;
                for (int i = 0; i < 3; i++) {
                    pixel |= (uint32_t)int_min(palette_channel(pixels[x], i) * gains[i] >> 8, 255)
                             << 8 * i;
                }
                pixels[x] = pixel;
            }
        }
    }
}

void retouch_picture(image_t *picture, arena_t *scratch) {
    strengthen_ink(picture);
    dither_smooth(picture);
    ruling_erase(picture);
    if (int_min(picture->width, picture->height) < LEAST_PHOTO_SIDE) {
        return;
    }
    size_t mark = scratch->used;
    light_t *light = ARENA_NEW(scratch, light_t, 3);
    measure_light(picture, light);
    light_t seen = light[1];
    for (int i = 0; i < 3; i++) {
        remove_strokes(&light[i]);
    }
    if (is_lit_paper(light, &seen)) {
        whiten(picture, light);
    }
    scratch_release(scratch, mark);
}
