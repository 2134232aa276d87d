// Whole races by bots, on every kind of track.
#include "games/race/draw/scene.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/race_balance.h"
#include "tests/support/race_fixture.h"
#include "tests/support/track_maker.h"

#include <stdio.h>

enum { GENERATED_TRACKS = 100 };

static double grass_share(const racer_t *racer) {
    return (double)racer->grass_samples / racer->wheel_samples;
}

static const racer_t *race_to_the_end(game_options_t options, bot_skill_t skill, const char *name) {
    race_fixture_t *racing =
        race_fixture_start(options, (game_host_t){.kernel = kernel_best()}, skill);
    race_fixture_play_until(racing, PHASE_OVER);
    for (int i = 0; i < racing->race->racer_count; i++) {
        if (racing->race->play.racers[i].fate != FATE_FINISHED) {
            fail_msg("bus %d does not finish on %s", i, name);
        }
    }
    return racing->race->play.racers;
}

// Returns the lone bot.
static racer_t check_track(const track_t *track, const char *name, int laps) {
    game_options_t options = race_fixture_options(track);
    options.laps = laps;
    options.trackers = 300;
    race_to_the_end(options, BOT_GOOD, name);
    options.buses = 1;
    racer_t lone = *race_to_the_end(options, BOT_GOOD, name);
    if (grass_share(&lone) >= 0.05) {
        fail_msg("a lone bot spends %.1f%% of %s on grass", 100 * grass_share(&lone), name);
    }
    return lone;
}

TEST(the_shipped_tracks_have_every_look_and_laps_of_20_to_40_seconds) {
    int looks = 0;
    for (int i = 0; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        const track_t *track = race_fixture_shipped_track(i);
        racer_t lone = check_track(track, track->title, 3);
        print_message("%s: lap %.1f s, %.1f%% on grass\n", track->title,
                      (double)lone.timing.best_lap / RACE_SECOND, 100 * grass_share(&lone));
        assert_in_range(lone.timing.best_lap, 20 * RACE_SECOND, 40 * RACE_SECOND);
        looks |= 1 << track->look;
    }
    assert_int_equal(__builtin_popcount((unsigned)looks), TRACK_LOOK_COUNT - 1);
}

TEST(bots_race_the_sample_pictures) {
    static const char *const names[] = {"black-on-white", "blue-on-sand", "figure-eight",
                                        "grey-on-green",  "jpeg-noise",   "kerbs-on-clear",
                                        "lane-marks",     "palette",      "pit-lane",
                                        "scenery",        "sixteen-bit",  "small-sketch"};
    double most = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[128];
        snprintf(path, sizeof path, "tests/data/tracks/%s.png", names[i]);
        racer_t lone = check_track(race_fixture_track(path), path, 2);
        most = grass_share(&lone) > most ? grass_share(&lone) : most;
    }
    print_message("samples: at most %.1f%% on grass\n", 100 * most);
}

TEST(every_bus_finishes_on_generated_tracks_in_every_look) {
    double most = 0;
    for (int i = 0; i < GENERATED_TRACKS; i++) {
        made_track_t made = track_maker_numbered(i);
        fault_t fault;
        track_t *track = track_build(made.picture, NULL, NULL, &fault);
        assert_non_null(track);
        racer_t lone = check_track(track, made.name, 1);
        most = grass_share(&lone) > most ? grass_share(&lone) : most;
        track_t dressed = *track;
        for (dressed.look = 0; dressed.look < TRACK_LOOK_COUNT; dressed.look++) {
            game_options_t options = race_fixture_options(&dressed);
            options.laps = 1;
            options.trackers = 50;
            race_to_the_end(options, dressed.look % 2 == i % 2U ? BOT_LATE : BOT_GOOD, made.name);
        }
        track_free(track);
    }
    print_message("generated: at most %.1f%% on grass\n", 100 * most);
}

// A quick look at what `make balance` measures, with two seeds in place of five.
TEST(a_race_is_a_contest_in_which_skill_pays) {
    race_series_t series = {.difficulty = DIFFICULTY_NORMAL, .skill = BOT_GOOD, .seeds = 2};
    race_figures_t good = race_balance_measure(series);
    assert_true(good.alone < 0.3 && good.lead_changes >= 3 && good.widest_spread <= 15);
    assert_true(good.wins >= 0.5 && good.wins <= 0.85 && !good.unfinished);
    series.skill = BOT_LATE;
    race_figures_t late = race_balance_measure(series);
    assert_true(late.alone < 0.3 && late.place >= 2.5 && late.place <= 4.5 && !late.unfinished);
    assert_true(late.last_pick_ups >= 0.95 * late.first_pick_ups);
    series.players = SEAT_COUNT;
    race_figures_t four = race_balance_measure(series);
    assert_true(four.any_player_wins >= 0.5 && four.first_lap_leader_wins < 0.6);
    series.players = 1;
    series.difficulty = DIFFICULTY_EASY;
    assert_true(race_balance_measure(series).place <= 2);
}

