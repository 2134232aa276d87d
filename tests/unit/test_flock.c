// The tracker kernel and its collisions, in every kernel that this machine runs.
#include "app/flock_sample.h"
#include "base/count.h"
#include "base/hash.h"
#include "math/angle.h"
#include "physics/flock_hits.h"
#include "physics/flock_kernel.h"
#include "physics/tracker.h"
#include "physics/well.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/kernels.h"
#include "tests/support/vectors.h"

static arena_t arena;

static flock_t lone_tracker(kernel_t kernel, flock_member_t member) {
    flock_t flock = flock_create(&arena, 1, kernel, NULL);
    assert_true(flock_add(&flock, member));
    return flock;
}

static flock_forces_t chasing(vec2_t target) {
    return (flock_forces_t){.targets = {target}, .target_count = 1};
}

static vec2_t any_place(rng_t *rng, float margin) {
    float x = rng_range(rng, -margin, SAMPLE_WIDTH + margin);
    return vec2(x, rng_range(rng, -margin, SAMPLE_HEIGHT + margin));
}

// Every number of targets, scares and wells comes round in turn.
static flock_forces_t any_forces(rng_t *rng, int tick) {
    flock_forces_t forces = {.target_count = tick % (FLOCK_MAX_TARGETS + 1),
                             .scare_count = tick % 2 * (tick % (FLOCK_MAX_SCARES + 1)),
                             .well_count = tick % (FLOCK_MAX_WELLS + 1)};
    for (int i = 0; i < forces.target_count; i++) {
        forces.targets[i] = any_place(rng, 0);
    }
    for (int i = 0; i < forces.scare_count; i++) {
        forces.scares[i] = (flock_scare_t){any_place(rng, 0), 150};
    }
    for (int i = 0; i < forces.well_count; i++) {
        forces.wells[i] = (flock_well_t){any_place(rng, 0), 20};
    }
    return forces;
}

static void any_traps(rng_t *rng, flock_trap_t *traps, int count) {
    for (int i = 0; i < count; i++) {
        vec2_t from = any_place(rng, 30), way = angle_direction(rng_range(rng, -4, 4));
        traps[i] = (flock_trap_t){from, vec2_step(from, way, (float)(i % 5 * 9))};
        traps[i].radius = rng_range(rng, 1, i % 9 ? 6 : 40);
    }
}

TEST(every_kernel_follows_the_reference_tracker) {
    const vectors_t *want = vectors_read("tracker");
    EACH_KERNEL(kernel) {
        flock_t flock =
            lone_tracker(kernel, (flock_member_t){{103, 97}, {1, 0}, 20, 10 * ANGLE_DEGREE});
        for (int tick = 0; tick < want->count; tick++) {
            const double *row = want->rows[tick];
            flock_forces_t forces = chasing(vec2((float)row[1], (float)row[2]));
            flock_step(&flock, &forces);
            float heading = angle_of(flock_heading(&flock, 0));
            assert_near(angle_between(heading, (float)row[3] * ANGLE_DEGREE), 0, 1e-4);
            assert_near(flock.x[0], row[4], 0.01);
            assert_near(flock.y[0], row[5], 0.01);
        }
    }
}

TEST(each_tracker_has_its_own_speed_and_turn_and_chases_the_nearest) {
    const flock_forces_t forces = {.targets = {{100, 270}, {860, 270}}, .target_count = 2};
    flock_t flock = sample_flock(&arena, 501, kernel_best());
    flock_step(&flock, &forces);
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < flock.count; i++) {
        flock_member_t member = sample_member(&rng);
        tracker_t plain = {member.position, angle_of(member.heading)};
        tracker_step(&plain, forces.targets[member.position.x > 480], member.speed, member.turn);
        assert_near(vec2_distance(flock_position(&flock, i), plain.position), 0, 1e-3);
    }
}

TEST(a_scare_turns_those_in_range_away_four_times_as_sharply) {
    flock_forces_t forces = chasing(vec2(500, 0));
    forces.scares[forces.scare_count++] = (flock_scare_t){{100, 1}, 101};
    flock_t near = lone_tracker(kernel_best(), (flock_member_t){{0, 0}, {1, 0}, 2, 0.05f});
    flock_t far = lone_tracker(kernel_best(), (flock_member_t){{-2, 0}, {1, 0}, 2, 0.05f});
    flock_step(&near, &forces);
    flock_step(&far, &forces);
    assert_near(angle_of(flock_heading(&near, 0)), -0.2, 1e-5);
    assert_near(angle_of(flock_heading(&far, 0)), 0, 0);
}

