#include "app/flock_sample.h"

#include "math/angle.h"

flock_member_t sample_member(rng_t *rng) {
    flock_member_t member;
    member.position.x = rng_range(rng, 0, SAMPLE_WIDTH);
    member.position.y = rng_range(rng, 0, SAMPLE_HEIGHT);
    member.heading = angle_direction(rng_range(rng, -ANGLE_PI, ANGLE_PI));
    member.speed = rng_range(rng, 1.5f, 4);
    member.turn = rng_range(rng, 0.8f, 3.8f) * ANGLE_DEGREE;
    return member;
}

flock_t sample_flock(arena_t *arena, int count, kernel_t kernel) {
    flock_t flock = flock_create(arena, count, kernel, NULL);
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < count; i++) {
        flock_add(&flock, sample_member(&rng));
    }
    return flock;
}

vec2_t sample_target(int tick) {
    float angle = 0.02f * (float)tick;
    return vec2(SAMPLE_WIDTH * (0.5f + 0.38f * angle_cos(angle)),
                SAMPLE_HEIGHT * (0.5f + 0.38f * angle_sin(1.3f * angle)));
}

void sample_step(flock_t *flock, int tick) {
    flock_step(flock, &(flock_forces_t){.targets = {sample_target(tick)}, .target_count = 1});
}
