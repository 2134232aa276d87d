// The game chooser's kept posters.
#include "cabinet/screens/game_cards.h"
#include "tests/support/check.h"
#include "tests/support/tour.h"

static cabinet_fixture_t *arcade;

static void open_chooser(int width, int height) {
    cabinet_fixture_reset(arcade);
    cabinet_fixture_resize(arcade, width, height);
    cabinet_fixture_go(arcade, 1, 0, 0, 0, "join");
    for (int frame = 0; frame < SECOND / 4; frame++) {
        cabinet_fixture_draw(arcade);
    }
    cabinet_fixture_wait(arcade, 3 * SECOND);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
    assert_true(cabinet_fixture_shows(arcade, "choose-game"));
}

// Returns a bit for each game whose own poster was repainted.
static int make_frame(int stick) {
    const poster_t *posters = arcade->context->posters.games;
    poster_look_t before[GAMES_MAX] = {0};
    for (int game = 0; game < arcade->setup.game_count; game++) {
        before[game] = posters[game].look;
    }
    arcade->held.seats[0].x = (int8_t)(stick * CONTROLS_STICK_MAX);
    cabinet_fixture_wait(arcade, 1);
    cabinet_fixture_draw(arcade);
    int painted = 0;
    for (int game = 0; game < arcade->setup.game_count; game++) {
        const poster_look_t *look = &posters[game].look;
        painted |= (look->tick != before[game].tick || look->width != before[game].width ||
                    look->height != before[game].height)
                   << game;
    }
    return painted;
}

TEST(one_poster_is_painted_a_frame_and_only_the_chosen_one_plays) {
    for (const tour_size_t *size = tour_sizes; size < tour_sizes + TOUR_SIZES; size += 3) {
        open_chooser(size->width, size->height);
        for (int card = 0; card < 2 * game_cards_count(arcade->context); card++) {
            int game = card % game_cards_count(arcade->context), painted = 0;
            for (int frame = 0; frame < SECOND * 2 / 3; frame++) {
                painted = make_frame(card && !frame);
                assert_true(__builtin_popcount((unsigned)painted) <= 1);
            }
            assert_int_equal(painted, game < arcade->setup.game_count ? 1 << game : 0);
            assert_int_equal(make_frame(0), painted);
        }
    }
}

// Builds with a sanitizer check this in posters_show.
TEST(posters_cover_their_cards_however_the_stick_is_thrown_about) {
    static const int sizes[][2] = {{961, 539}, {1280, 200}, {200, 200}, {679, 904}, {200, 1280}};
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        open_chooser(sizes[i][0], sizes[i][1]);
        for (int frame = 0; frame < 2 * SECOND; frame++) {
            arcade->held.seats[0].x = (int8_t)((rng_below(&rng, 3) - 1) * CONTROLS_STICK_MAX);
            cabinet_fixture_wait(arcade, rng_below(&rng, 3));
            cabinet_fixture_draw(arcade);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_poster_is_painted_a_frame_and_only_the_chosen_one_plays),
        cmocka_unit_test(posters_cover_their_cards_however_the_stick_is_thrown_about),
    };
    arcade = cabinet_fixture_create(CABINET_FIXTURE_TOYS);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cabinet_fixture_destroy(arcade);
    return failures;
}