TEST(wells_bend_a_path_by_their_sideways_pull) {
    const well_t wells[] = {{{30, 80}, 5}, {{-50, -200}, 7}};
    for (int count = 1; count <= 2; count++) {
        const flock_forces_t forces = {.wells = {{{30, 80}, 5}, {{-50, -200}, 7}},
                                       .well_count = count};
        flock_t flock = lone_tracker(kernel_best(), (flock_member_t){{0, 0}, {1, 0}, 3, 0.05f});
        flock_step(&flock, &forces);
        assert_near(flock_velocity(&flock, 0).y, well_pull(wells, count, vec2(0, 0), 9).y, 1e-5);
    }
}

TEST(speed_holds_on_top_of_targets_scares_and_wells) {
    flock_t flock = sample_flock(&arena, 40, kernel_best());
    for (int tick = 0; tick < 3000; tick++) {
        vec2_t on_top = flock_position(&flock, tick / 100);
        const flock_forces_t forces = {{on_top}, {{on_top, 50}}, {{on_top, 1000}, {{0, 0}, 1000}},
                                       1,        tick % 2,       2};
        flock_step(&flock, &forces);
        for (int i = 0; i < flock.count; i++) {
            assert_near(vec2_length(flock_heading(&flock, i)), 1, FLOCK_STRETCH);
        }
    }
}

static uint64_t hash_of_a_chase(int count, kernel_t kernel, const parallel_t *parallel) {
    arena_reset(&arena);
    flock_t flock = sample_flock(&arena, count, kernel);
    flock.parallel = parallel;
    flock_hits_t *hits = flock_hits_create(&arena, count, vec2(SAMPLE_WIDTH, SAMPLE_HEIGHT));
    rng_t rng = rng_seed(7, 0);
    uint64_t hash = HASH_START;
    for (int tick = 0; tick < 18; tick++) {
        flock_forces_t forces = any_forces(&rng, tick);
        flock_trap_t traps[12];
        any_traps(&rng, traps, COUNT_OF(traps));
        if (tick % 4) {
            flock_hits_step(hits, &flock, &forces, traps, COUNT_OF(traps));
        } else {
            flock_step(&flock, &forces);
        }
        hash = hash_bytes(hash, traps, sizeof traps);
    }
    return flock_hash(hash_number(hash, (uint64_t)flock_count_near(&flock, vec2(0, 0), 600)),
                      &flock);
}

TEST(every_kernel_gives_the_same_bits_for_any_count) {
    static const int counts[] = {0, 1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 513, 1024, FLOCK_JOB + 1};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        uint64_t want = hash_of_a_chase(counts[i], KERNEL_SCALAR, NULL);
        EACH_KERNEL(kernel) {
            assert_int_equal(hash_of_a_chase(counts[i], kernel, NULL), want);
        }
    }
}

TEST(every_thread_count_gives_the_same_bits) {
    uint64_t want = hash_of_a_chase(3 * FLOCK_JOB + 77, kernel_best(), NULL);
    for (int threads = 2; threads <= PARALLEL_MAX_THREADS; threads += 3) {
        pool_t *pool = pool_create(threads);
        assert_int_equal(hash_of_a_chase(3 * FLOCK_JOB + 77, kernel_best(), pool_parallel(pool)),
                         want);
        pool_destroy(pool);
    }
}

// Those past the count sit at the origin, inside the circle.
TEST(counting_those_near_leaves_out_the_padding) {
    EACH_KERNEL(kernel) {
        flock_t flock = sample_flock(&arena, 203, kernel);
        int want = 0;
        for (int i = 0; i < flock.count; i++) {
            want += vec2_length(flock_position(&flock, i)) < 500;
        }
        assert_in_range(want, 1, 202);
        assert_int_equal(flock_count_near(&flock, vec2(0, 0), 500), want);
        assert_false(flock_add(&flock, (flock_member_t){.heading = {1, 0}}));
    }
}

// The pixels that it lights after 15 seconds behind a faster target.
static int spread_after_a_chase(flock_t flock) {
    for (int tick = 0; tick < 900; tick++) {
        sample_step(&flock, tick);
    }
    uint8_t *lit = ARENA_NEW(&arena, uint8_t, 1024 * 1024);
    int count = 0;
    for (int i = 0; i < flock.count; i++) {
        uint8_t *pixel =
            &lit[(float_floor(flock.y[i]) & 1023) * 1024 + (float_floor(flock.x[i]) & 1023)];
        count += !*pixel;
        *pixel = 1;
    }
    return count;
}

TEST(a_varied_flock_stays_spread_where_a_uniform_one_collapses) {
    enum { COUNT = 2000 };
    flock_t varied = sample_flock(&arena, COUNT, kernel_best());
    flock_t uniform = flock_create(&arena, COUNT, kernel_best(), NULL);
    for (int i = 0; i < COUNT; i++) {
        flock_add(&uniform, (flock_member_t){flock_position(&varied, i), flock_heading(&varied, i),
                                             3, 4 * ANGLE_DEGREE});
    }
    assert_in_range(spread_after_a_chase(varied), COUNT * 9 / 10, COUNT);
    assert_in_range(spread_after_a_chase(uniform), 1, COUNT / 3);
}

