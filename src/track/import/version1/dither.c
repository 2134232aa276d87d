#include "track/import/version1/dither.h"

#include "track/import/palette.h"

enum {
    LOOKS = 97,       // each way; a prime, so as not to fall in step with the dots
    MOST_COLOURS = 8, // noise has more
    CONTRAST = 128,
    SPAN = 4, // of the blur: the commonest pattern repeats in this many pixels
    LEAST_SIDE = 2 * LOOKS,
};

static bool note_colour(uint32_t *colours, int *count, uint32_t pixel) {
    for (int i = 0; i < *count; i++) {
        if (colours[i] == pixel) {
            return true;
        }
    }
    if (*count == MOST_COLOURS) {
        return false;
    }
    colours[(*count)++] = pixel;
    return true;
}

static bool differ(uint32_t one, uint32_t other) {
    return palette_difference(palette_colour(one), palette_colour(other)) >= CONTRAST;
}

static bool is_dithered(const image_t *picture) {
    uint32_t colours[MOST_COLOURS];
    int colour_count = 0, dots = 0;
    for (int row = 0; row < LOOKS; row++) {
        const uint32_t *pixels = picture->pixels + row * picture->height / LOOKS * picture->width;
        for (int column = 0; column < LOOKS; column++) {
            const uint32_t *pixel = pixels + column * picture->width / LOOKS;
            if (!note_colour(colours, &colour_count, *pixel)) {
                return false;
            }
            // Stripes change one way only.
            dots += differ(*pixel, pixel[1]) && differ(*pixel, pixel[picture->width]);
        }
    }
    return 12 * dots >= LOOKS * LOOKS;
}

static inline uint32_t mean_of_span(const uint32_t *pixel, int step) {
    uint32_t odd = 0, even = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SPAN; i++) {
        odd += pixel[i * step] >> 8 & 0xff00ff;
        even += pixel[i * step] & 0xff00ff;
    }
    return (odd / SPAN & 0xff00ff) << 8 | (even / SPAN & 0xff00ff);
}

// Each pixel becomes the mean of itself and those that are `step` beyond it, which are not yet
// changed. The last few repeat the one before, so that no dots are left. Columns go all `abreast`,
// since one at a time would miss the cache at every pixel.
static inline void blur_lines(uint32_t *pixels, int length, int step, int abreast) {
    for (int at = 0; at < length; at++, pixels += step) {
        for (int i = 0; i < abreast; i++) {
            pixels[i] = at + SPAN <= length ? mean_of_span(pixels + i, step) : pixels[i - step];
        }
    }
}

void dither_smooth(image_t *picture) {
    if (int_min(picture->width, picture->height) < LEAST_SIDE || !is_dithered(picture)) {
        return;
    }
    // Once forwards and once backwards, so that nothing moves.
    int width = picture->width, height = picture->height;
    for (int way = 1; way >= -1; way -= 2) {
        int column = way > 0 ? 0 : width - 1, row = way > 0 ? 0 : height - 1;
        for (int y = 0; y < height; y++) {
            blur_lines(picture->pixels + y * width + column, width, way, 1);
        }
        blur_lines(picture->pixels + row * width, height, way * width, width);
    }
}
