// Swarm over many seeds: how long each kind of player lasts, and that the picture never strobes.
#include "base/count.h"
#include "games/swarm/rules/rules.h"
#include "tests/support/check.h"
#include "tests/support/flashes.h"
#include "tests/support/swarm_survey.h"

// `make balance` plays more seeds of the dear kinds, and the good bot against the full flock.
enum { SMALL_FLOCK = 1000, SEEDS = 30, FEW_SEEDS = 9, HABIT_SEEDS = 5, NEVER = 1000000 };

static swarm_survey_t survey(bot_skill_t skill, int trackers, int seeds) {
    return swarm_survey(
        (swarm_trial_t){swarm_match_options(1, 1, trackers), skill, .seeds = seeds});
}

static swarm_trial_t small_trial(int mode, bot_skill_t skill, swarm_stick_t stick, int seeds) {
    swarm_trial_t trial = {swarm_match_options(1, 1, SMALL_FLOCK), skill, stick, seeds};
    trial.options.mode = mode;
    return trial;
}

// Played once for each mode.
static swarm_survey_t clumsy(int mode) {
    static swarm_survey_t surveys[SWARM_MODES];
    if (surveys[mode].median == 0) {
        surveys[mode] = swarm_survey(small_trial(mode, BOT_CLUMSY, STICK_BY_BOT, SEEDS));
    }
    return surveys[mode];
}

TEST(an_idle_player_loses_within_a_minute) {
    assert_in_range(survey(BOT_IDLE, SMALL_FLOCK, SEEDS).longest, 10, 59);
    assert_in_range(survey(BOT_IDLE, SWARM_FULL_FLOCK, SEEDS).longest, 10, 59);
}

TEST(a_clumsy_player_lasts_one_to_three_minutes_on_any_board) {
    swarm_survey_t small = clumsy(SWARM_MODE_SURVIVAL);
    swarm_survey_t full = survey(BOT_CLUMSY, SWARM_FULL_FLOCK, SEEDS);
    assert_in_range(small.median, 60, 180);
    assert_in_range(full.median, 60, 180);
    assert_near((double)full.median / small.median, 1, 0.15);
    assert_near((double)full.score / small.score, 1, 0.3);
    assert_true(full.wave >= SWARM_FULL_WAVE);
    assert_in_range(int_max(small.longest_lull, full.longest_lull), 1, 30);
}

TEST(every_wedged_or_circling_stick_lasts_under_half_as_long_as_a_clumsy_one) {
    for (int mode = SWARM_MODE_SURVIVAL; mode <= SWARM_MODE_STORM; mode++) {
        for (swarm_stick_t stick = STICK_WEDGED; stick <= STICK_CIRCLING_BY_HAND; stick++) {
            swarm_survey_t blind =
                swarm_survey_habits(small_trial(mode, BOT_IDLE, stick, HABIT_SEEDS));
            assert_in_range(2 * blind.median, 1, clumsy(mode).median - 1);
        }
    }
}

TEST(a_wedged_shepherd_scores_less_than_a_clumsy_one) {
    swarm_trial_t trial = small_trial(SWARM_MODE_SHEPHERD, BOT_IDLE, STICK_WEDGED, 3);
    int wedged = swarm_survey_habits(trial).score;
    trial = small_trial(SWARM_MODE_SHEPHERD, BOT_CLUMSY, STICK_BY_BOT, FEW_SEEDS);
    assert_in_range(wedged, 1, swarm_survey(trial).score - 1);
}

TEST(a_good_player_meets_something_new_all_the_way_to_an_ending_that_is_not_sure) {
    swarm_survey_t good = survey(BOT_GOOD, SMALL_FLOCK, SEEDS);
    assert_in_range(3 * good.endings, SEEDS, 2 * SEEDS);
    assert_in_range(good.longest_lull, 1, 30);
    assert_true(good.longest < SWARM_SURVEY_LIMIT / 2);
}

