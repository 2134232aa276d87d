// Whole games of Swarm: the same bits however they are run, and what drawing them does.
#include "base/count.h"
#include "gfx/bands.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/kernels.h"
#include "tests/support/swarm_match.h"

static swarm_match_t start_storm(int players, int trackers, game_host_t host) {
    game_options_t options = swarm_match_options(5, players, trackers);
    options.mode = SWARM_MODE_STORM;
    options.hold_flock = true;
    return swarm_match_start(options, BOT_CLUMSY, host);
}

static uint64_t hash_after(swarm_match_t match, int ticks) {
    swarm_match_play(&match, ticks);
    assert_int_equal(match.state->flock.count, match.state->options.trackers);
    uint64_t hash = match.game->hash(match.state);
    swarm_match_end(&match);
    return hash;
}

TEST(every_kernel_plays_the_same_game) {
    uint64_t want = hash_after(start_storm(3, 501, (game_host_t){0}), 300);
    EACH_KERNEL(kernel) {
        assert_int_equal(hash_after(start_storm(3, 501, (game_host_t){.kernel = kernel}), 300),
                         want);
    }
    assert_int_not_equal(hash_after(start_storm(3, 501, (game_host_t){0}), 301), want);
}

TEST(threads_play_the_same_game) {
    pool_t *pool = pool_create(3);
    game_host_t alone = {.kernel = kernel_best()},
                shared = {NULL, kernel_best(), pool_parallel(pool)};
    assert_int_equal(hash_after(start_storm(2, 20000, shared), 30),
                     hash_after(start_storm(2, 20000, alone), 30));
    pool_destroy(pool);
}

TEST(drawing_paints_every_pixel_at_any_size_and_changes_nothing) {
    static const canvas_t sizes[] = {{0, 960, 540}, {0, 540, 960},  {0, 320, 240},
                                     {0, 200, 200}, {0, 1280, 200}, {0, 201, 1280}};
    const uint32_t unpainted = 0x12fe01fdU;
    game_host_t host = {.kernel = kernel_best()};
    swarm_match_t match = start_storm(4, 800, host);
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        game_frame_t frame = {sizes[i / 2], 0.9f * (float)(i % 2), .plain = i % 3 == 2,
                              .demo = i % 4 == 3};
        int area = frame.canvas.width * frame.canvas.height;
        for (int pixel = 0; pixel < area && match.canvas.pixels; pixel++) {
            match.canvas.pixels[pixel] = unpainted;
        }
        swarm_match_play(&match, 25);
        swarm_match_draw(&match, frame);
        for (int pixel = 0; pixel < area; pixel++) {
            assert_true(match.canvas.pixels[pixel] != unpainted);
        }
    }
    int ticks = match.state->world.tick;
    assert_int_equal(hash_after(match, 50), hash_after(start_storm(4, 800, host), ticks + 50));
}

// The step finds the trackers' pixels only while every tick is drawn with no rewind.
TEST(the_picture_is_the_same_with_threads_and_whichever_pass_finds_the_trackers) {
    enum { WIDTH = 320, HEIGHT = 240 };
    static uint32_t pictures[3][WIDTH * HEIGHT];
    pool_t *pool = pool_create(3);
    for (int way = 0; way < 3; way++) {
        game_options_t options = swarm_match_options(1, 2, 20000);
        options.mode = SWARM_MODE_STORM;
        options.party = true;
        swarm_match_t match = swarm_match_start(
            options, BOT_CLUMSY,
            (game_host_t){NULL, kernel_best(), way == 1 ? pool_parallel(pool) : NULL});
        // A boss has gathered by then, and cannot yet be hit.
        swarm_match_play(&match, 100);
        for (int tick = 0; tick < 12; tick++) {
            swarm_match_play(&match, 1);
            assert_int_equal(match.state->show.spots_tick == match.state->world.tick, tick > 0);
            match.state->show.spots_tick = way == 2 ? -1 : match.state->show.spots_tick;
            const bands_t bands = {match.state->flock.parallel};
            swarm_match_draw(&match, (game_frame_t){{0, WIDTH, HEIGHT, .bands = &bands}});
        }
        memcpy(pictures[way], match.canvas.pixels, sizeof pictures[way]);
        assert_memory_equal(pictures[way], pictures[0], sizeof pictures[0]);
        swarm_match_end(&match);
    }
    pool_destroy(pool);
}

TEST(a_game_with_no_flock_or_the_least_still_has_enemies_and_ends) {
    for (int trackers = 0; trackers <= 1; trackers++) {
        swarm_match_t match =
            swarm_match_start(swarm_match_options(1, 1, trackers), BOT_IDLE, (game_host_t){0});
        swarm_match_play(&match, 5 * 60 * GAME_TICKS_PER_SECOND);
        swarm_match_draw(&match, (game_frame_t){{0, 320, 240}});
        assert_true(match.game->status(match.state).finished);
        swarm_match_end(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_plays_the_same_game),
        cmocka_unit_test(threads_play_the_same_game),
        cmocka_unit_test(drawing_paints_every_pixel_at_any_size_and_changes_nothing),
        cmocka_unit_test(
            the_picture_is_the_same_with_threads_and_whichever_pass_finds_the_trackers),
        cmocka_unit_test(a_game_with_no_flock_or_the_least_still_has_enemies_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
