// From the canvas to the screen: what size of canvas suits a screen, and the scaler that turns,
// enlarges and copies it there.
#pragma once

#include "base/parallel.h"
#include "base/surface.h"
#include "gfx/canvas.h"
#include "math/kernel.h"

enum {
    PRESENT_MAX_MARGIN = 15, // per cent
    PRESENT_LEVELS = 3,      // on 1080p: 960x540, 640x360 and 480x270
};

// Per cent of the picture's width or height, with the sides named as the player sees them. They
// give way where they would leave less than CANVAS_MIN_SIDE.
typedef struct {
    int left, top, right, bottom;
} margins_t;

// All zero is the plain case. Values out of range are clamped.
typedef struct {
    int rotation; // degrees clockwise by which the picture is turned: 0, 90, 180 or 270
    margins_t margins;
    // The unturned glass's width per 1000 of height, such as 1333 for a 4:3 tube at 720x240.
    // 0 means that the pixels are square.
    int shape;
    bool scanlines; // darkens the last of the screen rows that show each canvas row
    int level;      // 0 is the finest canvas; higher levels are cheaper to draw
} present_style_t;

typedef struct {
    int screen_width, screen_height;
    int canvas_width, canvas_height; // always within the limits in canvas.h
    int turns;                       // quarter turns clockwise
    rect_t picture;                  // where the canvas lands; the rest is black
    int scale;                       // screen pixels to a canvas pixel, or 0 if it is stretched
    bool scanlines;
} present_layout_t;

// For any screen of 1 to SURFACE_MAX_SIDE pixels a side. On an interlaced one, canvas rows cover
// both fields so that thin lines do not flicker.
present_layout_t present_layout(int width, int height, bool interlaced,
                                const present_style_t *style);

// The same canvas, turned but not enlarged, for a screen that does the enlarging itself.
present_layout_t present_layout_unscaled(const present_layout_t *layout);

// Working memory for the scaler, PRESENT_SCRATCH_BYTES for each thread, aligned to 64 bytes.
enum { PRESENT_SCRATCH_BYTES = 192 << 10 };

typedef struct {
    kernel_t kernel;
    const parallel_t *parallel; // NULL for this thread alone
    void *scratch;
} presenter_t;

// Writes every pixel of the layout's screen, opaque, and reads none. The canvas has the layout's
// size, and the surface is at least as large as the layout's screen.
void present(const presenter_t *presenter, const present_layout_t *layout, const canvas_t *canvas,
             const surface_t *surface);

// One band's share of that, on this thread of the presenter's. Not for a quarter turn, where a band
// would be a short piece of every screen row.
void present_band(const presenter_t *presenter, const present_layout_t *layout,
                  const canvas_t *band, const surface_t *surface, int thread);
