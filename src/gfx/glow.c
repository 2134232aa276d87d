#include "gfx/glow.h"

#include "gfx/glow_kernel.h"

#include <string.h>

enum {
    // Rows are padded to whole vectors, and their number to whole cells; round them lies the
    // margin.
    TOP_BYTES = (GLOW_MARGIN + 1) * (CANVAS_MAX_SIDE + 2 * KERNEL_MAX_BYTES),
    LAYER_BYTES =
        TOP_BYTES + CANVAS_MAX_PIXELS + (KERNEL_MAX_BYTES + 2 * GLOW_CELL) * CANVAS_MAX_SIDE,
    // A thread that plots needs a layer of its own, which costs more to merge than this many
    // trackers cost to plot.
    THREADED_TRACKERS = 250000,
    PLOT_JOB = 16384,
    HAZE_SIDE = CANVAS_MAX_SIDE / GLOW_CELL,
    HAZE_BORDER = 2,
    HAZE_STRIDE = HAZE_SIDE + KERNEL_MAX_BYTES,
};

typedef uint8_t haze_t[HAZE_SIDE + 2 * HAZE_BORDER][HAZE_STRIDE];

struct glow {
    glow_layer_t layer;
    uint8_t *spare_layers; // one for each further thread, dark between plots; or NULL
    const glow_kernel_t *kernel;
    const parallel_t *parallel;
    haze_t cells, haze; // the light shrunk, and then blurred; each with a dark border
    bool hazy;
};

glow_ramp_t glow_ramp(const glow_stop_t *stops, int count) {
    ASSERT(stops[0].level == 0 && stops[count - 1].level == GLOW_LEVELS - 1);
    glow_ramp_t ramp = {0};
    for (int stop = 1; stop < count; stop++) {
        glow_stop_t low = stops[stop - 1], high = stops[stop];
        for (int level = low.level; level <= high.level; level++) {
            float share = (float)(level - low.level) / (float)int_max(1, high.level - low.level);
            ramp.colours[level] = colour_mix(low.colour, high.colour, share);
        }
    }
    return ramp;
}

size_t glow_memory(int trackers) {
    size_t layers = trackers >= THREADED_TRACKERS ? PARALLEL_MAX_THREADS : 1;
    return sizeof(glow_t) + layers * LAYER_BYTES + 256;
}

glow_t *glow_create(arena_t *arena, int trackers, kernel_t kernel, const parallel_t *parallel) {
    glow_t *glow = ARENA_NEW(arena, glow_t, 1);
    glow->layer.light = (uint8_t *)arena_take(arena, LAYER_BYTES) + TOP_BYTES;
    glow->kernel = KERNEL_PICK(kernel, glow_kernel);
    glow->parallel = parallel;
    if (trackers >= THREADED_TRACKERS && parallel_threads(parallel) > 1) {
        glow->spare_layers =
            (uint8_t *)arena_take(arena, (size_t)(parallel->threads - 1) * LAYER_BYTES) + TOP_BYTES;
    }
    return glow;
}

static int whole_vectors(int bytes) {
    return (bytes + KERNEL_MAX_BYTES - 1) / KERNEL_MAX_BYTES * KERNEL_MAX_BYTES;
}

static int layer_size(const glow_t *glow) {
    return glow->layer.stride * glow->layer.height;
}

bool glow_begin(glow_t *glow, const canvas_t *canvas, float keep) {
    ASSERT(canvas->width * canvas->height <= CANVAS_MAX_PIXELS);
    ASSERT(int_max(canvas->width, canvas->height) <= CANVAS_MAX_SIDE);
    glow_layer_t *layer = &glow->layer;
    glow->hazy = false;
    if (canvas->width != layer->width || canvas->height != layer->height) {
        size_t used = (size_t)(layer->height + GLOW_MARGIN) * (size_t)layer->stride;
        memset(layer->light, 0, used);
        for (int spare = 0; glow->spare_layers && spare < glow->parallel->threads - 1; spare++) {
            memset(glow->spare_layers + spare * LAYER_BYTES, 0, used);
        }
        memset(glow->cells, 0, sizeof glow->cells);
        layer->width = canvas->width;
        layer->height = canvas->height;
        layer->stride = whole_vectors(canvas->width + 2 * GLOW_MARGIN);
        return false;
    }
    if (keep < 1) {
        glow->kernel->fade(layer->light, layer_size(glow), (uint8_t)(float_max(keep, 0) * 256));
    }
    return true;
}

