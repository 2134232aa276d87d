#include "base/picture.h"

#include "base/assert.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 4 << 20, HASH_CHAINS = 4, HASH_BLOCK = 2 * HASH_CHAINS };

// Colours weighted by their alpha, and then the alpha.
typedef struct {
    uint32_t sums[4];
} box_t;

struct picture_shrinker {
    picture_t picture;
    int factor, rows, run_count;
    uint64_t chains[HASH_CHAINS];
    uint32_t block[HASH_BLOCK];
    int waiting; // pixels in `block`
    box_t boxes[];
};

// Paint programs leave different colours under clear pixels.
static void zero_clear_pixels(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pixels[i] = pixels[i] >> 24 ? pixels[i] : 0;
    }
}

picture_t picture_of_image(image_t image) {
    size_t count = (size_t)image.width * (size_t)image.height;
    zero_clear_pixels(image.pixels, count);
    uint64_t hash = hash_number(HASH_START, (uint64_t)image.width);
    hash = hash_bytes(hash, image.pixels, sizeof(uint32_t) * count);
    return (picture_t){image, image.width, image.height, hash, true, true};
}

static void drop_runs(picture_t *picture) {
    free(picture->packed.runs);
    free(picture->packed.first_runs);
    picture->packed = (raster_t){0};
    picture->is_lossless = false;
}

void picture_free(picture_t *picture) {
    drop_runs(picture);
    free(picture->image.pixels);
    *picture = (picture_t){0};
}

static int parts(int length, int factor) {
    return (length + factor - 1) / factor;
}

static int factor_for(int width, int height, int most) {
    int factor = 1;
    while (parts(width, factor) * parts(height, factor) > most) {
        factor++;
    }
    return factor;
}

static void box_add(box_t *box, const uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24;
        box->sums[0] += (pixels[i] & 0xff) * alpha;
        box->sums[1] += (pixels[i] >> 8 & 0xff) * alpha;
        box->sums[2] += (pixels[i] >> 16 & 0xff) * alpha;
        box->sums[3] += alpha;
    }
}

static uint32_t box_mean(const box_t *box, int count) {
    uint32_t weight = box->sums[3], pixel = weight / (uint32_t)count << 24;
    for (int i = 0; i < 3 && pixel; i++) {
        pixel |= (box->sums[i] + weight / 2) / weight << 8 * i;
    }
    return pixel;
}

// The last part of a row or column may be short.
static int part_length(int length, int factor, int part) {
    return length - part * factor < factor ? length - part * factor : factor;
}

void picture_shrink_image(image_t *image, int most) {
    int factor = factor_for(image->width, image->height, most);
    if (factor == 1) {
        return;
    }
    image_t small = {image->pixels, parts(image->width, factor), parts(image->height, factor)};
    for (int y = 0; y < small.height; y++) {
        int rows = part_length(image->height, factor, y);
        for (int x = 0; x < small.width; x++) {
            int columns = part_length(image->width, factor, x);
            box_t box = {0};
            for (int row = y * factor; row < y * factor + rows; row++) {
                box_add(&box, image->pixels + row * image->width + x * factor, columns);
            }
            small.pixels[y * small.width + x] = box_mean(&box, rows * columns);
        }
    }
    uint32_t *kept = realloc(small.pixels, sizeof(uint32_t) * (size_t)(small.width * small.height));
    *image = (image_t){kept ? kept : small.pixels, small.width, small.height};
}

picture_shrinker_t *picture_shrinker_create(int width, int height) {
    int factor = factor_for(width, height, PICTURE_MOST_SHRUNK);
    image_t image = {NULL, parts(width, factor), parts(height, factor)};
    image.pixels = malloc(sizeof(uint32_t) * (size_t)(image.width * image.height));
    picture_t picture = {image, width, height, .is_png = true, .is_lossless = true};
    picture.packed = (raster_t){NULL, width, height, malloc(sizeof(pixel_run_t) * MOST_RUNS),
                                calloc((size_t)height + 1, sizeof(int))};
    picture_shrinker_t *shrinker =
        calloc(1, sizeof *shrinker + sizeof(box_t) * (size_t)image.width);
    if (!shrinker || !image.pixels || !picture.packed.runs || !picture.packed.first_runs) {
        picture_free(&picture);
        free(shrinker);
        return NULL;
    }
    shrinker->picture = picture;
    shrinker->factor = factor;
    for (int i = 0; i < HASH_CHAINS; i++) {
        shrinker->chains[i] = hash_number(HASH_START, (uint64_t)width) + (uint64_t)i;
    }
    return shrinker;
}

