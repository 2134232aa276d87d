// Light changes a little from one patch to the next, and paint changes a lot. So the small steps
// between patches are added up into a map of the light, and the large ones are left out.
#include "track/import/sheet.h"

enum { PATCHES = 32, LOOKS = 5, SWEEPS = 90, SIDE = PATCHES + 2 };

static const float LARGEST_STEP = 0.12f, OVERSHOOT = 1.8f;
static const float FAINT_TIE = 0.02f; // carries the light across an edge

// A patch's ties to the ones on its right and below it.
typedef struct {
    float weights[2], steps[2];
} ties_t;

static int brightness(uint32_t pixel) {
    return (int)((pixel & 0xff) + (pixel >> 8 & 0xff) + (pixel >> 16 & 0xff));
}

// The median by brightness, which a stroke through the patch does not change.
static uint32_t patch_colour(image_t image, int column, int row) {
    uint32_t sorted[LOOKS * LOOKS];
    for (int i = 0; i < LOOKS * LOOKS; i++) {
        int x = (column * LOOKS + i % LOOKS) * image.width / (PATCHES * LOOKS);
        int y = (row * LOOKS + i / LOOKS) * image.height / (PATCHES * LOOKS), at = i;
        uint32_t pixel = image.pixels[y * image.width + x];
        for (; at > 0 && brightness(sorted[at - 1]) > brightness(pixel); at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = pixel;
    }
    return sorted[LOOKS * LOOKS / 2];
}

// Returns whether the light differs at all.
static bool tie(ties_t *ties, int way, uint32_t from, uint32_t to) {
    float sum = (float)(brightness(from) + brightness(to)) + 60;
    float step =
        2 * (float)(brightness(to) - brightness(from)) / sum; // about the ratio's logarithm
    bool is_light = 6 * (float)sheet_difference(from, to) < 1.5f * LARGEST_STEP * sum &&
                    float_abs(step) < LARGEST_STEP;
    ties->weights[way] = is_light ? 1 : FAINT_TIE;
    ties->steps[way] = is_light ? step : 0;
    return ties->steps[way] != 0;
}

// Least squares, by over-relaxation.
static void solve(const ties_t *ties, float *levels) {
    static const int apart[2] = {1, SIDE};
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = SIDE; i < SIDE * (SIDE - 1); i++) {
            float sum = 0, weight = 1e-6f;
            for (int way = 0; way < 2; way++) {
                const ties_t *before = &ties[i - apart[way]];
                sum += ties[i].weights[way] * (levels[i + apart[way]] - ties[i].steps[way]) +
                       before->weights[way] * (levels[i - apart[way]] + before->steps[way]);
                weight += ties[i].weights[way] + before->weights[way];
            }
            levels[i] += OVERSHOOT * (sum / weight - levels[i]);
        }
    }
}

// The gains bring each patch up to the light of the brighter ones.
static void find_gains(const float *levels, float gains[PATCHES][PATCHES]) {
    float mean = 0, top = -1e9f;
    for (int i = 0; i < PATCHES * PATCHES; i++) {
        float level = levels[(i / PATCHES + 1) * SIDE + i % PATCHES + 1];
        mean += level / (PATCHES * PATCHES);
        top = float_max(top, level);
    }
    for (int i = 0; i < PATCHES * PATCHES; i++) {
        float rise = (mean + top) / 2 - levels[(i / PATCHES + 1) * SIDE + i % PATCHES + 1];
        rise = float_clamp(rise, -0.7f, 1);
        gains[i / PATCHES][i % PATCHES] = (2 + rise) / (2 - rise);
    }
}

static float patch_at(int pixel, int length) {
    return float_clamp(((float)pixel + 0.5f) * PATCHES / (float)length - 0.5f, 0, PATCHES - 1.001f);
}

static void apply(image_t image, float gains[PATCHES][PATCHES], arena_t *scratch) {
    int *columns = ARENA_NEW(scratch, int, image.width);
    for (int x = 0; x < image.width; x++) {
        columns[x] = (int)(256 * patch_at(x, image.width));
    }
    for (int y = 0; y < image.height; y++) {
        float row = patch_at(y, image.height);
        int above = (int)row, line[PATCHES];
        for (int i = 0; i < PATCHES; i++) {
            line[i] =
                (int)(256 * float_lerp(gains[above][i], gains[above + 1][i], row - (float)above));
        }
        uint32_t *pixels = image.pixels + y * image.width;
        for (int x = 0; x < image.width; x++) {
            const int *left = line + (columns[x] >> 8);
            int gain = left[0] + (left[1] - left[0]) * (columns[x] & 0xff) / 256;
            uint32_t blue = (uint32_t)int_min((int)(pixels[x] & 0xff) * gain >> 8, 255);
            uint32_t green = (uint32_t)int_min((int)(pixels[x] >> 8 & 0xff) * gain >> 8, 255);
            uint32_t red = (uint32_t)int_min((int)(pixels[x] >> 16 & 0xff) * gain >> 8, 255);
            pixels[x] = 0xff000000 | red << 16 | green << 8 | blue;
        }
    }
}

void light_even_out(image_t image, arena_t *scratch) {
    size_t mark = scratch->used;
    uint32_t *colours = ARENA_NEW(scratch, uint32_t, (SIDE * SIDE));
    ties_t *ties = ARENA_NEW(scratch, ties_t, (SIDE * SIDE));
    int slopes = 0;
    for (int row = 0; row < PATCHES; row++) {
        for (int column = 0, i = (row + 1) * SIDE + 1; column < PATCHES; column++, i++) {
            colours[i] = patch_colour(image, column, row);
            slopes += column > 0 && tie(&ties[i - 1], 0, colours[i - 1], colours[i]);
            slopes += row > 0 && tie(&ties[i - SIDE], 1, colours[i - SIDE], colours[i]);
        }
    }
    if (slopes > PATCHES * PATCHES / 4) {
        float *levels = ARENA_NEW(scratch, float, (SIDE * SIDE)), gains[PATCHES][PATCHES];
        solve(ties, levels);
        find_gains(levels, gains);
        apply(image, gains, scratch);
    }
    scratch_release(scratch, mark);
}