void glow_locate(const glow_t *glow, const flock_t *flock, const glow_view_t *view, int begin,
                 int end, glow_spot_t *spots) {
    ASSERT(begin % KERNEL_MAX_STRIDE == 0 && glow->layer.width > 0);
    glow->kernel->locate(glow->layer, flock, view, begin, end, spots);
}

// It has either a flock or spots.
typedef struct {
    const glow_t *glow;
    const flock_t *flock;
    const glow_spot_t *spots;
    int count;
    glow_view_t view;
} plot_t;

static void plot_job(void *context, int job, int thread) {
    const plot_t *plot = context;
    const glow_t *glow = plot->glow;
    int stride = glow->layer.stride, last = int_min(plot->count, (job + 1) * PLOT_JOB);
    uint8_t *light = thread ? glow->spare_layers + (thread - 1) * LAYER_BYTES : glow->layer.light;
    light -= GLOW_MARGIN * (stride + 1);
    for (int begin = job * PLOT_JOB; begin < last; begin += GLOW_BLOCK) {
        glow_spot_t found[GLOW_BLOCK];
        int count = int_min(last - begin, GLOW_BLOCK);
        if (plot->flock) {
            glow_locate(glow, plot->flock, &plot->view, begin, begin + count, found);
        }
        for (int corner = 0; corner < (plot->view.bold ? 4 : 1); corner++) {
            glow->kernel->brighten(light + corner / 2 * stride + corner % 2,
                                   plot->flock ? found : plot->spots + begin, count,
                                   plot->view.strength);
        }
    }
}

// Light only adds and stops at the top, so it does not matter which thread plotted what.
static void plot_all(plot_t plot) {
    ASSERT(plot.view.strength > 0 && plot.view.strength < GLOW_LEVELS);
    const glow_t *glow = plot.glow;
    bool threaded = glow->spare_layers && plot.count >= THREADED_TRACKERS;
    const parallel_t *parallel = threaded ? glow->parallel : NULL;
    parallel_for(parallel, plot_job, &plot, (plot.count + PLOT_JOB - 1) / PLOT_JOB);
    for (int spare = 0; spare < parallel_threads(parallel) - 1; spare++) {
        glow->kernel->merge(glow->layer.light, glow->spare_layers + spare * LAYER_BYTES,
                            layer_size(glow));
    }
}

void glow_plot(glow_t *glow, const flock_t *flock, glow_view_t view) {
    plot_all((plot_t){glow, flock, NULL, flock->count, view});
}

void glow_light(glow_t *glow, const glow_spot_t *spots, int count, glow_view_t view) {
    plot_all((plot_t){glow, NULL, spots, count, view});
}

static const uint8_t *light_row(const glow_t *glow, int y) {
    return glow->layer.light + y * glow->layer.stride;
}

static int cell_rows(const glow_t *glow) {
    return (glow->layer.height + GLOW_CELL - 1) / GLOW_CELL;
}

// Or it would leak into the haze.
static void darken_margin(const glow_layer_t *layer) {
    for (uint8_t *row = layer->light; row < layer->light + layer->height * layer->stride;
         row += layer->stride) {
        memset(row + layer->width, 0, GLOW_MARGIN);
        memset(row + layer->stride - GLOW_MARGIN, 0, GLOW_MARGIN);
    }
    memset(layer->light + layer->height * layer->stride, 0, GLOW_MARGIN * (size_t)layer->stride);
}

