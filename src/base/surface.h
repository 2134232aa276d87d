// A screen's own pixels. They may be write-combined memory, which is many times slower to read than
// to write: fill them in order, and never read them.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t shift, bits; // no bits: the screen has no such channel
} surface_channel_t;

typedef struct {
    int bytes; // in a pixel: 2 or 4
    surface_channel_t red, green, blue, alpha;
} surface_format_t;

#define SURFACE_XRGB8888 ((surface_format_t){4, {16, 8}, {8, 8}, {0, 8}})
#define SURFACE_RGB565 ((surface_format_t){2, {11, 5}, {5, 6}, {0, 5}})

enum { SURFACE_MAX_SIDE = 8192 };

typedef struct {
    uint8_t *pixels;
    int width, height;
    int pitch; // bytes from one row to the next
    surface_format_t format;
} surface_t;
