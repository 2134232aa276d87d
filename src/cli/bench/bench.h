// `omnibus bench`. Each row times some of the games' own code and a baseline in turn, so that their
// ratio means something on a noisy machine.
#pragma once

#include "gfx/canvas.h"
#include "physics/flock.h"

enum {
    BENCH_FRAME_WIDTH = 1920,
    BENCH_FRAME_HEIGHT = 1080,
    BENCH_MAX_BASELINES = 2,
    BENCH_MAX_ROUNDS = 99
};

typedef struct {
    const char *name;
    void (*run)(void *context);
    void *context;
    int burst;     // runs timed together
    bool threaded; // timed by the wall clock, not by this thread's processor time
} bench_work_t;

// Other libraries doing the same jobs. The product links none; tests/bench supplies them.
typedef struct {
    // Clears the canvas and draws each tracker with a trail.
    bench_work_t (*draw_trackers)(const flock_t *flock, const canvas_t *canvas);
    // Each enlarges the canvas to fill the frame.
    bench_work_t (*enlarge[BENCH_MAX_BASELINES])(const canvas_t *canvas, const canvas_t *frame);
} bench_peers_t;

// A game for bots to play.
typedef struct {
    const char *game;
    int players, trackers;
    int settling_ticks; // played before the timing starts
    int burst;
    bool draw, all_cores;
    const char *baseline; // its name, for bench_growth
} bench_scene_t;

typedef struct {
    kernel_t kernel;
    int threads, rounds;
    const bench_peers_t *peers; // or NULL
    arena_t arena;              // emptied before each row
    bench_scene_t scene;        // of this row
    bool json;
} bench_t;

typedef struct {
    const char *baseline;
    double ns, baseline_ns;
} bench_result_t;

// With `peers` NULL, this is the command.
int bench_main(int argc, char **argv, const bench_peers_t *peers);

// measure.c: the median over the rounds of each side's mean time; of several baselines, the
// fastest.
bench_result_t bench_compare(const bench_t *bench, bench_work_t work, const bench_work_t *baselines,
                             int count);
// Baselines that several rows use. They take their memory from the bench's arena.
bench_work_t bench_copy_frame(bench_t *bench);
bench_work_t bench_plain_step(bench_t *bench, int count);
canvas_t bench_canvas(bench_t *bench, int width, int height);

// The rows.
typedef bench_result_t bench_row_fn(bench_t *bench);
bench_row_fn bench_trackers_step, bench_trackers_roof, bench_trackers_draw, bench_present,
    bench_present_rotated, bench_frame, bench_growth;

// roof_wide.c: reads and writes what a step does, and does nothing else.
typedef void bench_roof_fn(const flock_t *flock, float zero);
KERNEL_DECLARE(bench_roof_fn, bench_roof);
