// Laps, places, the first four modes and the order of things.
#include "games/race/rules/flow.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/rescue.h"
#include "games/race/rules/round.h"
#include "games/race/rules/survival.h"
#include "math/angle.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static game_options_t options_for(int mode, int laps) {
    game_options_t options = race_fixture_options(race_fixture_track("beach-road"));
    options.mode = mode;
    options.laps = laps;
    return options;
}

static race_fixture_t *start_alone(void) {
    return race_fixture_start_clear(options_for(MODE_RACE, 3), (game_host_t){0}, 1);
}

static game_status_t status_of(const race_fixture_t *racing) {
    return racing->game->status(racing->race);
}

// Slides the player's bus along the centre line, either way.
static void slide(race_fixture_t *racing, int from, int to) {
    for (int node = from; node != to; node += from < to ? 1 : -1) {
        racing->race->play.racers[0].bus.body =
            (body_t){waypoints_track_node(race_waypoints(racing->race), node)->centre};
        race_fixture_hold(racing, (controls_t){0}, 1);
    }
}

TEST(a_race_ends_with_all_six_placed_by_their_times) {
    race_fixture_t *racing =
        race_fixture_start(options_for(MODE_RACE, 1), (game_host_t){0}, BOT_GOOD);
    race_fixture_play_until(racing, PHASE_OVER);
    const racer_t *racers = racing->race->play.racers;
    int before = 0;
    for (int place = 1; place <= GAME_MAX_BUSES; place++) {
        const racer_t *racer = &racers[progress_racer_in(racing->race, place)];
        assert_int_equal(racer->fate, FATE_FINISHED);
        assert_true(racer->ended_at >= before);
        before = racer->ended_at;
    }
    assert_true(status_of(racing).finished && race_fixture_heard(racing, CUE_FANFARE));
    assert_int_equal(status_of(racing).scores[0], racers[0].timing.best_lap);
}

TEST(splits_are_compared_with_the_best_lap) {
    race_fixture_t *racing = start_alone();
    const timing_t *timing = &racing->race->play.racers[0].timing;
    int count = race_track(racing->race)->node_count;
    slide(racing, -8, count + 2);
    assert_int_equal(timing->laps, 1);
    assert_true(race_fixture_heard(racing, CUE_LAP) && !timing->split_compared);
    for (int sector = 0; sector < RACE_SECTORS; sector++) {
        assert_near(timing->best_splits[sector], (sector + 1.0) * count / RACE_SECTORS, 2);
    }
    race_fixture_hold(racing, (controls_t){0}, 30);
    slide(racing, count + 2, count + count / 2);
    assert_true(timing->split_compared);
    assert_near(timing->split_gap, 30, 1);
}

TEST(a_slower_lap_does_not_replace_the_best) {
    race_fixture_t *racing = start_alone();
    const timing_t *timing = &racing->race->play.racers[0].timing;
    int count = race_track(racing->race)->node_count;
    slide(racing, -8, count + 2);
    int first = timing->best_lap;
    race_fixture_hold(racing, (controls_t){0}, 30);
    slide(racing, count + 2, 2 * count + 2);
    assert_int_equal(timing->laps, 2);
    assert_int_equal(timing->best_lap, first);
    assert_int_equal(status_of(racing).laps[0].lap_ticks, first);
}

TEST(the_computers_laps_set_no_records) {
    race_fixture_t *racing =
        race_fixture_start(options_for(MODE_RACE, 3), (game_host_t){0}, BOT_GOOD);
    race_fixture_place(racing, 1, race_track(racing->race)->node_count - 20, 5);
    race_fixture_hold(racing, (controls_t){0}, 10 * RACE_SECOND);
    assert_true(racing->race->play.racers[1].timing.laps > 0);
    assert_int_equal(status_of(racing).laps[0].lap_ticks, 0);
}

TEST(a_ghost_turns_by_the_shorter_arc) {
    static const ghost_t ghost = {.count = 2, .points = {{.heading = 3}, {.heading = -3}}};
    ghost_point_t point;
    assert_true(laps_ghost_at(&ghost, GHOST_STRIDE / 2.0f, &point));
    assert_near(float_abs(point.heading), ANGLE_PI, 1e-3);
}

TEST(reversing_over_the_line_gains_nothing) {
    race_fixture_t *racing = start_alone();
    int count = race_track(racing->race)->node_count;
    for (int pass = 0; pass < 3; pass++) {
        slide(racing, -8, 8);
        slide(racing, 8, -8);
    }
    slide(racing, -8, -8 - count);
    slide(racing, -8 - count, 8 - count);
    assert_int_equal(racing->race->play.racers[0].timing.laps, 0);
    assert_true(racing->race->play.racers[0].progress.furthest <= 8);
}