TEST(the_untouched_stick_reaches_the_podium_only_under_the_first_rules) {
    race_series_t series = {.difficulty = DIFFICULTY_NORMAL, .seeds = 1, .track_count = 3};
    assert_true(race_balance_hands_free(series) > 3);
    series.rules = 1;
    assert_int_equal(race_balance_hands_free(series), 1);
}

TEST(braking_pays_on_the_new_tracks) {
    for (int i = RACE_FIXTURE_FIRST_TRACKS; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        const track_t *track = race_fixture_shipped_track(i);
        double braking = race_balance_lap(track, LAP_BRAKING);
        assert_true(braking <= 0.97 * race_balance_lap(track, LAP_LIFTING));
        assert_true(braking <= 0.97 * race_balance_lap(track, LAP_FLAT_OUT));
    }
}

static uint64_t hash_of_race(game_host_t host) {
    game_options_t options = race_fixture_options(race_fixture_shipped_track(1));
    options.laps = 1;
    options.seats = 7;
    options.trackers = 40003;
    race_fixture_t *racing = race_fixture_start(options, host, BOT_GOOD);
    while (racing->race->play.phase != PHASE_RESULTS) {
        race_fixture_play(racing, 7);
        if (host.art) {
            race_fixture_draw(racing, 640, 360);
        }
    }
    return racing->game->hash(racing->race);
}

TEST(a_whole_race_is_the_same_for_every_kernel_and_thread_count_drawn_or_not) {
    uint64_t expected = hash_of_race((game_host_t){.kernel = kernel_best()});
    int threads = 1;
    for (kernel_t kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        if (kernel_available(kernel)) {
            pool_t *pool = pool_create(++threads);
            game_host_t host = {race_fixture_drawing_host().art, kernel, pool_parallel(pool)};
            assert_int_equal(hash_of_race(host), expected);
            pool_destroy(pool);
        }
    }
}

// The most tiles that any frame from the curtain to the flag paints, per 1000 on the screen.
static int most_tiles_in_a_frame(const track_t *track) {
    enum { WIDTH = 960, HEIGHT = 540 };
    static ground_tile_t before[GROUND_MAX_TILES];
    game_options_t options = race_fixture_options(track);
    options.laps = 1;
    race_fixture_t *racing = race_fixture_start(options, race_fixture_drawing_host(), BOT_GOOD);
    const ground_tile_t *tiles = racing->race->scene->ground.tiles;
    int most = 0;
    while (racing->race->play.phase <= PHASE_RACING) {
        memcpy(before, tiles, sizeof before);
        race_fixture_play(racing, 1);
        race_fixture_draw(racing, WIDTH, HEIGHT);
        int painted = 0;
        for (int i = 0; i < GROUND_MAX_TILES; i++) {
            painted += tiles[i].painted != before[i].painted || tiles[i].x != before[i].x ||
                       tiles[i].y != before[i].y;
        }
        most = int_max(most, painted);
    }
    return most * 1000 * GROUND_TILE * GROUND_TILE / (WIDTH * HEIGHT);
}

TEST(no_frame_paints_much_of_the_scenery) {
    int most = most_tiles_in_a_frame(race_fixture_shipped_track(5));
    print_message("at most %.1f%% of the screen's tiles in one frame\n", most / 10.0);
    assert_in_range(most, 1, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_tracks_have_every_look_and_laps_of_20_to_40_seconds),
        cmocka_unit_test(bots_race_the_sample_pictures),
        cmocka_unit_test(every_bus_finishes_on_generated_tracks_in_every_look),
        cmocka_unit_test(a_race_is_a_contest_in_which_skill_pays),
        cmocka_unit_test(the_untouched_stick_reaches_the_podium_only_under_the_first_rules),
        cmocka_unit_test(braking_pays_on_the_new_tracks),
        cmocka_unit_test(a_whole_race_is_the_same_for_every_kernel_and_thread_count_drawn_or_not),
        cmocka_unit_test(no_frame_paints_much_of_the_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
