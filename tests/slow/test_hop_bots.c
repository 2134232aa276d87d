// A quick run of the survey behind `make balance`, and every stage on every shape of screen.
#include "base/count.h"
#include "tests/support/check.h"
#include "tests/support/hop_match.h"
#include "tests/support/hop_survey.h"

TEST(every_figure_meets_its_target) {
    assert_int_equal(hop_survey(5), 0);
}

TEST(a_bot_clears_every_stage_on_every_shape_of_screen) {
    static const int shapes[] = {GAME_NARROWEST, 562, 1250, 1333, 1778, GAME_WIDEST};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int stage = 0; stage <= HOP_STAGES; stage++) {
            hop_t *game = hop_match_start(HOP_RULES, 1, stage, shapes[i]);
            hop_match_play(game, games_bot(BOT_GOOD, 1, 0), stage + 1);
            assert_true(game->world.stage == stage + 1 || game->world.phase == STAGE_WON);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_meets_its_target),
        cmocka_unit_test(a_bot_clears_every_stage_on_every_shape_of_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
