// Surfaces, each look's own rule, humps, roosts and short cuts.
#include "games/race/rules/hazards.h"
#include "games/race/rules/surfaces.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

static const controls_t rest = {0}, go = {.buttons = BUTTON_A};

static race_fixture_t *start_on(const char *track, int mode) {
    game_options_t options = race_fixture_options(race_fixture_track(track));
    options.mode = mode;
    options.trackers = 1;
    return race_fixture_start_clear(options, (game_host_t){0}, 1);
}

// One tick from the middle of the first patch of that surface, or from `aside` of it.
static vec2_t velocity_after(const char *track, surface_kind_t surface, float aside) {
    race_fixture_t *racing = start_on(track, MODE_RACE);
    const road_patch_t *patch = race_layout(racing->race)->patches;
    for (; patch->surface != surface; patch++) {
        assert_true(patch < race_layout(racing->race)->patches + LAYOUT_MAX_PATCHES - 1);
    }
    racer_t *racer = race_fixture_place(racing, 0, patch->node, 0);
    vec2_t middle = vec2_lerp(patch->from, patch->to, 0.5f);
    vec2_t inward = vec2_normalise(vec2_sub(racer->bus.body.position, middle));
    vec2_t facing = angle_direction(racer->bus.heading);
    racer->bus.body =
        (body_t){vec2_step(middle, inward, aside * patch->radius), vec2_rotate(vec2(6, 2), facing)};
    race_fixture_hold(racing, go, 2);
    return vec2(vec2_dot(facing, racer->bus.body.velocity),
                vec2_cross(facing, racer->bus.body.velocity));
}

TEST(mud_water_ice_and_strips_act_under_each_wheel) {
    float all = velocity_after("acorn-green", SURFACE_MUD, 0).x;
    float two = velocity_after("acorn-green", SURFACE_MUD, 0.95f).x;
    vec2_t road = velocity_after("acorn-green", SURFACE_MUD, 2);
    assert_true(all < road.x - 0.2f);
    assert_near(two, (all + road.x) / 2, 0.04);
    assert_true(velocity_after("downtown", SURFACE_WATER, 0).x < road.x - 0.1f);
    assert_true(velocity_after("elk-pass", SURFACE_ICE, 0).y > road.y + 0.1f);
    assert_true(velocity_after("elk-pass", SURFACE_BOOST, 0).x > road.x + 0.1f);
}

TEST(the_tide_comes_over_half_the_road_and_goes_out_again) {
    const race_layout_t *layout = race_layout(start_on("beach-road", MODE_RACE)->race);
    float nearest = 1e9f, furthest = 0;
    for (int clock = 0; clock < 12 * RACE_SECOND; clock += 10) {
        road_patch_t tide = surfaces_patch_at(layout, 0, clock);
        float dry = vec2_distance(vec2_lerp(tide.from, tide.to, 0.5f),
                                  race_layout_point(layout, tide.node, 0)) -
                    tide.radius;
        nearest = float_min(nearest, dry);
        furthest = float_max(furthest, dry);
    }
    assert_true(nearest < 0 && nearest > -45 && furthest > 45);
}

// Runs the bus at the first hazard, once that is on the road.
static const racer_t *run_into_hazard(race_fixture_t *racing, controls_t controls) {
    const hazard_t *hazard = &racing->race->play.hazards[0];
    while (track_edge_distance(race_track(racing->race), hazard->body.position) > -25) {
        race_fixture_hold(racing, rest, 1);
    }
    racer_t *racer = race_fixture_place(racing, 0, hazard->node, 8);
    racer->bus.body.position = vec2_step(hazard->body.position, racer->bus.body.velocity, -5);
    race_fixture_hold(racing, controls, 7);
    return racer;
}

TEST(sheep_and_traffic_slow_a_bus_but_a_horn_clears_the_sheep) {
    assert_true(racer_speed(run_into_hazard(start_on("downtown", MODE_RACE), go)) < 6.5f);
    assert_true(racer_speed(run_into_hazard(start_on("acorn-green", MODE_RACE), go)) < 6.5f);
    controls_t honk = {.buttons = BUTTON_A | BUTTON_B};
    assert_true(racer_speed(run_into_hazard(start_on("acorn-green", MODE_RACE), honk)) > 8);
}

TEST(a_dust_devil_spins_a_bus_and_a_crater_throws_it_up) {
    assert_true(float_abs(run_into_hazard(start_on("cactus-cross", MODE_RACE), go)->spin) > 0.2f);
    assert_true(racer_airborne(run_into_hazard(start_on("full-moon", MODE_RACE), go)));
}

static int ticks_aloft(int mode) {
    race_fixture_t *racing = start_on("full-moon", mode);
    const racer_t *racer =
        race_fixture_place(racing, 0, race_track(racing->race)->ramps[0].node - 1, 9);
    int ticks = 0;
    for (race_fixture_hold(racing, go, 5); racer_airborne(racer); ticks++) {
        race_fixture_hold(racing, go, 1);
    }
    return ticks;
}

