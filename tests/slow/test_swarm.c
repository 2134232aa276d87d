// Swarm over many seeds: how long each kind of player lasts, and that the picture never strobes.
#include "tests/support/check.h"
#include "tests/support/swarm_match.h"

#include <math.h>

enum { SMALL_FLOCK = 1000 };

static swarm_survey_t survey(bot_skill_t skill, int trackers) {
    return swarm_survey(swarm_match_options(1, 1, trackers), skill, SWARM_SURVEY_SEEDS);
}

TEST(an_idle_player_loses_within_a_minute) {
    assert_in_range(survey(BOT_IDLE, SMALL_FLOCK).longest, 10, 59);
    assert_in_range(survey(BOT_IDLE, SWARM_FULL_FLOCK).longest, 10, 59);
}

// `make swarm-balance` also plays the good bot against the full flock, which takes minutes.
TEST(a_clumsy_player_lasts_one_to_three_minutes_on_any_board_and_a_good_one_twice_that) {
    swarm_survey_t small = survey(BOT_CLUMSY, SMALL_FLOCK),
                   full = survey(BOT_CLUMSY, SWARM_FULL_FLOCK);
    assert_in_range(small.median, 60, 180);
    assert_in_range(full.median, 60, 180);
    assert_near((double)full.median / small.median, 1, 0.15);
    assert_near((double)full.score / small.score, 1, 0.3);
    assert_true(full.wave >= SWARM_FULL_WAVE);
    swarm_survey_t good = survey(BOT_GOOD, SMALL_FLOCK);
    assert_true(good.median >= 2 * small.median);
    assert_true(good.longest < SWARM_SURVEY_LIMIT / 2);
}

// As in WCAG 2: a flash is a rise and a fall of a tenth of full luminance, and more than three in a
// second are unsafe. Watching each ninth of the screen is stricter than watching the whole.
enum { WIDTH = 480, HEIGHT = 270, PARTS = 9, SAFE_SWINGS = 6 };

typedef struct {
    double low, high; // since the last swing
    int direction;
    bool swung[GAME_TICKS_PER_SECOND];
} watch_t;

// Returns the swings in the last second.
static int watch_light(watch_t *watch, double light, int tick) {
    watch->low = tick ? fmin(watch->low, light) : light;
    watch->high = fmax(watch->high, light);
    int direction = light - watch->low >= 0.1 ? 1 : watch->high - light >= 0.1 ? -1 : 0, swings = 0;
    watch->swung[tick % GAME_TICKS_PER_SECOND] = direction && direction != watch->direction;
    if (direction) {
        watch->low = watch->high = light;
        watch->direction = direction;
    }
    for (int i = 0; i < GAME_TICKS_PER_SECOND; i++) {
        swings += watch->swung[i];
    }
    return swings;
}

static double luminance(const canvas_t *canvas, int part) {
    double sum = 0;
    for (int y = part / 3 * HEIGHT / 3; y < (part / 3 + 1) * HEIGHT / 3; y++) {
        for (int x = part % 3 * WIDTH / 3; x < (part % 3 + 1) * WIDTH / 3; x++) {
            int pixel = (int)(canvas_row(canvas, y)[x] & 0xffffff);
            int red = pixel >> 16, green = pixel >> 8 & 255, blue = pixel & 255;
            sum += 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue;
        }
    }
    return sum * PARTS / (255.0 * 255 * WIDTH * HEIGHT);
}

TEST(the_watch_sees_four_flashes_a_second) {
    watch_t watch = {0};
    int swings = 0;
    for (int tick = 0; tick < 200; tick++) {
        swings =
            watch_light(&watch, 0.3 + 0.06 * sin(tick * 8 * M_PI / GAME_TICKS_PER_SECOND), tick);
    }
    assert_int_equal(swings, 8);
}

// Four players who never run out of bombs or lives press for them in turn, ever faster.
TEST(nothing_flashes_more_than_three_times_a_second) {
    game_options_t options = swarm_match_options(1, SEAT_COUNT, SWARM_FULL_FLOCK);
    options.mode = SWARM_MODE_STORM;
    swarm_match_t match =
        swarm_match_start(options, BOT_CLUMSY, (game_host_t){.kernel = kernel_best()});
    watch_t watches[PARTS] = {0};
    int most = 0;
    for (int tick = 0; tick < 60 * GAME_TICKS_PER_SECOND; tick++) {
        static const int periods[] = {100000, 60, 46, 25, 7, 2};
        controls_t seats[SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            match.state->world.ships[seat].bombs = match.state->world.ships[seat].lives = 2;
            seats[seat] = games_bot_controls(match.game, match.state, seat, &match.bots[seat]);
            seats[seat].buttons |= (tick + 11 * seat) % periods[tick / 600] == 0 ? BUTTON_B : 0;
        }
        swarm_match_press(&match, seats);
        swarm_match_draw(&match, (game_frame_t){{0, WIDTH, HEIGHT}});
        for (int part = 0; part < PARTS; part++) {
            most = int_max(most, watch_light(&watches[part], luminance(&match.canvas, part), tick));
        }
    }
    assert_in_range(most, 1, SAFE_SWINGS);
    swarm_match_end(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_loses_within_a_minute),
        cmocka_unit_test(
            a_clumsy_player_lasts_one_to_three_minutes_on_any_board_and_a_good_one_twice_that),
        cmocka_unit_test(the_watch_sees_four_flashes_a_second),
        cmocka_unit_test(nothing_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
