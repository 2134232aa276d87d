// Rows that time one part of a frame: the flock's step, its glow, and the scaler.
#include "app/flock_sample.h"
#include "base/count.h"
#include "cli/bench/bench.h"
#include "gfx/present.h"

enum { TRACKERS = 100000, GATHERING_TICKS = 120 };

typedef struct {
    flock_t flock;
    int tick;
} chase_t;

static void step(void *context) {
    chase_t *chase = context;
    sample_step(&chase->flock, chase->tick++);
}

static bench_result_t compare_step(bench_t *bench, chase_t *chase, bench_work_t baseline) {
    *chase = (chase_t){sample_flock(&bench->arena, TRACKERS, bench->kernel)};
    return bench_compare(bench, (bench_work_t){.run = step, chase, 40}, &baseline, 1);
}

bench_result_t bench_trackers_step(bench_t *bench) {
    chase_t chase;
    return compare_step(bench, &chase, bench_plain_step(bench, TRACKERS));
}

static void touch_arrays(void *context) {
    const chase_t *chase = context;
    KERNEL_PICK(chase->flock.kernel, bench_roof)(&chase->flock, 0);
}

bench_result_t bench_trackers_roof(bench_t *bench) {
    chase_t chase;
    bench_work_t roof = {"reading and writing the arrays", touch_arrays, &chase, 40};
    return compare_step(bench, &chase, roof);
}

typedef struct {
    flock_t flock;
    glow_t *glow;
    glow_ramp_t ramp;
    canvas_t canvas;
} picture_t;

// As Swarm does it, haze included.
static void draw_flock(void *context) {
    picture_t *picture = context;
    glow_begin(picture->glow, &picture->canvas, 0.8f);
    glow_plot(picture->glow, &picture->flock, (glow_view_t){.zoom = 1, .strength = 20});
    glow_add_haze(picture->glow, 0.6f);
    glow_paint(picture->glow, &picture->canvas, &picture->ramp);
}

bench_result_t bench_trackers_draw(bench_t *bench) {
    static const glow_stop_t stops[] = {{0, COLOUR_INK}, {100, COLOUR_ORANGE}, {255, COLOUR_CREAM}};
    picture_t picture = {.ramp = glow_ramp(stops, COUNT_OF(stops))};
    picture.flock = sample_flock(&bench->arena, TRACKERS, bench->kernel);
    picture.glow = glow_create(&bench->arena, TRACKERS, bench->kernel, NULL);
    picture.canvas = bench_canvas(bench, SAMPLE_WIDTH, SAMPLE_HEIGHT);
    for (int tick = 0; tick < GATHERING_TICKS; tick++) {
        sample_step(&picture.flock, tick);
    }
    bench_work_t baseline = bench->peers
                                ? bench->peers->draw_trackers(&picture.flock, &picture.canvas)
                                : bench_copy_frame(bench);
    return bench_compare(bench, (bench_work_t){.run = draw_flock, &picture, 10}, &baseline, 1);
}

typedef struct {
    presenter_t presenter;
    present_layout_t layout;
    canvas_t canvas, frame;
} scaler_t;

static void enlarge(void *context) {
    const scaler_t *scaler = context;
    const canvas_t *frame = &scaler->frame;
    surface_t surface = {(uint8_t *)frame->pixels, frame->width, frame->height,
                         frame->stride * (int)sizeof(uint32_t), SURFACE_XRGB8888};
    present(&scaler->presenter, &scaler->layout, &scaler->canvas, &surface);
}

static bench_work_t prepare_scaler(bench_t *bench, scaler_t *scaler, int rotation) {
    scaler->presenter =
        (presenter_t){bench->kernel, NULL, arena_take(&bench->arena, PRESENT_SCRATCH_BYTES)};
    scaler->layout = present_layout(BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT, false,
                                    &(present_style_t){.rotation = rotation});
    scaler->canvas = bench_canvas(bench, scaler->layout.canvas_width, scaler->layout.canvas_height);
    scaler->frame = bench_canvas(bench, BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT);
    return (bench_work_t){"our unrotated present", enlarge, scaler, 10};
}

bench_result_t bench_present(bench_t *bench) {
    scaler_t scaler;
    bench_work_t work = prepare_scaler(bench, &scaler, 0), baselines[BENCH_MAX_BASELINES];
    int count = bench->peers ? BENCH_MAX_BASELINES : 1;
    for (int i = 0; i < count; i++) {
        baselines[i] = bench->peers ? bench->peers->enlarge[i](&scaler.canvas, &scaler.frame)
                                    : bench_copy_frame(bench);
    }
    return bench_compare(bench, work, baselines, count);
}

bench_result_t bench_present_rotated(bench_t *bench) {
    scaler_t turned, straight;
    bench_work_t baseline = prepare_scaler(bench, &straight, 0);
    return bench_compare(bench, prepare_scaler(bench, &turned, 90), &baseline, 1);
}
