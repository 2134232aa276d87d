// Whole races by bots, on every kind of track.
#include "games/race/draw/scene.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"
#include "tests/support/track_maker.h"

#include <stdio.h>

enum { GENERATED_TRACKS = 100, SEEDS = 3 };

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

TEST(the_shipped_tracks_have_their_own_looks_and_laps_of_20_to_40_seconds) {
    int looks = 0;
    for (int i = 0; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        const track_t *track = race_fixture_shipped_track(i);
        racer_t lone = check_track(track, track->title, 3);
        print_message("%s: lap %.1f s, %.1f%% on grass\n", track->title,
                      (double)lone.timing.best_lap / RACE_SECOND, 100 * grass_share(&lone));
        assert_in_range(lone.timing.best_lap, 20 * RACE_SECOND, 40 * RACE_SECOND);
        looks |= 1 << track->look;
    }
    assert_int_equal(__builtin_popcount((unsigned)looks), RACE_FIXTURE_SHIPPED_TRACKS);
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

TEST(bots_race_generated_tracks) {
    double most = 0;
    for (int i = 0; i < GENERATED_TRACKS; i++) {
        made_track_t made = track_maker_numbered(i);
        fault_t fault;
        track_t *track = track_build(made.picture, NULL, NULL, &fault);
        assert_non_null(track);
        racer_t lone = check_track(track, made.name, 1);
        most = grass_share(&lone) > most ? grass_share(&lone) : most;
        track_free(track);
    }
    print_message("generated: at most %.1f%% on grass\n", 100 * most);
}

// With the bus that each seed's bot fancies, not only the easiest.
static double mean_place_of_clumsy_bot(difficulty_t difficulty) {
    int places = 0;
    for (int i = 0; i < SEEDS * RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        game_options_t options =
            race_fixture_options(race_fixture_shipped_track(i % RACE_FIXTURE_SHIPPED_TRACKS));
        options.seed = (uint64_t)i;
        options.difficulty = difficulty;
        options.trackers = 300;
        options.skip_menus = false;
        places += race_to_the_end(options, BOT_CLUMSY, options.tracks[0]->title)->place;
    }
    return (double)places / (SEEDS * RACE_FIXTURE_SHIPPED_TRACKS);
}

TEST(a_clumsy_bot_always_finishes_and_reaches_the_podium_on_easy) {
    double easy = mean_place_of_clumsy_bot(DIFFICULTY_EASY);
    double hard = mean_place_of_clumsy_bot(DIFFICULTY_HARD);
    print_message("clumsy bot's mean place: %.1f on easy, %.1f on hard\n", easy, hard);
    assert_true(easy < 3 && hard > 5);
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
        cmocka_unit_test(the_shipped_tracks_have_their_own_looks_and_laps_of_20_to_40_seconds),
        cmocka_unit_test(bots_race_the_sample_pictures),
        cmocka_unit_test(bots_race_generated_tracks),
        cmocka_unit_test(a_clumsy_bot_always_finishes_and_reaches_the_podium_on_easy),
        cmocka_unit_test(a_whole_race_is_the_same_for_every_kernel_and_thread_count_drawn_or_not),
        cmocka_unit_test(no_frame_paints_much_of_the_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
