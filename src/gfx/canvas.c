#include "gfx/canvas.h"

#include "gfx/span.h"

static inline rect_t clip(const canvas_t *canvas, rect_t area) {
    int left = int_max(area.x, 0), top = int_max(area.y, canvas->above);
    int right = int_min(area.x + area.width, canvas->width);
    int bottom = int_min(area.y + area.height, canvas_end_row(canvas));
    if (right <= left || bottom <= top) {
        return (rect_t){0, 0, 0, 0};
    }
    return (rect_t){left, top, right - left, bottom - top};
}

rect_t canvas_clip(const canvas_t *canvas, rect_t area) {
    return clip(canvas, area);
}

canvas_t canvas_view(const canvas_t *canvas, rect_t area) {
    area = canvas_clip(&(canvas_t){.width = canvas->width, .height = canvas->height}, area);
    return (canvas_t){canvas_row(canvas, area.y) + area.x,
                      area.width,
                      area.height,
                      canvas->stride,
                      int_clamp(canvas->above - area.y, 0, area.height),
                      int_clamp(area.y + area.height - canvas_end_row(canvas), 0, area.height)};
}

canvas_t canvas_rows(const canvas_t *canvas, int first, int end) {
    first = int_clamp(first, canvas->above, canvas_end_row(canvas));
    end = int_clamp(end, first, canvas_end_row(canvas));
    return (canvas_t){canvas->pixels, canvas->width, canvas->height,
                      canvas->stride, first,         canvas->height - end};
}

// Rows of up to twice `half` pixels, as two stores that may overlap.
static inline void set_narrow(uint32_t *row, int stride, rect_t area, colour_t colour, int half) {
    const span_pixels_t four = span_four(colour);
    for (; area.height > 0; area.height--, row += stride) {
        memcpy(row, &four, (size_t)half * sizeof *row);
        memcpy(row + area.width - half, &four, (size_t)half * sizeof *row);
    }
}

void canvas_fill(const canvas_t *canvas, rect_t area, colour_t colour) {
    area = clip(canvas, area);
    uint32_t *row = canvas_row(canvas, area.y) + area.x;
    int stride = canvas->stride;
    // Text is thousands of these, mostly narrow and opaque.
    if (colour >> 24 != 0xff) {
        for (; area.height > 0 && colour >> 24; area.height--, row += stride) {
            span_fill(row, area.width, colour);
        }
    } else if (area.width > 8) {
        for (; area.height > 0; area.height--, row += stride) {
            span_set(row, area.width, colour);
        }
    } else if (area.width >= 4) {
        set_narrow(row, stride, area, colour, 4);
    } else if (area.width >= 2) {
        set_narrow(row, stride, area, colour, 2);
    } else {
        set_narrow(row, stride, area, colour, 1);
    }
}

void canvas_gradient(const canvas_t *canvas, rect_t area, colour_t top, colour_t bottom) {
    rect_t shown = canvas_clip(canvas, area);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        float down = (float)(y - area.y) / (float)int_max(1, area.height - 1);
        span_fill(canvas_row(canvas, y) + shown.x, shown.width, colour_mix(top, bottom, down));
    }
}

void canvas_copy(const canvas_t *canvas, int x, int y, const canvas_t *source) {
    rect_t shown = canvas_clip(canvas, (rect_t){x, y, source->width, source->height});
    for (int row = shown.y; row < shown.y + shown.height; row++) {
        memcpy(canvas_row(canvas, row) + shown.x, canvas_row(source, row - y) + shown.x - x,
               (size_t)shown.width * sizeof(uint32_t));
    }
}

// Rows are taken in the order that overwrites none before it has been read.
bool canvas_resize_roughly(canvas_t *canvas, int width, int height) {
    ASSERT(canvas->stride == canvas->width && width <= CANVAS_MAX_SIDE);
    bool grows = width > canvas->width || height > canvas->height;
    if (grows && (width < canvas->width || height < canvas->height)) {
        return false;
    }
    uint32_t columns[CANVAS_MAX_SIDE] = {0}, row[CANVAS_MAX_SIDE];
    for (int x = 0; x < width; x++) {
        columns[x] = (uint32_t)((2 * x + 1) * canvas->width / (2 * width));
    }
    for (int done = 0, picked = -1; done < height; done++) {
        int y = grows ? height - 1 - done : done,
            nearest = (2 * y + 1) * canvas->height / (2 * height);
        const uint32_t *from = canvas_row(canvas, nearest);
        for (int x = 0; x < width && nearest != picked; x += 4) {
            const uint32_t *at = columns + x;
            span_store(row + x,
                       (span_pixels_t){from[at[0]], from[at[1]], from[at[2]], from[at[3]]});
        }
        picked = nearest;
        memcpy(canvas->pixels + y * width, row, (size_t)width * sizeof *row);
    }
    *canvas = (canvas_t){canvas->pixels, width, height, width};
    return true;
}

// Where the middle of a stretched pixel falls in the source, in 256ths of a pixel.
static int source_place(int index, int count, int source_count) {
    int place = (int)((2 * (int64_t)index + 1) * source_count * 128 / count) - 128;
    return int_clamp(place, 0, (source_count - 1) * 256);
}

enum { STRIP = 256 };

// Some columns of a stretched picture, and the last two rows of the source as they show them.
typedef struct {
    int count;
    uint32_t near[STRIP], far[STRIP], across[STRIP];
    int numbers[2];
    uint32_t rows[2][STRIP];
} strip_t;

static const uint32_t *widened_row(strip_t *strip, const canvas_t *source, int y) {
    uint32_t *row = strip->rows[y & 1];
    const uint32_t *from = canvas_row(source, y);
    for (int i = 0; i < strip->count && strip->numbers[y & 1] != y; i += 4) {
        const uint32_t *near = strip->near + i, *far = strip->far + i;
        span_pixels_t left = {from[near[0]], from[near[1]], from[near[2]], from[near[3]]};
        span_pixels_t right = {from[far[0]], from[far[1]], from[far[2]], from[far[3]]};
        span_store(row + i, span_blend(left, right, span_load(strip->across + i)));
    }
    strip->numbers[y & 1] = y;
    return row;
}

void canvas_stretch(const canvas_t *canvas, rect_t area, const canvas_t *source) {
    rect_t shown = canvas_clip(canvas, area);
    if (source->width <= 0 || source->height <= 0) {
        return;
    }
    for (int left = shown.x; left < shown.x + shown.width; left += STRIP) {
        strip_t strip = {int_min(STRIP, shown.x + shown.width - left), .numbers = {-1, -1}};
        for (int i = 0; i < strip.count; i++) {
            uint32_t place = (uint32_t)source_place(left + i - area.x, area.width, source->width);
            strip.near[i] = place >> 8;
            strip.far[i] = (place + 255) >> 8;
            strip.across[i] = place & 255;
        }
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            int place = source_place(y - area.y, area.height, source->height);
            const uint32_t *upper = widened_row(&strip, source, place >> 8);
            const uint32_t *lower = widened_row(&strip, source, (place + 255) >> 8);
            span_mix_rows(canvas_row(canvas, y) + left, upper, lower, strip.count,
                          (uint32_t)place & 255);
        }
    }
}
