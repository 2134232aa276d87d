#include "app/governor.h"
#include "tests/support/check.h"

enum { BUDGET = 16667, SECOND = 60, MINUTE = 60 * SECOND };

typedef struct {
    governor_t governor;
    settings_t settings;
    int changes, dropped, exhausted;
} board_t;

// `cost` is a frame's share of the budget at full quality, in per cent.
static void run(board_t *board, int frames, int cost) {
    static const int canvas_share[] = {100, 50, 30};
    for (int i = 0; i < frames; i++) {
        quality_t quality = governor_quality(&board->governor, &board->settings);
        int64_t work = (int64_t)BUDGET * cost * canvas_share[quality.level] *
                       (quality.plain ? 80 : 100) / (100 * 100 * 100);
        governor_verdict_t verdict =
            governor_note(&board->governor, &board->settings, work, BUDGET);
        board->changes += verdict == GOVERNOR_CHANGED;
        board->exhausted += verdict == GOVERNOR_EXHAUSTED;
        board->dropped += work > BUDGET;
    }
}

static void assert_quality(const board_t *board, bool plain, int level) {
    quality_t quality = governor_quality(&board->governor, &board->settings);
    assert_int_equal(quality.plain, plain);
    assert_int_equal(quality.level, level);
}

TEST(a_board_that_throttles_loses_effects_then_pixels_and_no_frames) {
    board_t board = {.settings = settings_default()};
    for (int cost = 50; cost <= 300; cost++) {
        run(&board, SECOND / 4, cost);
        if (cost == 79 || cost == 90 || cost == 150 || cost == 300) {
            assert_quality(&board, cost > 80, cost == 300 ? 2 : cost == 150);
        }
    }
    assert_int_equal(board.dropped, 0);
    assert_int_equal(board.changes, 3);
    run(&board, MINUTE, 20);
    assert_quality(&board, false, 0);
}

TEST(a_few_dear_frames_change_nothing) {
    board_t board = {.settings = settings_default()};
    for (int i = 0; i < 100; i++) {
        run(&board, 5, 500);
        run(&board, SECOND, 50);
    }
    assert_int_equal(board.changes, 0);
}

TEST(no_steady_load_makes_the_picture_hunt) {
    for (int cost = 10; cost < 400; cost += 3) {
        board_t board = {.settings = settings_default()};
        run(&board, MINUTE, cost);
        assert_in_range(board.changes, 0, 3);
    }
}

TEST(cheap_menus_between_dear_games_soon_stop_changing_the_picture) {
    board_t board = {.settings = settings_default()};
    for (int game = 0; game < 20; game++) {
        board.changes = game == 5 ? 0 : board.changes;
        run(&board, 30 * SECOND, 10);
        run(&board, MINUTE, 150);
    }
    assert_int_equal(board.changes, 0);
    assert_quality(&board, true, 1);
}

TEST(what_the_owner_has_set_stays) {
    board_t board = {.settings = settings_default()};
    board.settings.effects = EFFECTS_FULL;
    run(&board, SECOND, 120);
    assert_quality(&board, false, 1);
    assert_int_equal(board.exhausted, 0);
    board.settings.canvas_size = CANVAS_SIZE_LARGE;
    run(&board, SECOND, 120);
    assert_quality(&board, false, 0);
    assert_true(board.exhausted > 0);
    board.settings.canvas_size = CANVAS_SIZE_SMALL;
    board.settings.effects = EFFECTS_PLAIN;
    run(&board, MINUTE, 1);
    assert_quality(&board, true, 2);
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_that_throttles_loses_effects_then_pixels_and_no_frames),
        cmocka_unit_test(a_few_dear_frames_change_nothing),
        cmocka_unit_test(no_steady_load_makes_the_picture_hunt),
        cmocka_unit_test(cheap_menus_between_dear_games_soon_stop_changing_the_picture),
        cmocka_unit_test(what_the_owner_has_set_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
