#include "base/hash.h"
#include "gfx/bands.h"
#include "tests/support/check.h"
#include "tests/support/flashes.h"
#include "tests/support/hop_match.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 480, HEIGHT = 270 };

static uint32_t pixels[WIDTH * HEIGHT];
static const game_frame_t frame = {{pixels, WIDTH, HEIGHT, WIDTH}};
static bot_t bots[SEAT_COUNT];

static hop_t *open_match(int mode, int stage, bot_skill_t skill, const parallel_t *parallel) {
    game_options_t options = games_default_options(games_find("hop"));
    options.mode = mode;
    options.party = mode == HOP_MODE_VERSUS;
    options.seats = 15;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bots[seat] = games_bot(skill, 1, seat);
    }
    hop_t *game = hop_match_open_drawn(&options, parallel);
    if (stage) {
        hop_flow_begin_stage(game, stage);
    }
    return game;
}

static int most_swings(hop_t *game) {
    const game_t *hop = games_find("hop");
    flashes_t flashes = {0};
    int most = 0;
    while (!hop->status(game).finished) {
        hop_match_tick_bots(game, bots);
        game_draw(hop, game, &frame);
        most = int_max(most, flashes_watch(&flashes, &frame.canvas));
    }
    assert_int_equal(game->world.phase, STAGE_WON);
    return most;
}

TEST(neither_the_finale_nor_versus_flashes_more_than_three_times_a_second) {
    for (bot_skill_t skill = BOT_GOOD; skill <= BOT_CLUMSY; skill++) {
        int swings = most_swings(open_match(HOP_MODE_STAGES, HOP_STAGES - 1, skill, NULL));
        assert_in_range(swings, 1, FLASHES_SAFE_SWINGS);
    }
    assert_in_range(most_swings(open_match(HOP_MODE_VERSUS, 0, BOT_GOOD, NULL)), 1,
                    FLASHES_SAFE_SWINGS);
}

static void run_backward(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    while (count--) {
        job(context, count, 0);
    }
}

// Of every 37th picture, from one stage through the blind into the finale.
static uint64_t hash_pictures(bool every_tick, const parallel_t *parallel) {
    hop_t *game = open_match(HOP_MODE_STAGES, HOP_STAGES - 2, BOT_GOOD, parallel);
    uint64_t hash = HASH_START;
    const bands_t bands = {parallel};
    game_frame_t banded = frame;
    banded.canvas.bands = &bands;
    for (int tick = 0; tick < 2400; tick++) {
        hop_match_tick_bots(game, bots);
        if (every_tick || tick % 37 == 0) {
            game_draw(games_find("hop"), game, &banded);
        }
        for (int i = 0; i < WIDTH * HEIGHT && tick % 37 == 0; i++) {
            hash = hash_number(hash, pixels[i] & 0xffffff);
        }
    }
    assert_int_equal(game->world.stage, HOP_STAGES);
    return hash;
}

TEST(a_picture_is_the_same_in_bands_and_whatever_was_drawn_before) {
    assert_int_equal(hash_pictures(true, &(parallel_t){run_backward, NULL, 3}),
                     hash_pictures(false, NULL));
}

// With no tick before it, a change of size paints everything at once.
static void draw_small(hop_t *game) {
    static uint32_t small[WIDTH * HEIGHT];
    game_draw(games_find("hop"), game, &(game_frame_t){{small, 360, 204, 360}});
}

TEST(after_a_change_of_canvas_the_backdrop_is_rough_only_for_a_moment) {
    static uint32_t shown[WIDTH * HEIGHT];
    for (int frames = 1; frames <= 25; frames += 24) {
        hop_t *game = open_match(HOP_MODE_STAGES, 0, BOT_GOOD, NULL);
        for (int tick = 0; tick < 300; tick++) {
            hop_match_tick_bots(game, bots);
        }
        draw_small(game);
        for (int i = 0; i < frames; i++) {
            hop_match_tick_bots(game, bots);
            game_draw(games_find("hop"), game, &frame);
        }
        memcpy(shown, pixels, sizeof shown);
        draw_small(game);
        game_draw(games_find("hop"), game, &frame);
        int different = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            different +=
                abs((int)(shown[i] & 0xff) - (int)(pixels[i] & 0xff)) > (frames > 1 ? 0 : 24);
        }
        assert_in_range(different, frames == 1, frames == 1 ? WIDTH * HEIGHT / 20 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_the_finale_nor_versus_flashes_more_than_three_times_a_second),
        cmocka_unit_test(a_picture_is_the_same_in_bands_and_whatever_was_drawn_before),
        cmocka_unit_test(after_a_change_of_canvas_the_backdrop_is_rough_only_for_a_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
