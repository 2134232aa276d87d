// Rush Hour, Don't Slow Down's rivals, Knockout, Party rounds, the cups on offer, and places.
#include "games/race/rules/driving.h"
#include "games/race/rules/knockout.h"
#include "games/race/rules/rush.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static const controls_t rest = {0}, go = {.buttons = BUTTON_A};

static game_options_t options_for(int mode, int seats) {
    game_options_t options = race_fixture_options(race_fixture_track("beach-road"));
    options.mode = mode;
    options.seats = seats;
    return options;
}

static game_status_t status_of(const race_fixture_t *racing) {
    return racing->game->status(racing->race);
}

static const racer_t *arrive(race_fixture_t *racing, int stop, float speed) {
    const track_place_t *bay = &race_track(racing->race)->stops[stop];
    racer_t *racer = race_fixture_place(racing, 0, bay->node, speed);
    racer->bus.body.position = bay->position;
    race_fixture_hold(racing, rest, 10);
    return racer;
}

TEST(passengers_board_only_a_bus_that_pulls_up_and_pay_at_their_own_stop) {
    race_fixture_t *racing =
        race_fixture_start_clear(options_for(MODE_RUSH, 1), (game_host_t){0}, 1);
    const racer_t *racer = arrive(racing, 0, 4);
    assert_int_equal(racer_load(racer), 0);
    arrive(racing, 0, 1);
    race_fixture_hold(racing, rest, 3 * RUSH_BOARDING_TICKS);
    assert_true(racer_load(racer) == RUSH_QUEUE && status_of(racing).scores[0] == 0);
    racing->race->play.racers[0].tip = 0;
    arrive(racing, 2, 1);
    assert_int_equal(status_of(racing).scores[0], 100);
    arrive(racing, 0, 1);
    arrive(racing, 1, 1);
    assert_true(racer_load(racer) <= RUSH_SEATS && race_fixture_heard(racing, CUE_COIN));
}

// What two passengers pay after waiting so long, on the road or off it.
static int takings_after(int ticks, bool on_grass) {
    race_fixture_t *racing =
        race_fixture_start_clear(options_for(MODE_RUSH, 1), (game_host_t){0}, 1);
    arrive(racing, 0, 1);
    race_fixture_hold(racing, rest, RUSH_BOARDING_TICKS);
    const track_t *track = race_track(racing->race);
    int node = track->stops[0].node + 20;
    racer_t *racer = race_fixture_place(racing, 0, node, 0);
    racer->bus.body.position = race_layout_point(race_layout(racing->race), node,
                                                 on_grass ? track->nodes[node].half_width : 0);
    race_fixture_hold(racing, rest, ticks);
    return arrive(racing, 1, 1)->points;
}

TEST(passengers_tip_more_for_a_quick_ride_and_for_a_smooth_one) {
    int quick = takings_after(1, false), slow = takings_after(90, false);
    assert_in_range(quick, 2 * (90 + RUSH_FULL_TIP), 2 * (100 + RUSH_FULL_TIP));
    assert_true(slow < quick);
    assert_true(quick - takings_after(90, true) > 2 * (quick - slow));
    assert_int_equal(takings_after(25 * RACE_SECOND, false), 2 * 100);
}

// How far a standing bus is moved by another that drives at it.
static float shoved(int nodes_before_stop) {
    race_fixture_t *racing =
        race_fixture_start_clear(options_for(MODE_RUSH, 3), (game_host_t){0}, 2);
    int node = race_track(racing->race)->stops[1].node - nodes_before_stop;
    const racer_t *standing = race_fixture_place(racing, 1, node, 0);
    vec2_t before = standing->bus.body.position;
    race_fixture_place(racing, 0, node - 6, 6);
    race_fixture_hold(racing, go, 30);
    return vec2_distance(standing->bus.body.position, before);
}

