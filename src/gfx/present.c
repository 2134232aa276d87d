// The picture goes out in bands. A band of a turned canvas is first gathered in cached memory, so
// that the screen is always written from left to right, in whole cache lines.
#include "gfx/present.h"

#include "base/assert.h"
#include "gfx/present_wide.h"

#include <string.h>

// Sixteen canvas columns are one cache line. The stride is not a multiple of a page, so that the
// strip's rows fall in different cache sets.
enum { BAND_ROWS = PRESENT_LINE_PIXELS, STRIP_STRIDE = CANVAS_MAX_SIDE + 16 };

typedef struct {
    uint32_t strip[BAND_ROWS * STRIP_STRIDE];
    uint32_t widened[SURFACE_MAX_SIDE];
    uint32_t dimmed[SURFACE_MAX_SIDE];
} scratch_t;
_Static_assert(sizeof(scratch_t) <= PRESENT_SCRATCH_BYTES, "the scratch memory is too small");

typedef struct {
    const present_loops_t *loops;
    const present_layout_t *layout;
    const canvas_t *canvas;
    const surface_t *surface;
    uint8_t *scratch;
    int columns, rows; // of the turned canvas
    int end;           // of the rows that may be read: other threads are drawing those beyond
    bool native;       // the screen's pixels are laid out as the canvas's are
    uint32_t black;
} job_t;

static uint8_t *screen_pixel(const surface_t *surface, int x, int y) {
    return surface->pixels + (size_t)y * (size_t)surface->pitch + x * surface->format.bytes;
}

static void paint_black(const job_t *job, int x, int y, int count) {
    if (count == 0) {
        return;
    }
    uint8_t *to = screen_pixel(job->surface, x, y);
    int bytes = job->surface->format.bytes;
    if (job->native) {
        job->loops->enlarge((present_rows_t){(uint32_t *)to, 1}, &job->black, 1, count,
                            (present_ahead_t){0});
        return;
    }
    for (int index = 0; index < count; index++) {
        if (bytes == 2) {
            ((uint16_t *)to)[index] = (uint16_t)job->black;
        } else {
            ((uint32_t *)to)[index] = job->black;
        }
    }
}

static void paint_black_rows(const job_t *job, int from, int to) {
    for (int y = from; y < to; y++) {
        paint_black(job, 0, y, job->layout->screen_width);
    }
}

// A screen pixel that straddles two canvas pixels takes its share of each, so that strokes keep an
// even weight and do not shimmer as they move.
static void stretch(uint32_t *to, int width, const uint32_t *from, int columns) {
    uint32_t per_unit = (256U << 16) / (uint32_t)columns;
    int column = 0;
    int left = width; // of this canvas pixel, in units of which a screen pixel has `columns`
    for (int x = 0; x < width; x++) {
        left -= columns;
        to[x] = left >= 0 ? from[column]
                          : colour_blend(from[column], from[column + 1],
                                         (uint32_t)-left * per_unit >> 16);
        for (; left <= 0; left += width) {
            column++;
        }
    }
}

static void write_rows(const job_t *job, int top, int bottom, const uint32_t *from, int count,
                       present_ahead_t ahead) {
    rect_t picture = job->layout->picture;
    int right = picture.x + picture.width;
    if (job->native) {
        present_rows_t rows = {(uint32_t *)screen_pixel(job->surface, picture.x, top), bottom - top,
                               job->surface->pitch / (int)sizeof(uint32_t)};
        job->loops->enlarge(rows, from, count, picture.width / count, ahead);
    }
    if (job->native && picture.width == job->layout->screen_width) {
        return;
    }
    for (int y = top; y < bottom; y++) {
        paint_black(job, 0, y, picture.x);
        if (!job->native) {
            job->loops->convert(screen_pixel(job->surface, picture.x, y), from, count,
                                &job->surface->format);
        }
        paint_black(job, right, y, job->layout->screen_width - right);
    }
}

// Each row fetches a sixteenth of the canvas pixels that the next band will need.
static present_ahead_t share_of_next_band(const job_t *job, int row) {
    const canvas_t *canvas = job->canvas;
    int turns = job->layout->turns;
    int later = row + BAND_ROWS;
    if (later >= job->end) {
        return (present_ahead_t){0};
    }
    int lines = job->columns / BAND_ROWS;
    if (turns % 2 == 0) {
        int y = turns == 0 ? later : job->rows - 1 - later;
        return (present_ahead_t){canvas_row(canvas, y), PRESENT_LINE_PIXELS, lines};
    }
    // The band's far edge: if it straddles two lines, the nearer has been read already.
    int edge = int_min(later | (BAND_ROWS - 1), job->rows - 1);
    int x = turns == 1 ? edge : job->rows - 1 - edge;
    return (present_ahead_t){canvas_row(canvas, row % BAND_ROWS * lines) + x, canvas->stride,
                             lines};
}