// Shrinks the light to cells and blurs those by 1 2 2 2 1 each way.
void glow_add_haze(glow_t *glow, float bloom) {
    glow->hazy = true;
    int rows = cell_rows(glow), columns = whole_vectors(glow->layer.width) / GLOW_CELL;
    darken_margin(&glow->layer);
    for (int row = 0; row < rows; row++) {
        glow->kernel->shrink_band(&glow->cells[row + HAZE_BORDER][HAZE_BORDER],
                                  light_row(glow, row * GLOW_CELL), columns * GLOW_CELL,
                                  glow->layer.stride);
    }
    int gain = (int)(bloom * 64);
    for (int row = 0; row < rows; row++) {
        uint16_t sums[HAZE_STRIDE];
        for (int x = 0; x < HAZE_STRIDE; x++) {
            int middle =
                glow->cells[row + 1][x] + glow->cells[row + 2][x] + glow->cells[row + 3][x];
            sums[x] = (uint16_t)(glow->cells[row][x] + 2 * middle + glow->cells[row + 4][x]);
        }
        for (int x = 0; x < HAZE_SIDE; x++) {
            int sum = sums[x] + 2 * (sums[x + 1] + sums[x + 2] + sums[x + 3]) + sums[x + 4];
            glow->haze[row][x] = (uint8_t)int_min(sum * gain >> 12, GLOW_LEVELS - 1);
        }
        glow->haze[row][columns] = glow->haze[row][columns - 1];
    }
}

// One row of haze, stretched to a value for each pixel. A cell's own value lies at its middle, so
// the pixels begin GLOW_CELL / 2 into `wide`.
static void stretch_haze(const glow_t *glow, int row, uint8_t *wide) {
    const uint8_t *cells = glow->haze[int_clamp(row, 0, cell_rows(glow) - 1)];
    for (int cell = 0; cell <= whole_vectors(glow->layer.width) / GLOW_CELL; cell++) {
        uint16_t left = cells[int_max(cell - 1, 0)], right = cells[cell];
        for (int step = 0; step < GLOW_CELL; step++) {
            uint16_t sum = (uint16_t)(left * (GLOW_CELL - step) + right * step);
            wide[cell * GLOW_CELL + step] = (uint8_t)(sum / GLOW_CELL);
        }
    }
}

static void make_palette(glow_palette_t *palette, const glow_ramp_t *ramp) {
    for (int level = 0; level < GLOW_LEVELS; level++) {
        colour_t colour = palette->colours[level] =
            ramp->colours[glow_shown_level(level)] | 0xff000000U;
        int shade = int_min(level, int_min(level / 2 + 8, level / 8 + 32));
        for (int channel = 0; channel < 3; channel++) {
            palette->channels[channel][shade] = (uint8_t)(colour >> 8 * channel);
        }
    }
}

// Haze runs from the middle of one row of cells to the middle of the next.
void glow_paint(const glow_t *glow, const canvas_t *canvas, const glow_ramp_t *ramp) {
    ASSERT(canvas->width == glow->layer.width && canvas->height == glow->layer.height);
    ASSERT(canvas->width >= KERNEL_MAX_BYTES);
    glow_palette_t palette;
    make_palette(&palette, ramp);
    uint8_t haze[2][CANVAS_MAX_SIDE + GLOW_CELL] = {0};
    int half = GLOW_CELL / 2, stretched = (canvas->above + half) / GLOW_CELL - 2;
    for (int y = canvas->above; y < canvas_end_row(canvas); y++) {
        int below = (y + half) / GLOW_CELL, step = (y + half) % GLOW_CELL;
        while (glow->hazy && stretched < below) {
            stretched++;
            stretch_haze(glow, stretched, haze[stretched & 1]);
        }
        const uint8_t *ends[] = {haze[~below & 1] + half, haze[below & 1] + half};
        glow_row_t row = {light_row(glow, y),
                          {ends[0], ends[step & 1], ends[step >> 1 & 1], ends[step >> 2]}};
        glow->kernel->paint_row(canvas_row(canvas, y), &row, canvas->width, &palette);
    }
}