TEST(no_bus_can_be_shoved_away_from_its_stop) {
    assert_true(shoved(8) == 0 && shoved(50) > 5);
}

TEST(rivals_blow_up_one_by_one_and_sooner_on_easy) {
    int last[2] = {0};
    for (difficulty_t level = DIFFICULTY_EASY; level <= DIFFICULTY_NORMAL; level++) {
        game_options_t options = options_for(MODE_SURVIVAL, 1);
        options.difficulty = level;
        race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
        race_fixture_play_until(racing, PHASE_RESULTS);
        const racer_t *racers = racing->race->play.racers;
        assert_int_equal(racers[0].place, 1);
        assert_true(racers[1].ended_at > racers[GAME_MAX_BUSES - 1].ended_at + 20 * RACE_SECOND);
        last[level] = racers[1].ended_at;
    }
    assert_true(last[DIFFICULTY_EASY] + 15 * RACE_SECOND < last[DIFFICULTY_NORMAL]);
}

TEST(no_hump_slows_a_bus_that_must_not_slow_down) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game_options_t options = race_fixture_options(race_fixture_track("harbour-wall"));
        options.mode = mode;
        const race_t *race = race_fixture_start(options, (game_host_t){0}, BOT_IDLE)->race;
        assert_int_equal(race_layout(race)->hump_count == 0, mode == MODE_SURVIVAL);
    }
}

static float stopping_distance(int model, int load, float speed) {
    race_fixture_t *racing =
        race_fixture_start_clear(options_for(MODE_RUSH, 1), (game_host_t){0}, 1);
    racing->race->play.entrants[0].model = model;
    racer_t *racer = race_fixture_place(racing, 0, -45, speed);
    racer->riders[0] = load;
    while (racer_speed(racer) >= RUSH_HALT_SPEED) {
        race_fixture_hold(racing, (controls_t){.y = CONTROLS_STICK_MAX}, 1);
    }
    return racer->progress.distance + 45;
}

TEST(a_full_bus_is_heavier_and_the_two_brakes_differ) {
    assert_true(stopping_distance(FLEET_CITY, RUSH_SEATS, 9) >
                1.25f * stopping_distance(FLEET_CITY, 0, 9));
    assert_true(stopping_distance(FLEET_COACH, 0, 10) < stopping_distance(FLEET_CITY, 0, 10));
    assert_true(stopping_distance(FLEET_COACH, 0, 4) > stopping_distance(FLEET_CITY, 0, 4));
    race_fixture_t *racing =
        race_fixture_start(options_for(MODE_RUSH, 1), (game_host_t){0}, BOT_IDLE);
    racing->race->play.racers[0].riders[1] = RUSH_SEATS;
    assert_true(driving_mass(racing->race, 0) > 2);
}

TEST(whoever_falls_off_the_screen_is_out_until_the_next_bout) {
    game_options_t options = options_for(MODE_KNOCKOUT, 3);
    options.buses = 2;
    race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 2);
    const play_t *play = &racing->race->play;
    while (play->racers[1].fate == FATE_RACING) {
        assert_true(knockout_peril(racing->race, 0) < 1);
        race_fixture_hold(racing, go, 1);
    }
    assert_near(knockout_peril(racing->race, 1), 1, 0.05);
    assert_true(status_of(racing).playing[1] && play->knockout.winner == 0);
    assert_true(status_of(racing).scores[0] == 100 && status_of(racing).scores[1] == 0);
    while (!play->held) {
        race_fixture_hold(racing, go, 1);
    }
    vec2_t waiting = play->racers[0].bus.body.position;
    race_fixture_hold(racing, go, KNOCKOUT_READY_TICKS - 1);
    assert_true(play->racers[1].fate == FATE_RACING &&
                vec2_distance(play->racers[0].bus.body.position, waiting) == 0);
}