// The least distance between the two in the tick, in double precision.
static double closest_approach(const flock_trap_t *trap, vec2_t before, vec2_t after) {
    double x = (double)before.x - trap->from.x, y = (double)before.y - trap->from.y;
    double dx = after.x - (double)trap->to.x - x, dy = after.y - (double)trap->to.y - y;
    double time = -(x * dx + y * dy) / (dx * dx + dy * dy);
    time = time < 0 ? 0 : time > 1 ? 1 : time;
    return __builtin_hypot(x + dx * time, y + dy * time);
}

static uint64_t mark_of(const flock_t *flock, int index) {
    const float fields[] = {flock->x[index],         flock->y[index],     flock->heading_x[index],
                            flock->heading_y[index], flock->speed[index], flock->turn_cos[index],
                            flock->turn_sin[index]};
    return hash_bytes(HASH_START, fields, sizeof fields);
}

// The grid covers less than the flock does, so that some are caught outside it.
static void check_against_brute_force(int count, flock_trap_t *traps, int trap_count) {
    arena_reset(&arena);
    flock_t before = sample_flock(&arena, count, kernel_best());
    flock_t moved = sample_flock(&arena, count, kernel_best());
    flock_t flock = sample_flock(&arena, count, kernel_best());
    flock_forces_t forces = chasing(vec2(300, 300));
    flock_step(&moved, &forces);
    flock_hits_step(flock_hits_create(&arena, count, vec2(800, 450)), &flock, &forces, traps,
                    trap_count);
    int caught[FLOCK_MAX_TRAPS + 1] = {0};
    uint64_t want = 0, got = 0;
    for (int i = 0; i < count; i++) {
        int trap = 0;
        while (trap < trap_count &&
               closest_approach(&traps[trap], flock_position(&before, i),
                                flock_position(&moved, i)) >= traps[trap].radius) {
            trap++;
        }
        caught[trap]++;
        want += trap == trap_count ? mark_of(&moved, i) : 0;
        got += i < flock.count ? mark_of(&flock, i) : 0;
    }
    for (int trap = 0; trap < trap_count; trap++) {
        assert_int_equal(traps[trap].caught, caught[trap]);
    }
    assert_in_range(flock.count, 0, count - 1);
    assert_int_equal(flock.count, caught[trap_count]);
    assert_int_equal(got, want);
}

TEST(collisions_match_brute_force) {
    rng_t rng = rng_seed(3, 0);
    flock_trap_t traps[FLOCK_MAX_TRAPS];
    for (int round = 0; round < 4; round++) {
        any_traps(&rng, traps, FLOCK_MAX_TRAPS);
        check_against_brute_force(3001, traps, FLOCK_MAX_TRAPS);
    }
    // Some, most and all of several jobs.
    for (int radius = 100; radius <= 700; radius += 300) {
        traps[0] = (flock_trap_t){{480, 270}, {480, 270}, (float)radius};
        check_against_brute_force(4 * FLOCK_JOB + 5, traps, 3);
    }
}

TEST(nothing_tunnels_however_fast_the_two_meet) {
    for (int speed = 1; speed < 400; speed += 7) {
        arena_reset(&arena);
        flock_t flock =
            lone_tracker(kernel_best(), (flock_member_t){{-300, 200}, {1, 0}, (float)speed});
        flock_hits_t *hits = flock_hits_create(&arena, 1, vec2(SAMPLE_WIDTH, SAMPLE_HEIGHT));
        flock_trap_t shot = {.to = {1200, 200.9f}, .radius = 1};
        while (flock.count > 0 && flock.x[0] < shot.to.x) {
            shot.from = shot.to;
            shot.to.x -= 57;
            flock_hits_step(hits, &flock, &(flock_forces_t){0}, &shot, 1);
        }
        assert_int_equal(shot.caught, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_follows_the_reference_tracker),
        cmocka_unit_test(each_tracker_has_its_own_speed_and_turn_and_chases_the_nearest),
        cmocka_unit_test(a_scare_turns_those_in_range_away_four_times_as_sharply),
        cmocka_unit_test(wells_bend_a_path_by_their_sideways_pull),
        cmocka_unit_test(speed_holds_on_top_of_targets_scares_and_wells),
        cmocka_unit_test(every_kernel_gives_the_same_bits_for_any_count),
        cmocka_unit_test(every_thread_count_gives_the_same_bits),
        cmocka_unit_test(counting_those_near_leaves_out_the_padding),
        cmocka_unit_test(a_varied_flock_stays_spread_where_a_uniform_one_collapses),
        cmocka_unit_test(collisions_match_brute_force),
        cmocka_unit_test(nothing_tunnels_however_fast_the_two_meet),
    };
    return arena_create(&arena, 32 << 20) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