TEST(no_seat_wins_a_round_more_than_its_share) {
    for (int mode = SWARM_MODE_STORM; mode <= SWARM_MODE_SHEPHERD; mode++) {
        swarm_trial_t trial = {swarm_match_options(1, SEAT_COUNT, 300), BOT_CLUMSY, .seeds = 60};
        trial.options.mode = mode;
        trial.options.party = true;
        swarm_survey_t round = swarm_survey(trial);
        assert_int_equal(round.longest, SWARM_PARTY_SECONDS);
        assert_true(swarm_survey_bias(&round, SEAT_COUNT) < 3);
    }
}

enum { WIDTH = 360, HEIGHT = 204 };

TEST(the_watch_sees_four_flashes_a_second) {
    uint32_t pixels[9 * 9];
    canvas_t canvas = {pixels, 9, 9, 9};
    flashes_t flashes = {0};
    int swings = 0;
    for (int tick = 0; tick < 200; tick++) {
        canvas_fill(&canvas, canvas_bounds(&canvas),
                    tick * 8 / GAME_TICKS_PER_SECOND % 2 ? 0xff606060U : COLOUR_INK);
        swings = flashes_watch(&flashes, &canvas);
    }
    assert_int_equal(swings, 8);
}

// Four players who never run out of bombs or lives press for them in turn, every `period` ticks.
// They play a boss through, and whatever comes before the next wave. Endless bombs keep any other
// wave at bay for minutes, so only its start is watched.
static int most_swings(int wave, int period) {
    swarm_match_t match =
        swarm_match_start(swarm_match_options((uint64_t)wave, SEAT_COUNT, SWARM_FULL_FLOCK),
                          BOT_CLUMSY, (game_host_t){.kernel = kernel_best()});
    swarm_world_t *world = &match.state->world;
    swarm_wave_begin(match.state, wave);
    flashes_t flashes = {0};
    int most = 0;
    int ticks =
        swarm_plan(match.state)->boss ? NEVER : SWARM_WARNING_TICKS + 5 * GAME_TICKS_PER_SECOND;
    for (int tick = 0; tick < ticks && world->wave.number == wave; tick++) {
        controls_t seats[SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            world->ships[seat].bombs = world->ships[seat].lives = 2;
            seats[seat] = games_bot_controls(match.game, match.state, seat, &match.bots[seat]);
            seats[seat].buttons |= (tick + 11 * seat) % period == 0 ? BUTTON_B : 0;
        }
        swarm_match_press(&match, seats);
        swarm_match_draw(&match, (game_frame_t){{0, WIDTH, HEIGHT}});
        most = int_max(most, flashes_watch(&flashes, &match.canvas));
    }
    swarm_match_end(&match);
    return most;
}

TEST(no_wave_or_boss_flashes_more_than_three_times_a_second) {
    static const int periods[] = {25, 60, 46, 7, 2};
    int most = 0;
    for (int wave = 4; wave <= swarm_rules[SWARM_RULES - 1].last_wave; wave++) {
        most = int_max(most, most_swings(wave, periods[wave % COUNT_OF(periods)]));
        most = int_max(most, wave % 5 == 0 ? most_swings(wave, NEVER) : 0);
    }
    print_message("at most %d swings in a second\n", most);
    assert_in_range(most, 1, FLASHES_SAFE_SWINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_loses_within_a_minute),
        cmocka_unit_test(a_clumsy_player_lasts_one_to_three_minutes_on_any_board),
        cmocka_unit_test(every_wedged_or_circling_stick_lasts_under_half_as_long_as_a_clumsy_one),
        cmocka_unit_test(a_wedged_shepherd_scores_less_than_a_clumsy_one),
        cmocka_unit_test(
            a_good_player_meets_something_new_all_the_way_to_an_ending_that_is_not_sure),
        cmocka_unit_test(no_seat_wins_a_round_more_than_its_share),
        cmocka_unit_test(the_watch_sees_four_flashes_a_second),
        cmocka_unit_test(no_wave_or_boss_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
