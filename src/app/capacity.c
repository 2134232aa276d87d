#include "app/capacity.h"

#include "app/flock_sample.h"
#include "engine/game.h"
#include "physics/flock_hits.h"
#include "platform/system/clock.h"

#include <math.h>

enum { SAMPLE = 50000, TRIES = 3, TRAPS = 24, LEAST = 1000 }; // the sample overflows a Pi's cache

#define BUDGET ((double)CLOCK_SECOND / GAME_TICKS_PER_SECOND / 3)
#define FURTHER_THREAD 0.5 // what each adds, since all share one path to memory

int capacity_from_costs(double move, double plot, int threads) {
    double each = move / (1 + FURTHER_THREAD * (threads - 1)) + plot;
    int count = (int)fmax(LEAST, fmin(BUDGET / fmax(each, 1e-3), GAME_MAX_TRACKERS));
    int step = 1;
    while (count / step >= 100) {
        step *= 10;
    }
    return count / step * step;
}

int capacity_measure(kernel_t kernel, int threads) {
    arena_t arena;
    if (!arena_create(&arena,
                      flock_memory(SAMPLE) + flock_hits_memory(SAMPLE) + glow_memory(SAMPLE))) {
        return 0;
    }
    flock_t flock = sample_flock(&arena, SAMPLE, kernel);
    flock_hits_t *hits = flock_hits_create(&arena, SAMPLE, vec2(SAMPLE_WIDTH, SAMPLE_HEIGHT));
    glow_t *glow = glow_create(&arena, SAMPLE, kernel, NULL);
    glow_begin(glow, &(canvas_t){.width = SAMPLE_WIDTH, .height = SAMPLE_HEIGHT}, 0);
    // As in a late wave of Swarm with two players.
    const flock_forces_t forces = {.targets = {{100, 100}, {800, 400}},
                                   .target_count = 2,
                                   .wells = {{{300, 270}, 5}, {{660, 270}, 5}},
                                   .well_count = 2};
    double move = INFINITY, plot = INFINITY;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        flock_trap_t traps[TRAPS];
        for (int i = 0; i < TRAPS; i++) {
            vec2_t at = sample_target(10 * i + attempt);
            traps[i] = (flock_trap_t){at, vec2_add(at, vec2(9, 9)), 5};
        }
        int64_t start = clock_thread();
        flock_hits_step(hits, &flock, &forces, traps, TRAPS);
        int64_t moved = clock_thread();
        glow_plot(glow, &flock, (glow_view_t){.zoom = 1, .strength = 20});
        plot = fmin(plot, (double)(clock_thread() - moved) / flock.count);
        move = fmin(move, (double)(moved - start) / flock.count);
    }
    arena_destroy(&arena);
    return capacity_from_costs(move, plot, threads);
}
