// How a flock is drawn: one point for each tracker into a buffer of light that fades, shown through
// a colour ramp. The fading gives every tracker a trail at no cost for each.
//
// A frame is glow_begin, glow_plot, then glow_paint for each band of that canvas.
// The picture is the same for every kernel and thread count.
#pragma once

#include "gfx/canvas.h"
#include "physics/flock.h"

enum { GLOW_LEVELS = 256, GLOW_SHADES = 64 };

// The colour for each level of light.
typedef struct {
    colour_t colours[GLOW_LEVELS];
} glow_ramp_t;

typedef struct {
    int level;
    colour_t colour;
} glow_stop_t;

// A world point p lands at origin + zoom * p, after turning p by the unit vector `turn` if that is
// not zero.
typedef struct {
    vec2_t origin;
    float zoom;
    vec2_t turn;
    float rewind; // shows each tracker this many ticks back along its heading
    int strength; // the light that each adds, 1 to 255
    bool bold;    // two pixels square instead of one
} glow_view_t;

typedef struct glow glow_t;

// Stops rise from level 0 to level 255.
glow_ramp_t glow_ramp(const glow_stop_t *stops, int count);

// A glow fits any canvas within the limits in gfx/canvas.h. Threads are used only for very large
// flocks, so the memory depends on the most trackers that it will show.
size_t glow_memory(int trackers);
glow_t *glow_create(arena_t *arena, int trackers, kernel_t kernel, const parallel_t *parallel);

// Takes the canvas's size, and dims the old light to `keep` (0 to 1) of what it was: about 0.8 for
// each tick since the last frame. Returns false, with all dark, if the size is new.
bool glow_begin(glow_t *glow, const canvas_t *canvas, float keep);

void glow_plot(glow_t *glow, const flock_t *flock, glow_view_t view);

// glow_plot in two halves, so that the first can be done while a step has the trackers in the
// cache. It writes a spot for each from `begin`, a multiple of KERNEL_MAX_STRIDE, and may run on to
// the next multiple after `end`. Threads may call it together. Spots hold until the canvas's size
// changes.
typedef int32_t glow_spot_t;
void glow_locate(const glow_t *glow, const flock_t *flock, const glow_view_t *view, int begin,
                 int end, glow_spot_t *spots);
// Uses only the view's `strength` and `bold`.
void glow_light(glow_t *glow, const glow_spot_t *spots, int count, glow_view_t view);

// Spreads a haze round the bright parts, for glow_paint. `bloom` is 0 to about 2.
void glow_add_haze(glow_t *glow, float bloom);

// glow_paint shows only GLOW_SHADES of the levels, closer together where it is dark and steps would
// show. This is the one that stands for `level`.
static inline int glow_shown_level(int level) {
    return level < 16 ? level : level < 64 ? level & ~1 : (level & ~7) + 4;
}

// Paints every pixel, opaque, darkness included. The canvas is at least KERNEL_MAX_BYTES wide.
void glow_paint(const glow_t *glow, const canvas_t *canvas, const glow_ramp_t *ramp);
