// The stopwatch, and the baselines that rows share.
#include "app/flock_sample.h"
#include "cli/bench/bench.h"
#include "math/angle.h"
#include "platform/system/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// An untimed run first brings its data back into the caches, unless one run is all that is timed.
static double time_burst(bench_work_t work) {
    int64_t (*now)(void) = work.threaded ? clock_now : clock_thread;
    if (work.burst > 1) {
        work.run(work.context);
    }
    int64_t start = now();
    for (int i = 0; i < work.burst; i++) {
        work.run(work.context);
    }
    return (double)(now() - start) / work.burst;
}

static int by_size(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, by_size);
    return times[count / 2];
}

bench_result_t bench_compare(const bench_t *bench, bench_work_t work, const bench_work_t *baselines,
                             int count) {
    double ours[BENCH_MAX_ROUNDS], theirs[BENCH_MAX_BASELINES][BENCH_MAX_ROUNDS];
    for (int round = 0; round < bench->rounds; round++) {
        ours[round] = time_burst(work);
        for (int i = 0; i < count; i++) {
            theirs[i][round] = time_burst(baselines[i]);
        }
    }
    bench_result_t result = {.ns = median(ours, bench->rounds), .baseline_ns = INFINITY};
    for (int i = 0; i < count; i++) {
        double time = median(theirs[i], bench->rounds);
        if (time < result.baseline_ns) {
            result.baseline = baselines[i].name;
            result.baseline_ns = time;
        }
    }
    return result;
}

// Filled, because pages that were never written all share one page of zeros, which reads quickly.
canvas_t bench_canvas(bench_t *bench, int width, int height) {
    canvas_t canvas = {ARENA_NEW(&bench->arena, uint32_t, width * height), width, height, width};
    canvas_gradient(&canvas, canvas_bounds(&canvas), COLOUR_SKY, COLOUR_GREEN);
    return canvas;
}

static void copy_frame(void *context) {
    const canvas_t *pair = context;
    memcpy(pair[0].pixels, pair[1].pixels,
           sizeof(uint32_t) * BENCH_FRAME_WIDTH * BENCH_FRAME_HEIGHT);
}

bench_work_t bench_copy_frame(bench_t *bench) {
    canvas_t *pair = ARENA_NEW(&bench->arena, canvas_t, 2);
    for (int i = 0; i < 2; i++) {
        pair[i] = bench_canvas(bench, BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT);
    }
    return (bench_work_t){"memcpy of a 1080p frame", copy_frame, pair, 10};
}

typedef struct {
    float x, y, heading, speed, turn;
} plain_tracker_t;

typedef struct {
    plain_tracker_t *trackers;
    int count, tick;
} plain_flock_t;

// For an angle that is less than a turn out of range.
static float wrap_once(float angle) {
    return angle > ANGLE_PI ? angle - ANGLE_TURN : angle < -ANGLE_PI ? angle + ANGLE_TURN : angle;
}

// The rule as anyone would first write it.
static void plain_step(void *context) {
    plain_flock_t *flock = context;
    vec2_t target = sample_target(flock->tick++);
    for (int i = 0; i < flock->count; i++) {
        plain_tracker_t *tracker = &flock->trackers[i];
        float error =
            wrap_once(atan2f(target.y - tracker->y, target.x - tracker->x) - tracker->heading);
        if (fabsf(error) > tracker->turn) {
            tracker->heading = wrap_once(tracker->heading + copysignf(tracker->turn, error));
        }
        tracker->x += tracker->speed * cosf(tracker->heading);
        tracker->y += tracker->speed * sinf(tracker->heading);
    }
}

bench_work_t bench_plain_step(bench_t *bench, int count) {
    plain_flock_t *plain = ARENA_NEW(&bench->arena, plain_flock_t, 1);
    *plain = (plain_flock_t){ARENA_NEW(&bench->arena, plain_tracker_t, count), count};
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < count; i++) {
        flock_member_t member = sample_member(&rng);
        plain->trackers[i] = (plain_tracker_t){member.position.x, member.position.y,
                                               angle_of(member.heading), member.speed, member.turn};
    }
    return (bench_work_t){"plain atan2/sin/cos step", plain_step, plain, 1};
}