TEST(those_with_fewest_points_start_the_next_bout_in_front) {
    race_fixture_t *racing =
        race_fixture_start(options_for(MODE_KNOCKOUT, 15), (game_host_t){0}, BOT_LATE);
    const play_t *play = &racing->race->play;
    while (play->knockout.bout == 0) {
        race_fixture_play(racing, 1);
    }
    int nodes[SEAT_COUNT] = {0}; // by points, which after one bout are 0 to 3
    for (int i = 0; i < SEAT_COUNT; i++) {
        nodes[play->racers[i].points] = play->racers[i].progress.node;
    }
    assert_true(nodes[0] == nodes[1] && nodes[1] > nodes[2] && nodes[2] == nodes[3]);
}

TEST(party_rounds_are_short_have_no_menus_and_place_every_player) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game_options_t options = options_for(mode, 15);
        options.party = true;
        options.skip_menus = false;
        if (!race_mode_menu[mode].party) {
            continue;
        }
        race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_LATE);
        assert_int_equal(racing->race->play.phase, PHASE_COUNTDOWN);
        float lift = 0;
        while (!status_of(racing).finished) {
            race_fixture_play(racing, 10);
            lift = float_max(lift, racing->events.sound.lift);
        }
        int places = 0;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            places |= 1 << status_of(racing).places[seat];
        }
        assert_true(places & 2 && !(places & 1) && __builtin_popcount((unsigned)places) >= 3);
        assert_true(racing->race->play.ticks < 65 * RACE_SECOND && lift == 1);
    }
}

TEST(in_every_mode_one_who_drives_is_placed_above_those_who_do_not_and_they_tie) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game_options_t options = options_for(mode, 7);
        options.laps = 1;
        options.buses = 3;
        race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_IDLE);
        racing->bots[1].skill = BOT_GOOD;
        race_fixture_play_until(racing, PHASE_OVER);
        game_status_t status = status_of(racing);
        assert_true(status.places[1] == 1 && status.places[0] == 2 && status.places[2] == 2);
    }
}

TEST(the_music_lifts_for_the_last_lap_only) {
    game_options_t options = options_for(MODE_TRIAL, 1);
    options.laps = 2;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    while (racing->race->play.racers[0].timing.laps == 0) {
        assert_true(racing->events.sound.lift == 0);
        race_fixture_play(racing, 1);
    }
    assert_true(racing->events.sound.lift == 1);
}

TEST(the_four_cups_hold_each_built_in_track_once) {
    const game_mode_t *cup = &race_mode_menu[MODE_CUP];
    assert_int_equal(cup->series_count * GAME_MAX_TRACKS, RACE_FIXTURE_SHIPPED_TRACKS);
    for (int i = 0; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        assert_ptr_equal(
            race_fixture_track(cup->series[i / GAME_MAX_TRACKS].tracks[i % GAME_MAX_TRACKS]),
            race_fixture_shipped_track(i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passengers_board_only_a_bus_that_pulls_up_and_pay_at_their_own_stop),
        cmocka_unit_test(passengers_tip_more_for_a_quick_ride_and_for_a_smooth_one),
        cmocka_unit_test(no_bus_can_be_shoved_away_from_its_stop),
        cmocka_unit_test(rivals_blow_up_one_by_one_and_sooner_on_easy),
        cmocka_unit_test(no_hump_slows_a_bus_that_must_not_slow_down),
        cmocka_unit_test(a_full_bus_is_heavier_and_the_two_brakes_differ),
        cmocka_unit_test(whoever_falls_off_the_screen_is_out_until_the_next_bout),
        cmocka_unit_test(those_with_fewest_points_start_the_next_bout_in_front),
        cmocka_unit_test(party_rounds_are_short_have_no_menus_and_place_every_player),
        cmocka_unit_test(
            in_every_mode_one_who_drives_is_placed_above_those_who_do_not_and_they_tie),
        cmocka_unit_test(the_music_lifts_for_the_last_lap_only),
        cmocka_unit_test(the_four_cups_hold_each_built_in_track_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
