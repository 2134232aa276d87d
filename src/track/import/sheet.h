// The picture, or the page in it, made ready to study: upright, of a standard size, opaque, evenly
// lit and free of grain.
#pragma once

#include "base/picture.h"
#include "track/import/grid.h"
#include "track/import/page.h"
#include "track/projection.h"

#include <stdlib.h>

enum { SHEET_MOST_PIXELS = 300000 };

typedef struct {
    image_t image;
    grid_t grid;             // a cell for each pixel
    projection_t to_picture; // to the pixels that a viewer shows
    float unit;              // how many of those a pixel spans, on average
    float picture_span;      // the whole picture's width and height together, in this one's pixels
    int noise;               // the usual difference between nearby pixels
    bool is_page;            // it is a part of the picture, straightened
    const page_t *page;      // that it shows among other things, or NULL
    projection_t to_page;    // to 0 to 1 each way
    bool is_coloured;        // most of the whole picture is not grey
} sheet_t;

// `corners` are a page's, clockwise from the top left in the viewer's pixels, or NULL for the whole
// picture. The pixels are in `scratch`.
sheet_t sheet_create(const picture_t *picture, const vec2_t *corners, arena_t *scratch);

// A colour to lay under clear pixels that the rest of the picture does not use.
uint32_t sheet_choose_backing(image_t image);

// Fills `out` with what the sheet shows, at any size. Clear pixels are laid on `backing`.
void sheet_resample(const sheet_t *sheet, const picture_t *picture, uint32_t backing, image_t out);

// Whether lines of this contrast cross its border and go on beyond it, as they do at a fold.
bool sheet_cuts_lines(const sheet_t *sheet, const picture_t *picture, int contrast);

// Divides out light that changes gently from place to place. Flat colours stay as they are.
void light_even_out(image_t image, arena_t *scratch);

// The largest difference in any channel.
static inline int sheet_difference(uint32_t a, uint32_t b) {
    int blue = abs((int)(a & 0xff) - (int)(b & 0xff));
    int green = abs((int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff));
    return int_max(int_max(blue, green), abs((int)(a >> 16 & 0xff) - (int)(b >> 16 & 0xff)));
}

// Of the nearest pixel.
static inline uint32_t sheet_colour(const sheet_t *sheet, vec2_t place) {
    int x = (int)float_clamp(place.x, 0, (float)(sheet->image.width - 1));
    int y = (int)float_clamp(place.y, 0, (float)(sheet->image.height - 1));
    return sheet->image.pixels[y * sheet->image.width + x];
}

// Its width and height together, which lengths are judged against.
static inline float sheet_span(const sheet_t *sheet) {
    return (float)(sheet->image.width + sheet->image.height);
}

// `part` runs from 0 to 256. The result is opaque.
static inline uint32_t sheet_mix(uint32_t from, uint32_t to, uint32_t part) {
    uint32_t outer = (from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part;
    uint32_t inner = (from & 0xff00) * (256 - part) + (to & 0xff00) * part;
    return 0xff000000 | (outer >> 8 & 0xff00ff) | (inner >> 8 & 0xff00);
}
