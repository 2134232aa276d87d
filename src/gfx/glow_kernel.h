// The loops behind gfx/glow.h. Runs of light are a multiple of KERNEL_MAX_BYTES long.
#pragma once

#include "gfx/glow.h"

enum {
    GLOW_CELL = 8, // haze is worked out for squares of this many pixels a side
    // Trackers that are out of view light a margin this wide, which costs less than sorting them
    // out. Its left side is the end of the row above.
    GLOW_MARGIN = 2,
    GLOW_BLOCK = 256, // trackers plotted at a time
};

typedef struct {
    uint8_t *light;
    int width, height, stride;
} glow_layer_t;

// A ramp cut down to its shades, opaque: by level, and as blue, green and red by shade.
typedef struct {
    colour_t colours[GLOW_LEVELS];
    uint8_t channels[3][GLOW_SHADES];
} glow_palette_t;

// Its haze is an eighth of each of the first two, a quarter of the third and half of the last.
typedef struct {
    const uint8_t *light, *haze[4];
} glow_row_t;

typedef struct {
    void (*fade)(uint8_t *light, int size, uint8_t keep);
    // Adds `other` to `light`, and leaves it dark.
    void (*merge)(uint8_t *light, uint8_t *other, int size);
    // `begin` is a multiple of KERNEL_MAX_STRIDE.
    void (*locate)(glow_layer_t layer, const flock_t *flock, const glow_view_t *view, int begin,
                   int end, glow_spot_t *spots);
    void (*brighten)(uint8_t *light, const glow_spot_t *spots, int count, int strength);
    // The mean light of each cell in the GLOW_CELL rows from `light` down.
    void (*shrink_band)(uint8_t *cells, const uint8_t *light, int width, int stride);
    // `width` is at least KERNEL_MAX_BYTES.
    void (*paint_row)(uint32_t *pixels, const glow_row_t *row, int width,
                      const glow_palette_t *palette);
} glow_kernel_t;

KERNEL_DECLARE(extern const glow_kernel_t, glow_kernel);
