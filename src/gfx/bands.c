#include "gfx/bands.h"

// Each band repeats the work of finding what is on it, so there are only enough to even out the
// threads' loads and to stay in the cache.
enum { BANDS_A_THREAD = 2 };

typedef struct {
    const canvas_t *canvas;
    bands_draw_fn *draw;
    const void *context;
    int count;
    bool followed;
} job_t;

static void draw_band(void *context, int index, int thread) {
    const job_t *job = context;
    const canvas_t *canvas = job->canvas;
    const bands_t *bands = canvas->bands;
    int rows = canvas_end_row(canvas) - canvas->above;
    canvas_t band = canvas_rows(canvas, canvas->above + rows * index / job->count,
                                canvas->above + rows * (index + 1) / job->count);
    job->draw(job->context, &band);
    if (job->followed) {
        bands->follow(bands->screen, &band, thread);
    }
}

int bands_count(const canvas_t *canvas) {
    int threads = canvas->bands ? parallel_threads(canvas->bands->parallel) : 1;
    return threads > 1 ? BANDS_A_THREAD * threads : 1;
}

void bands_draw(const canvas_t *canvas, bands_draw_fn *draw, const void *context) {
    const bands_t *bands = canvas->bands;
    if (!bands) {
        draw(context, canvas);
        return;
    }
    job_t job = {canvas, draw, context, bands_count(canvas),
                 bands->begin && bands->begin(bands->screen)};
    parallel_for(bands->parallel, draw_band, &job, job.count);
}