// Writes all the screen rows that show one row of the turned canvas.
static void show_row(const job_t *job, scratch_t *scratch, int row, const uint32_t *from) {
    rect_t picture = job->layout->picture;
    int count = job->columns;
    if (picture.width % count != 0) {
        stretch(scratch->widened, picture.width, from, count);
        from = scratch->widened;
        count = picture.width;
    } else if (!job->native) {
        job->loops->enlarge((present_rows_t){scratch->widened, 1}, from, count,
                            picture.width / count, (present_ahead_t){0});
        from = scratch->widened;
        count = picture.width;
    }
    int top = picture.y + row * picture.height / job->rows;
    int bottom = picture.y + (row + 1) * picture.height / job->rows;
    bool dims = job->layout->scanlines && bottom > top;
    write_rows(job, top, bottom - dims, from, count, share_of_next_band(job, row));
    if (dims) {
        job->loops->dim(scratch->dimmed, from, count);
        write_rows(job, bottom - 1, bottom, scratch->dimmed, count, (present_ahead_t){0});
    }
}

// At most BAND_ROWS rows of the turned canvas, and any border that they touch.
static void show_rows(const job_t *job, int first, int end, int thread) {
    const present_layout_t *layout = job->layout;
    scratch_t *scratch = (scratch_t *)(job->scratch + thread * PRESENT_SCRATCH_BYTES);
    canvas_t strip = {scratch->strip, job->columns, end - first, STRIP_STRIDE};
    if (first == 0) {
        paint_black_rows(job, 0, layout->picture.y);
    }
    if (job->layout->turns == 0) {
        strip.pixels = canvas_row(job->canvas, first);
        strip.stride = job->canvas->stride;
    } else {
        job->loops->turn(&strip, job->canvas, first, job->layout->turns);
    }
    for (int y = 0; y < strip.height; y++) {
        show_row(job, scratch, first + y, canvas_row(&strip, y));
    }
    if (end == job->rows) {
        paint_black_rows(job, layout->picture.y + layout->picture.height, layout->screen_height);
    }
}

static void show_band(void *context, int band, int thread) {
    const job_t *job = context;
    show_rows(job, band * BAND_ROWS, int_min((band + 1) * BAND_ROWS, job->rows), thread);
}

static bool is_native(surface_format_t format) {
    surface_format_t native = SURFACE_XRGB8888;
    native.alpha = format.alpha; // it can only be in the top byte, which is always set
    return memcmp(&format, &native, sizeof format) == 0;
}

static job_t plan_job(const presenter_t *presenter, const present_layout_t *layout,
                      const canvas_t *canvas, const surface_t *surface) {
    ASSERT(canvas->width == layout->canvas_width && canvas->height == layout->canvas_height);
    ASSERT(surface->width >= layout->screen_width && surface->height >= layout->screen_height);
    surface_format_t format = surface->format;
    job_t job = {
        .loops = KERNEL_PICK(presenter->kernel, present_loops),
        .layout = layout,
        .canvas = canvas,
        .surface = surface,
        .scratch = presenter->scratch,
        .columns = layout->turns % 2 ? canvas->height : canvas->width,
        .rows = layout->turns % 2 ? canvas->width : canvas->height,
        .native = is_native(format),
    };
    job.end = job.rows;
    job.black = job.native ? 0xff000000U : ((1U << format.alpha.bits) - 1) << format.alpha.shift;
    return job;
}

void present(const presenter_t *presenter, const present_layout_t *layout, const canvas_t *canvas,
             const surface_t *surface) {
    job_t job = plan_job(presenter, layout, canvas, surface);
    parallel_for(presenter->parallel, show_band, &job, (job.rows + BAND_ROWS - 1) / BAND_ROWS);
}

void present_band(const presenter_t *presenter, const present_layout_t *layout,
                  const canvas_t *band, const surface_t *surface, int thread) {
    ASSERT(layout->turns % 2 == 0);
    job_t job = plan_job(presenter, layout, band, surface);
    int first = layout->turns ? band->below : band->above;
    job.end = first + canvas_end_row(band) - band->above;
    for (; first < job.end; first += BAND_ROWS) {
        show_rows(&job, first, int_min(first + BAND_ROWS, job.end), thread);
    }
}
