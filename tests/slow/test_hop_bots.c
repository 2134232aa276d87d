// How long each kind of player lasts at Hop. Run it alone to see the figures.
#include "base/count.h"
#include "tests/support/check.h"
#include "tests/support/hop_match.h"

enum { SEEDS = 50, MINUTE = 60 * GAME_TICKS_PER_SECOND, FAR_STAGE = 30 * HOP_STAGES };

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int median_life(bot_skill_t skill, const char *name, int *longest) {
    int lives[SEEDS];
    for (int seed = 1; seed <= SEEDS; seed++) {
        hop_t *game = hop_match_start(seed, 1, 0, 1778);
        lives[seed - 1] = hop_match_play(game, games_bot(skill, seed, 0), FAR_STAGE);
        assert_int_equal(game->world.phase, STAGE_OVER);
    }
    qsort(lives, SEEDS, sizeof *lives, by_value);
    *longest = lives[SEEDS - 1];
    print_message("%s: %d to %d s, median %d s\n", name, lives[0] / 60, *longest / 60,
                  lives[SEEDS / 2] / 60);
    return lives[SEEDS / 2];
}

TEST(skill_decides_how_long_a_game_lasts_and_all_end) {
    int longest;
    median_life(BOT_IDLE, "idle", &longest);
    assert_true(longest < MINUTE);
    int clumsy = median_life(BOT_CLUMSY, "clumsy", &longest);
    assert_in_range(clumsy, MINUTE, 3 * MINUTE);
    assert_true(median_life(BOT_GOOD, "good", &longest) >= 2 * clumsy);
}

TEST(a_bot_clears_every_stage_on_every_shape_of_screen) {
    static const int shapes[] = {GAME_NARROWEST, 562, 1250, 1333, 1778, GAME_WIDEST};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int stage = 0; stage < HOP_STAGES; stage++) {
            hop_t *game = hop_match_start(1, 1, stage, shapes[i]);
            hop_match_play(game, games_bot(BOT_GOOD, 1, 0), stage + 1);
            assert_int_equal(game->world.stage, stage + 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_decides_how_long_a_game_lasts_and_all_end),
        cmocka_unit_test(a_bot_clears_every_stage_on_every_shape_of_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
