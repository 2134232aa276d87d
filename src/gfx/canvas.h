// The small picture in ordinary memory that everything is drawn on. Its pixels are square; the top
// byte of each means nothing. All drawing is clipped to it.
#pragma once

#include "base/assert.h"
#include "base/image.h"
#include "gfx/colour.h"

#include <stdbool.h>

// A whole screen's canvas has sides within these limits and at most this many pixels:
// 960x540 for 1080p, 540x960 upright, 640x512, 640x360, 480x270, 320x240, 240x320 and so on.
enum { CANVAS_MIN_SIDE = 200, CANVAS_MAX_SIDE = 1280, CANVAS_MAX_PIXELS = 1024 * 600 };

typedef struct {
    int x, y, width, height;
} rect_t;

typedef struct bands bands_t;

typedef struct {
    uint32_t *pixels;
    int width, height;
    int stride; // pixels from one row to the next
    // The rows at the top and at the bottom that drawing leaves alone; 0 except in a band. A band
    // has the size and coordinates of its whole canvas, so bands add up to exactly the same
    // picture.
    int above, below;
    const bands_t *bands; // for gfx/bands.h; NULL to draw it in one piece
} canvas_t;

static inline rect_t rect_inset(rect_t area, int by) {
    return (rect_t){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

// Drawing touches the rows from `above` up to, but not including, this one.
static inline int canvas_end_row(const canvas_t *canvas) {
    return canvas->height - canvas->below;
}

static inline bool canvas_has_row(const canvas_t *canvas, int y) {
    return y >= canvas->above && y < canvas_end_row(canvas);
}

static inline uint32_t *canvas_row(const canvas_t *canvas, int y) {
    ASSERT(y >= 0 && y <= canvas->height);
    return canvas->pixels + y * canvas->stride;
}

static inline rect_t canvas_bounds(const canvas_t *canvas) {
    return (rect_t){0, 0, canvas->width, canvas->height};
}

static inline canvas_t canvas_of_image(image_t image) {
    return (canvas_t){image.pixels, image.width, image.height, image.width};
}

// The text scale and spacing that suit a whole screen: 2 at 960x540, 1 at 320x240. A layout that
// fits 240 by 240 units fits every screen but the smallest with margins, which leave 200.
static inline int canvas_unit(const canvas_t *canvas) {
    return int_max(1, int_min(canvas->width, canvas->height) / 240);
}

// The part of `area` that may be drawn on; it may be empty.
rect_t canvas_clip(const canvas_t *canvas, rect_t area);

// The part of `area` within the canvas's bounds as a canvas of its own, sharing the pixels.
canvas_t canvas_view(const canvas_t *canvas, rect_t area);

// The band of it from row `first` up to `end`; it may be empty.
canvas_t canvas_rows(const canvas_t *canvas, int first, int end);

// Blends by the colour's alpha.
void canvas_fill(const canvas_t *canvas, rect_t area, colour_t colour);
void canvas_gradient(const canvas_t *canvas, rect_t area, colour_t top, colour_t bottom);

void canvas_copy(const canvas_t *canvas, int x, int y, const canvas_t *source);
// Resizes a canvas whose rows lie end to end, in its own memory, by picking pixels: quick and
// coarse. False, changing nothing, if one side would grow and the other shrink.
bool canvas_resize_roughly(canvas_t *canvas, int width, int height);
// Smoothly resized to fill `area`.
void canvas_stretch(const canvas_t *canvas, rect_t area, const canvas_t *source);