// A step of hash_bytes, so that the hash is the one that picture_of_image would give.
static void hash_block(picture_shrinker_t *shrinker) {
    uint64_t words[HASH_CHAINS] = {0};
    memcpy(words, shrinker->block, sizeof(uint32_t) * (size_t)shrinker->waiting);
    for (int i = 0; i < HASH_CHAINS; i++) {
        shrinker->chains[i] = hash_number(shrinker->chains[i], words[i]);
    }
    shrinker->waiting = 0;
}

static void pack_row(picture_shrinker_t *shrinker, const uint32_t *row) {
    raster_t *packed = &shrinker->picture.packed;
    if (shrinker->run_count + packed->width > MOST_RUNS) {
        drop_runs(&shrinker->picture);
        return;
    }
    for (int x = 1; x <= packed->width; x++) {
        if (x == packed->width || row[x] != row[x - 1]) {
            packed->runs[shrinker->run_count++] = (pixel_run_t){row[x - 1], x};
        }
    }
    packed->first_runs[shrinker->rows + 1] = shrinker->run_count;
}

void picture_shrinker_add(picture_shrinker_t *shrinker, uint32_t *row) {
    picture_t *picture = &shrinker->picture;
    ASSERT(shrinker->rows < picture->height);
    zero_clear_pixels(row, (size_t)picture->width);
    for (int x = 0; x < picture->width; x++) {
        shrinker->block[shrinker->waiting++] = row[x];
        if (shrinker->waiting == HASH_BLOCK) {
            hash_block(shrinker);
        }
    }
    if (picture->packed.runs) {
        pack_row(shrinker, row);
    }
    int factor = shrinker->factor, y = shrinker->rows++ / factor;
    int rows = part_length(picture->height, factor, y);
    for (int x = 0; x < picture->image.width; x++) {
        box_t *box = &shrinker->boxes[x];
        int columns = part_length(picture->width, factor, x);
        box_add(box, row + x * factor, columns);
        if (shrinker->rows == y * factor + rows) {
            picture->image.pixels[y * picture->image.width + x] = box_mean(box, rows * columns);
            *box = (box_t){0};
        }
    }
}

picture_t picture_shrinker_finish(picture_shrinker_t *shrinker) {
    picture_t picture = shrinker->picture;
    if (shrinker->waiting) {
        hash_block(shrinker);
    }
    uint64_t bytes = sizeof(uint32_t) * (uint64_t)picture.width * (uint64_t)picture.height;
    picture.hash = hash_number(HASH_START, (uint64_t)picture.width);
    for (int i = 0; i < HASH_CHAINS; i++) {
        picture.hash = hash_number(hash_number(picture.hash, shrinker->chains[i]), bytes);
    }
    free(shrinker);
    return picture;
}

uint32_t raster_pixel(const raster_t *raster, int x, int y) {
    ASSERT(x >= 0 && x < raster->width && y >= 0 && y < raster->height);
    if (raster->pixels) {
        return raster->pixels[y * raster->width + x];
    }
    const pixel_run_t *run = raster->runs + raster->first_runs[y];
    while (run->end <= x) {
        run++;
    }
    return run->pixel;
}

const uint32_t *raster_row(const raster_t *raster, int y, uint32_t *room) {
    if (raster->pixels) {
        return raster->pixels + y * raster->width;
    }
    const pixel_run_t *run = raster->runs + raster->first_runs[y];
    for (int x = 0; x < raster->width; x++) {
        run += x == run->end;
        room[x] = run->pixel;
    }
    return room;
}
