// Swerving, dodging, taking turns and formations, in every kernel that this machine runs.
#include "app/flock_sample.h"
#include "math/angle.h"
#include "physics/flock_hits.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/kernels.h"

static arena_t arena;

static flock_t formation(int count, kernel_t kernel) {
    flock_t flock = flock_create(&arena, count, kernel, NULL);
    for (int i = 0; i < count; i++) {
        flock_place_t place = {i % FLOCK_MAX_BONES, vec2((float)(i % 901 - 450), (float)(i % 37))};
        assert_true(flock_add_to_formation(&flock, place, vec2(0, 0), 0.5f + (float)(i % 11) / 10));
    }
    assert_false(flock_add_to_formation(&flock, (flock_place_t){0}, vec2(0, 0), 1));
    return flock;
}

static flock_forces_t posed(flock_bone_t *bones, float mirror) {
    for (int i = 0; i < FLOCK_MAX_BONES; i++) {
        bones[i] = (flock_bone_t){{400 + (float)i, 10 * (float)i}, angle_polar((float)i, 0.7f)};
    }
    return (flock_forces_t){.bones = bones, .mirror = mirror};
}

TEST(a_formation_settles_on_its_bones_and_keeps_under_its_top_speed) {
    flock_bone_t bones[FLOCK_MAX_BONES];
    flock_forces_t forces = posed(bones, -1);
    flock_t flock = formation(333, kernel_best());
    for (int tick = 0; tick < 300; tick++) {
        flock_step(&flock, &forces);
        assert_true(vec2_length(flock_velocity(&flock, tick)) <=
                    flock.top_speed * (1 + FLOCK_STRETCH));
    }
    for (int i = 0; i < flock.count; i++) {
        flock_bone_t bone = bones[i % FLOCK_MAX_BONES];
        vec2_t place = vec2_rotate(vec2((float)(450 - i % 901), (float)(i % 37)), bone.axis);
        assert_near(vec2_distance(flock_position(&flock, i), vec2_add(bone.origin, place)), 0,
                    0.01);
    }
}

TEST(those_that_take_turns_fly_on_in_every_tick_and_turn_in_every_second) {
    flock_t flock = flock_create(&arena, 2000, kernel_best(), NULL);
    while (flock_add(&flock, (flock_member_t){{0, 0}, {1, 0}, 2, 0.1f})) {
    }
    flock_forces_t forces = {.targets = {{0, 9000}}, .target_count = 1, .take_turns = true};
    for (int tick = 0; tick < 10; tick++) {
        flock_step(&flock, &forces);
    }
    for (int i = 0; i < flock.count; i++) {
        assert_near(angle_of(flock_heading(&flock, i)), 0.5, 1e-5);
        assert_near(vec2_length(flock_position(&flock, i)), 19.8, 0.1);
    }
}

static uint64_t hash_after_steps(int count, kernel_t kernel, const parallel_t *parallel,
                                 int trial) {
    arena_reset(&arena);
    flock_bone_t bones[FLOCK_MAX_BONES];
    bool formed = trial == 2;
    flock_t flock = formed ? formation(count, kernel) : sample_flock(&arena, count, kernel);
    flock_hits_t *hits = flock_hits_create(&arena, count, vec2(SAMPLE_WIDTH, SAMPLE_HEIGHT));
    flock.parallel = parallel;
    for (int tick = 0; tick < 12; tick++) {
        flock_forces_t forces = {.targets = {sample_target(9 * tick), {100, 100}, {800, 90}},
                                 .aims = {{1, 0}, {0, 0}, {0.6f, -0.8f}},
                                 .scares = {{{20, 20}, 60}},
                                 .wells = {{{300, 200}, 5}},
                                 .target_count = 1 + tick % 3,
                                 .scare_count = tick % 2,
                                 .well_count = tick / 2 % 2,
                                 .manner = trial ? FLOCK_DODGE : FLOCK_SWERVE,
                                 .swerve = {{-1, 1e-4f, -1, 3}, {0, 1e-5f, 0, 1}, 0.5f},
                                 .dodge = {0.5f, -0.2f, 1},
                                 .take_turns = tick > 3,
                                 .bones = formed ? posed(bones, 1).bones : NULL,
                                 .mirror = 0.5f};
        flock_hits_step(hits, &flock, &forces, &(flock_trap_t){{0, 60}, {90, 50}, 9}, 1);
    }
    return flock_hash(0, &flock);
}

TEST(every_kernel_and_thread_count_gives_the_same_bits) {
    pool_t *pool = pool_create(3);
    for (int trial = 0; trial < 3; trial++) {
        uint64_t want = hash_after_steps(1037, KERNEL_SCALAR, NULL, trial);
        EACH_KERNEL(kernel) {
            assert_int_equal(hash_after_steps(1037, kernel, NULL, trial), want);
        }
        assert_int_equal(hash_after_steps(17000, kernel_best(), pool_parallel(pool), trial),
                         hash_after_steps(17000, kernel_best(), NULL, trial));
    }
    pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formation_settles_on_its_bones_and_keeps_under_its_top_speed),
        cmocka_unit_test(those_that_take_turns_fly_on_in_every_tick_and_turn_in_every_second),
        cmocka_unit_test(every_kernel_and_thread_count_gives_the_same_bits),
    };
    return arena_create(&arena, 8 << 20) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
