#include "gfx/present.h"

#include "base/assert.h"

#include <stdlib.h>

enum {
    MIN_SHAPE = 250,
    MAX_SHAPE = 4000,
    SQUARE_WITHIN = 3, // per cent: a smaller error is not worth losing crisp pixels for
};

// The most canvas pixels at each level.
static const int budgets[PRESENT_LEVELS] = {CANVAS_MAX_PIXELS, 640 * 400, 480 * 300};

// A run of screen pixels along one side.
typedef struct {
    int start, length;
} span_t;

// What the screen's width would be in square pixels as tall as its own.
static int square_width(int width, int height, int shape) {
    if (shape <= 0) {
        return width;
    }
    int square = int_max(1, (height * int_clamp(shape, MIN_SHAPE, MAX_SHAPE) + 500) / 1000);
    return abs(square - width) * 100 <= width * SQUARE_WITHIN ? width : square;
}

// From the player's sides to the screen's.
static margins_t turn_margins(margins_t margins, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        margins = (margins_t){margins.bottom, margins.left, margins.top, margins.right};
    }
    return margins;
}

static span_t inset(int length, int before_percent, int after_percent, int least) {
    int before = length * int_clamp(before_percent, 0, PRESENT_MAX_MARGIN) / 100;
    int after = length * int_clamp(after_percent, 0, PRESENT_MAX_MARGIN) / 100;
    int spare = int_max(0, length - least);
    if (before + after > spare) {
        before = before * spare / (before + after);
        after = spare - before;
    }
    return (span_t){before, length - before - after};
}

static span_t centre(span_t room, int length) {
    return (span_t){room.start + (room.length - length) / 2, length};
}

static int scaled_up(int value, int numerator, int denominator) {
    return (value * numerator + denominator - 1) / denominator;
}

static bool is_fine_enough(int width, int height, int screen_width, int budget) {
    return width <= screen_width && int_max(width, height) <= CANVAS_MAX_SIDE &&
           width * height <= budget;
}

// Cuts the longer side of a very long, thin canvas.
static void keep_within_limits(int *width, int *height) {
    int *longer = *width > *height ? width : height;
    int *shorter = *width > *height ? height : width;
    *longer = int_min(*longer, int_min(CANVAS_MAX_SIDE, CANVAS_MAX_PIXELS / *shorter));
}

present_layout_t present_layout(int width, int height, bool interlaced,
                                const present_style_t *style) {
    ASSERT(int_min(width, height) >= 1 && int_max(width, height) <= SURFACE_MAX_SIDE);
    int turns = int_wrap(style->rotation / 90, 4);
    int square = square_width(width, height, style->shape);
    int step = interlaced && int_min(square, height) >= 2 * CANVAS_MIN_SIDE ? 2 : 1;
    int least = step * CANVAS_MIN_SIDE;
    margins_t margins = turn_margins(style->margins, turns);
    span_t across = inset(width, margins.left, margins.right, scaled_up(least, width, square));
    span_t down = inset(height, margins.top, margins.bottom, least);
    int room = int_max(1, across.length * square / width);
    int narrowest = int_min(room, down.length);

    // The budget is set against the whole screen, so that moving a margin keeps the scale.
    int budget = budgets[int_clamp(style->level, 0, PRESENT_LEVELS - 1)];
    int scale = step;
    while (!is_fine_enough(square / scale, height / scale, width, budget) &&
           narrowest / (scale + step) >= CANVAS_MIN_SIDE) {
        scale += step;
    }

    // A screen smaller than any canvas shows one shrunk.
    bool shrunk = narrowest < CANVAS_MIN_SIDE;
    int columns = shrunk ? scaled_up(room, CANVAS_MIN_SIDE, narrowest) : room / scale;
    int rows = shrunk ? scaled_up(down.length, CANVAS_MIN_SIDE, narrowest) : down.length / scale;
    keep_within_limits(&columns, &rows);
    ASSERT(int_min(columns, rows) >= CANVAS_MIN_SIDE && columns * rows <= CANVAS_MAX_PIXELS);
    if (!shrunk) {
        across = centre(across, int_min(across.length, scaled_up(columns * scale, width, square)));
        down = centre(down, rows * scale);
    }
    return (present_layout_t){
        .screen_width = width,
        .screen_height = height,
        .canvas_width = turns % 2 ? rows : columns,
        .canvas_height = turns % 2 ? columns : rows,
        .turns = turns,
        .picture = {across.start, down.start, across.length, down.length},
        .scale = shrunk || square != width ? 0 : scale,
        .scanlines = style->scanlines && !shrunk && !interlaced && scale > 1,
    };
}

present_layout_t present_layout_unscaled(const present_layout_t *layout) {
    present_layout_t unscaled = *layout;
    unscaled.screen_width = layout->turns % 2 ? layout->canvas_height : layout->canvas_width;
    unscaled.screen_height = layout->turns % 2 ? layout->canvas_width : layout->canvas_height;
    unscaled.picture = (rect_t){0, 0, unscaled.screen_width, unscaled.screen_height};
    unscaled.scale = 1;
    unscaled.scanlines = false;
    return unscaled;
}
