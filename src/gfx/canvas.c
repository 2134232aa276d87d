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

typedef struct {
    const canvas_t *canvas;
    canvas_band_fn *draw;
    const void *context;
    int count;
} bands_t;

static void band_job(void *context, int index, int thread) {
    (void)thread;
    const bands_t *bands = context;
    canvas_t band = *bands->canvas;
    int rows = canvas_end_row(&band) - band.above;
    band.above += rows * index / bands->count;
    band.below += rows - rows * (index + 1) / bands->count;
    bands->draw(bands->context, &band);
}

// Each band repeats the work of finding what is on it, so there are only enough to even out the
// threads' loads.
void canvas_draw_bands(const canvas_t *canvas, const parallel_t *parallel, canvas_band_fn *draw,
                       const void *context) {
    int threads = parallel_threads(parallel), count = threads > 1 ? 2 * threads : 1;
    parallel_for(parallel, band_job, &(bands_t){canvas, draw, context, count}, count);
}

void canvas_fill(const canvas_t *canvas, rect_t area, colour_t colour) {
    area = clip(canvas, area);
    uint32_t *row = canvas_row(canvas, area.y) + area.x;
    int stride = canvas->stride;
    // Text is thousands of these, mostly small and opaque.
    for (; colour >> 24 == 0xff && area.height > 0; area.height--, row += stride) {
        span_set(row, area.width, colour);
    }
    for (; area.height > 0; area.height--, row += stride) {
        span_fill(row, area.width, colour);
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

// Where the middle of a stretched pixel falls in the source, in 256ths of a pixel.
static int source_place(int index, int count, int source_count) {
    int place = (int)((2 * (int64_t)index + 1) * source_count * 128 / count) - 128;
    return int_clamp(place, 0, (source_count - 1) * 256);
}

void canvas_stretch(const canvas_t *canvas, rect_t area, const canvas_t *source) {
    rect_t shown = canvas_clip(canvas, area);
    if (source->width <= 0 || source->height <= 0) {
        return;
    }
    enum { STRIP = 256 };
    for (int left = shown.x; left < shown.x + shown.width; left += STRIP) {
        int columns[STRIP], count = int_min(STRIP, shown.x + shown.width - left);
        for (int i = 0; i < count; i++) {
            columns[i] = source_place(left + i - area.x, area.width, source->width);
        }
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            int place = source_place(y - area.y, area.height, source->height);
            const uint32_t *upper = canvas_row(source, place >> 8);
            const uint32_t *lower = canvas_row(source, (place + 255) >> 8);
            uint32_t *out = canvas_row(canvas, y) + left;
            for (int i = 0; i < count; i++) {
                int near = columns[i] >> 8, far = (columns[i] + 255) >> 8;
                uint32_t across = (uint32_t)columns[i] & 255;
                out[i] = colour_blend(colour_blend(upper[near], upper[far], across),
                                      colour_blend(lower[near], lower[far], across),
                                      (uint32_t)place & 255);
            }
        }
    }
}
