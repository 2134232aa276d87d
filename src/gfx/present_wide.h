// The scaler's inner loops. None reads what it writes, and all but `turn` write in address order.
#pragma once

#include "base/surface.h"
#include "gfx/canvas.h"
#include "math/kernel.h"

enum { PRESENT_LINE_PIXELS = 16 }; // in a cache line

// Cache lines that will be wanted soon. Fetching them while the screen is written costs no time.
typedef struct {
    const uint32_t *line;
    int step; // pixels from one to the next
    int count;
} present_ahead_t;

// Rows that are to be the same.
typedef struct {
    uint32_t *first;
    int count;
    int step; // pixels from one to the next
} present_rows_t;

typedef struct {
    // Writes each of `count` pixels `scale` times, opaque. Rows take turns by whole cache lines.
    void (*enlarge)(present_rows_t to, const uint32_t *from, int count, int scale,
                    present_ahead_t ahead);
    // To five eighths of their brightness.
    void (*dim)(uint32_t *to, const uint32_t *from, int count);
    void (*convert)(void *to, const uint32_t *from, int count, const surface_format_t *format);
    // Fills `strip` with rows `first` onward of the canvas as it looks after 1 to 3 quarter turns.
    void (*turn)(const canvas_t *strip, const canvas_t *canvas, int first, int turns);
} present_loops_t;

KERNEL_DECLARE(extern const present_loops_t, present_loops);