TEST(jumps_last_longer_on_the_moon_but_not_in_a_time_trial) {
    assert_true(ticks_aloft(MODE_RACE) > 3 * ticks_aloft(MODE_TRIAL) / 2);
}

TEST(a_time_trial_on_the_first_tracks_is_driven_as_under_the_first_rules) {
    for (int i = 0; i < RACE_FIXTURE_FIRST_TRACKS; i++) {
        bus_t ends[2];
        for (int rules = 1; rules <= 2; rules++) {
            game_options_t options = race_fixture_options(race_fixture_shipped_track(i));
            options.mode = MODE_TRIAL;
            options.rules = rules;
            race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
            racing->race->play.entrants[0].steering = STEERING_CLASSIC;
            race_fixture_play(racing, 30 * RACE_SECOND);
            ends[rules - 1] = racing->race->play.racers[0].bus;
        }
        assert_memory_equal(&ends[0], &ends[1], sizeof ends[0]);
    }
}

TEST(every_built_in_track_has_its_looks_rule_and_the_new_ones_humps_and_a_short_cut) {
    for (int i = 0; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        game_options_t options = race_fixture_options(race_fixture_shipped_track(i));
        options.trackers = 1;
        const race_layout_t *layout =
            race_layout(race_fixture_start(options, (game_host_t){0}, BOT_IDLE)->race);
        assert_true(layout->hazard ? layout->site_count >= 2 : layout->patch_count >= 4);
        assert_true(layout->roost_count >= 1);
        assert_int_equal(layout->short_cut.exists, i >= RACE_FIXTURE_FIRST_TRACKS);
        assert_int_equal(layout->hump_count >= 3, i >= RACE_FIXTURE_FIRST_TRACKS);
    }
}

TEST(a_hump_stalls_only_a_bus_that_has_not_slowed) {
    for (int fast = 0; fast < 2; fast++) {
        race_fixture_t *racing = start_on("goose-lane", MODE_RACE);
        const racer_t *racer =
            race_fixture_place(racing, 0, race_layout(racing->race)->humps[0] - 1, fast ? 9 : 5);
        race_fixture_hold(racing, rest, 10);
        assert_int_equal(racer_airborne(racer) && racer->stall && racer_speed(racer) < 4, fast);
    }
}

TEST(every_bus_puts_up_every_roost_on_every_lap) {
    game_options_t options = race_fixture_options(race_fixture_track("elk-pass"));
    options.trackers = 1;
    options.laps = 2;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    race_fixture_play_until(racing, PHASE_OVER);
    for (int i = 0; i < GAME_MAX_BUSES; i++) {
        assert_true(racing->incidents[INCIDENT_FLUSH][i] >=
                    2 * race_layout(racing->race)->roost_count);
    }
}

TEST(a_short_cut_counts_as_the_road_that_it_passes_by) {
    for (int i = RACE_FIXTURE_FIRST_TRACKS; i < RACE_FIXTURE_SHIPPED_TRACKS; i++) {
        game_options_t options = race_fixture_options(race_fixture_shipped_track(i));
        options.mode = MODE_TRIAL;
        race_fixture_t *racing = race_fixture_start_clear(options, (game_host_t){0}, 1);
        const short_cut_t *cut = &race_layout(racing->race)->short_cut;
        racer_t *racer = race_fixture_place(racing, 0, cut->from, 0);
        racer->bus.heading = angle_of(cut->along);
        bool felt = false;
        while (short_cut_share(cut, racer->bus.body.position) < 1) {
            race_fixture_hold(racing, go, 1);
            felt |= racer->in_short_cut && racer->surface == (int)cut->surface;
            assert_true(!racer->rescue && !racer->input.wheels_on_grass);
        }
        assert_true(felt && !racer->in_short_cut);
        assert_near(racer->progress.node, cut->to, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mud_water_ice_and_strips_act_under_each_wheel),
        cmocka_unit_test(the_tide_comes_over_half_the_road_and_goes_out_again),
        cmocka_unit_test(sheep_and_traffic_slow_a_bus_but_a_horn_clears_the_sheep),
        cmocka_unit_test(a_dust_devil_spins_a_bus_and_a_crater_throws_it_up),
        cmocka_unit_test(jumps_last_longer_on_the_moon_but_not_in_a_time_trial),
        cmocka_unit_test(a_time_trial_on_the_first_tracks_is_driven_as_under_the_first_rules),
        cmocka_unit_test(
            every_built_in_track_has_its_looks_rule_and_the_new_ones_humps_and_a_short_cut),
        cmocka_unit_test(a_hump_stalls_only_a_bus_that_has_not_slowed),
        cmocka_unit_test(every_bus_puts_up_every_roost_on_every_lap),
        cmocka_unit_test(a_short_cut_counts_as_the_road_that_it_passes_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