TEST(a_short_cut_gains_nothing_and_the_bus_is_put_back) {
    const int count = race_fixture_track("beach-road")->node_count;
    for (int skipped = 50; skipped < count / 2; skipped += 50) {
        race_fixture_t *racing = start_alone();
        const racer_t *racer = &racing->race->play.racers[0];
        slide(racing, -8, 20);
        slide(racing, 20 + skipped, 21 + skipped);
        race_fixture_hold(racing, (controls_t){0}, 4 * RACE_SECOND);
        assert_int_equal(racing->incidents[INCIDENT_RESCUE][0], 1);
        assert_in_range(racer->progress.node, 19, 30);
        assert_int_equal(racer->timing.sectors, 1);
    }
}

TEST(a_bus_on_the_grass_is_carried_back_to_the_road) {
    race_fixture_t *racing = start_alone();
    racer_t *racer = race_fixture_place(racing, 0, 5, 0);
    racer->bus.body.position.y += race_track(racing->race)->nodes[5].half_width + 25;
    race_fixture_hold(racing, (controls_t){0}, RESCUE_LOST_TICKS - 1);
    assert_false(racer->rescue);
    race_fixture_hold(racing, (controls_t){0}, RESCUE_TICKS + 2);
    assert_int_equal(racer->input.wheels_on_grass, 0);
    assert_int_equal(racer->progress.node, 5);
    assert_true(racer->bus.body.velocity.x > 0 && racer->shielded);
}

TEST(the_wrong_way_is_noticed_and_the_bus_turned_round) {
    race_fixture_t *racing = start_alone();
    racer_t *racer = race_fixture_place(racing, 0, 20, 0);
    racer->bus.heading = ANGLE_PI;
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, RACE_SECOND);
    assert_true(racer->progress.wrong_way > PROGRESS_WRONG_WAY_TICKS);
    assert_true(race_fixture_heard(racing, CUE_WARNING));
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, RESCUE_WRONG_WAY_TICKS + 10);
    assert_true(racer->bus.body.velocity.x > 0 && racer->progress.node >= 20);
}

TEST(each_player_chooses_a_bus_and_a_way_to_steer) {
    game_options_t options = options_for(MODE_RACE, 1);
    options.skip_menus = false;
    options.seats = 1 << 1 | 1 << 3;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    const entrant_t *entrants = racing->race->play.entrants;
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, 5);
    assert_false(entrants[0].ready);
    race_fixture_hold(racing, (controls_t){.x = -CONTROLS_STICK_MAX}, 5);
    race_fixture_hold(racing, (controls_t){.y = CONTROLS_STICK_MAX}, 5);
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, 2 * RACE_SECOND);
    assert_true(race_fixture_heard(racing, CUE_MOVE) && race_fixture_heard(racing, CUE_CHOOSE));
    assert_int_equal(racing->race->play.phase, PHASE_CHOOSE);
    race_fixture_hold(racing, (controls_t){0}, FLOW_CHOOSE_TICKS - 2 * RACE_SECOND);
    assert_int_equal(racing->race->play.phase, PHASE_COUNTDOWN);
    assert_true(entrants[0].seat == 1 && entrants[0].model == FLEET_ROCKET);
    assert_true(entrants[0].steering == STEERING_POINT);
    assert_true(entrants[1].seat == 3 && entrants[1].model == FLEET_CITY);
}

TEST(a_rematch_keeps_the_bus_and_steering_and_an_unknown_choice_is_the_default) {
    game_options_t options = options_for(MODE_RACE, 1);
    options.seats = 3;
    options.choices[0] =
        flow_choice(&(entrant_t){.model = FLEET_DECKER, .steering = STEERING_POINT});
    options.choices[1] = GAME_MAX_CHOICE;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    const entrant_t *entrants = racing->race->play.entrants;
    assert_true(entrants[0].model == FLEET_DECKER && entrants[0].steering == STEERING_POINT);
    assert_true(entrants[1].model == FLEET_CITY && entrants[1].steering == STEERING_HELPED);
    assert_int_equal(status_of(racing).choices[0], options.choices[0]);
}

TEST(a_cup_is_three_tracks_and_adds_up_the_points) {
    static const int points[] = {0, 10, 7, 5, 3, 2, 1};
    game_options_t options = options_for(MODE_CUP, 1);
    options.tracks[1] = race_fixture_track("downtown");
    options.buses = 3;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    const play_t *play = &racing->race->play;
    int totals[3] = {0};
    for (int round = 0; round < 3; round++) {
        race_fixture_play_until(racing, PHASE_RACING);
        assert_ptr_equal(race_track(racing->race), options.tracks[round]);
        race_fixture_play_until(racing, PHASE_STANDINGS);
        for (int i = 0; i < 3; i++) {
            totals[i] += points[play->racers[i].place];
            assert_int_equal(play->entrants[i].points, totals[i]);
        }
        assert_true(status_of(racing).laps[round].lap_ticks > 0);
    }
    race_fixture_play_until(racing, PHASE_PODIUM);
    race_fixture_play_until(racing, PHASE_OVER);
    assert_int_equal(status_of(racing).scores[0] / 100, totals[0]);
}

