// A picture from a file, held in bounded memory whatever its size.
#pragma once

#include "base/image.h"

#include <stdbool.h>

enum {
    PICTURE_MOST_WHOLE = 4096 * 4096, // pixels; a picture with more is shrunk as it is read
    PICTURE_MOST_SHRUNK = 3200000,
};

// Pixels of one colour in a row, up to but not including column `end`.
typedef struct {
    uint32_t pixel;
    int32_t end;
} pixel_run_t;

// Pixels to read: plain, or if `pixels` is NULL, as runs.
typedef struct {
    const uint32_t *pixels;
    int width, height;
    pixel_run_t *runs;
    int *first_runs; // of each row, and one past the last
} raster_t;

typedef struct {
    image_t image;     // upright, and perhaps shrunk; wholly clear pixels are zero
    int width, height; // as a viewer shows it
    uint64_t hash;     // of the pixels
    bool is_png;
    bool is_lossless; // raster_of_picture gives every pixel as it was drawn
    raster_t packed;  // a shrunk picture at its full size, if its colours are flat enough to fit
} picture_t;

// Takes over image.pixels, which came from malloc, and keeps them all.
picture_t picture_of_image(image_t image);
void picture_free(picture_t *picture);

// Takes a picture in a row at a time, and keeps a shrunk copy and, while they fit, its runs.
typedef struct picture_shrinker picture_shrinker_t;

// NULL if there is no memory.
picture_shrinker_t *picture_shrinker_create(int width, int height);
// Zeroes the row's clear pixels.
void picture_shrinker_add(picture_shrinker_t *shrinker, uint32_t *row);
// Frees the shrinker. The picture is whole only if every row was added.
picture_t picture_shrinker_finish(picture_shrinker_t *shrinker);

// Shrinks an image in place, by the least whole factor that leaves at most `most` pixels.
void picture_shrink_image(image_t *image, int most);

static inline raster_t raster_of_image(image_t image) {
    return (raster_t){image.pixels, image.width, image.height};
}

// The most exact pixels that were kept.
static inline raster_t raster_of_picture(const picture_t *picture) {
    return picture->packed.runs ? picture->packed : raster_of_image(picture->image);
}

uint32_t raster_pixel(const raster_t *raster, int x, int y);
// `room` has space for a row, and may be used for it.
const uint32_t *raster_row(const raster_t *raster, int y, uint32_t *room);
