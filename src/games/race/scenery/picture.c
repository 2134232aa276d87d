// Paints a track whose own picture is its scenery, enlarged as it goes.
#include "games/race/scenery/parts.h"

static colour_t over(colour_t under, colour_t pixel) {
    return colour_blend(under, pixel | 0xff000000U, colour_weight(pixel));
}

colour_t picture_surround(const image_t *picture, colour_t under) {
    enum { SAMPLES = 64 };
    colour_t mean = under;
    for (int i = 0; i < 4 * SAMPLES; i++) {
        int side = i % 4, along = i / 4;
        int x = side < 2 ? along * picture->width / SAMPLES : side % 2 * (picture->width - 1);
        int y = side < 2 ? side * (picture->height - 1) : along * picture->height / SAMPLES;
        mean = colour_mix(mean, over(under, picture->pixels[y * picture->width + x]),
                          1 / (float)int_min(i + 1, 16));
    }
    return mean;
}

static colour_t texel(const scenery_t *scenery, int x, int y) {
    const image_t *picture = &scenery->track->picture;
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height) {
        return scenery->surround;
    }
    colour_t pixel = picture->pixels[y * picture->width + x];
    return pixel >> 24 == 255 ? pixel : over(scenery->look->ground, pixel);
}

void picture_paint(const scenery_patch_t *patch) {
    const scenery_t *scenery = patch->scenery;
    // In 256ths of the picture's pixels.
    float scale = scenery->track->size.x / (float)scenery->track->picture.width;
    float step = 256 / (patch->zoom * scale);
    for (int y = 0; y < patch->canvas.height; y++) {
        int v = float_floor(((float)(patch->top + y) + 0.5f) * step) - 128;
        uint32_t *row = canvas_row(&patch->canvas, y);
        // Several pixels in a row fall between the same two columns.
        int column = INT32_MIN;
        colour_t near = 0, far = 0;
        for (int x = 0; x < patch->canvas.width; x++) {
            int u = float_floor(((float)(patch->left + x) + 0.5f) * step) - 128;
            if (u >> 8 != column) {
                column = u >> 8;
                near = colour_blend(texel(scenery, column, v >> 8),
                                    texel(scenery, column, (v >> 8) + 1), (uint32_t)v & 255);
                far = colour_blend(texel(scenery, column + 1, v >> 8),
                                   texel(scenery, column + 1, (v >> 8) + 1), (uint32_t)v & 255);
            }
            row[x] = colour_blend(near, far, (uint32_t)u & 255);
        }
    }
}