TEST(a_time_trial_is_run_alone_and_its_ghost_retraces_the_lap) {
    static vec2_t path[60 * RACE_SECOND];
    game_options_t options = options_for(MODE_TRIAL, 1);
    options.trackers = 100;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    const racer_t *racer = &racing->race->play.racers[0];
    assert_true(racing->race->racer_count == 1 && status_of(racing).trackers == 0);
    while (racer->fate == FATE_RACING) {
        path[racing->race->play.clock - racer->timing.lap_start] = racer->bus.body.position;
        race_fixture_play(racing, 1);
    }
    const ghost_t *ghost = status_of(racing).laps[0].ghost;
    assert_non_null(ghost);
    assert_int_equal(ghost->lap_ticks, status_of(racing).scores[0]);
    for (int tick = 0; tick < ghost->lap_ticks - GHOST_STRIDE; tick++) {
        ghost_point_t point;
        assert_true(laps_ghost_at(ghost, (float)tick, &point));
        assert_true(vec2_distance(vec2(point.x, point.y), path[tick]) < 2);
    }

    static ghost_t record;
    racing->race->host.ghost = &record;
    record.lap_ticks = ghost->lap_ticks + 1;
    assert_ptr_equal(laps_rival(racing->race), ghost);
    record.lap_ticks = ghost->lap_ticks - 1;
    assert_ptr_equal(laps_rival(racing->race), &record);
}

TEST(slowing_down_burns_the_fuse_and_speed_grows_it_back) {
    race_fixture_t *racing =
        race_fixture_start_clear(options_for(MODE_SURVIVAL, 1), (game_host_t){0}, 1);
    const racer_t *racer = &racing->race->play.racers[0];
    race_fixture_play(racing, 30 * RACE_SECOND);
    assert_true(racer->timing.laps == 1 && racer->fate == FATE_RACING && racer->fuse == 1);
    float least = survival_least_speed(racing->race);
    race_fixture_hold(racing, (controls_t){.y = CONTROLS_STICK_MAX}, 2 * RACE_SECOND);
    float fuse = racer->fuse;
    assert_true(fuse < 1 && race_fixture_heard(racing, CUE_WARNING));
    race_fixture_play(racing, 10 * RACE_SECOND);
    assert_true(racer->fuse > fuse && survival_least_speed(racing->race) > least);
    race_fixture_hold(racing, (controls_t){.y = CONTROLS_STICK_MAX},
                      SURVIVAL_FUSE_TICKS + 3 * RACE_SECOND);
    assert_true(racer->fate == FATE_OUT && race_fixture_heard(racing, CUE_EXPLOSION));
    assert_int_equal(status_of(racing).scores[0], racer->ended_at);
}

TEST(every_mode_ends_with_no_score_when_nobody_plays) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game_options_t options = options_for(mode, 3);
        options.buses = 2;
        race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_IDLE);
        race_fixture_play(racing, ROUND_STALL_TICKS + 40 * RACE_SECOND);
        assert_true(status_of(racing).finished);
        assert_int_equal(status_of(racing).scores[0], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_ends_with_all_six_placed_by_their_times),
        cmocka_unit_test(splits_are_compared_with_the_best_lap),
        cmocka_unit_test(a_slower_lap_does_not_replace_the_best),
        cmocka_unit_test(the_computers_laps_set_no_records),
        cmocka_unit_test(a_ghost_turns_by_the_shorter_arc),
        cmocka_unit_test(reversing_over_the_line_gains_nothing),
        cmocka_unit_test(a_short_cut_gains_nothing_and_the_bus_is_put_back),
        cmocka_unit_test(a_bus_on_the_grass_is_carried_back_to_the_road),
        cmocka_unit_test(the_wrong_way_is_noticed_and_the_bus_turned_round),
        cmocka_unit_test(each_player_chooses_a_bus_and_a_way_to_steer),
        cmocka_unit_test(a_rematch_keeps_the_bus_and_steering_and_an_unknown_choice_is_the_default),
        cmocka_unit_test(a_cup_is_three_tracks_and_adds_up_the_points),
        cmocka_unit_test(a_time_trial_is_run_alone_and_its_ghost_retraces_the_lap),
        cmocka_unit_test(slowing_down_burns_the_fuse_and_speed_grows_it_back),
        cmocka_unit_test(every_mode_ends_with_no_score_when_nobody_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
