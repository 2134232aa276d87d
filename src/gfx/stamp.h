// Large sprites that stay upright and keep their size, drawn once at that size and then copied, for
// about a fifth of the work. They move by whole pixels sideways, and smoothly up and down.
#pragma once

#include "gfx/sprite.h"

enum { STAMP_MAX_PIXELS = 128 << 10, STAMP_MAX_ROWS = 512 };

// Ready when zeroed. Only the memory that a picture needs is ever touched.
typedef struct {
    float scale;
    rect_t area; // round the pivot; empty if it would not fit
    struct {
        int first, end;
    } painted[STAMP_MAX_ROWS];
    uint32_t pixels[STAMP_MAX_PIXELS];
} stamp_t;

// Draws the sprites one over another. Of the pose it takes `at`, `scale` and `stretch.y`, which
// must not be negative. A stamp is always given the same sprites, and is remade for a new scale.
void stamp_draw(const canvas_t *canvas, stamp_t *stamp, const sprite_t *sprites, int count,
                pose_t pose);
