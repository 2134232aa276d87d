#include "cli/bench/bench.h"
#include "math/wide.h"

// The compiler cannot know that `zero` is, so it must keep every load and store.
void KERNEL_NAME(bench_roof)(const flock_t *flock, float zero) {
    const flock_t all = *flock;
    for (int i = 0; i < all.count; i += WIDE_LANES) {
        wide_t x = wide_load(all.x + i), y = wide_load(all.y + i);
        wide_t heading_x = wide_load(all.heading_x + i), heading_y = wide_load(all.heading_y + i);
        wide_t nothing =
            (wide_load(all.speed + i) + wide_load(all.turn_cos + i) + wide_load(all.turn_sin + i)) *
            wide_of(zero);
        wide_store(all.x + i, x + nothing);
        wide_store(all.y + i, y + nothing);
        wide_store(all.heading_x + i, heading_x + nothing);
        wide_store(all.heading_y + i, heading_y + nothing);
    }
}
