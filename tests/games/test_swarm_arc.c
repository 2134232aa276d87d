// The course of a game of Swarm: kinds of tracker, bosses, weapons, snares, the ending, and the
// modes with a clock.
#include "base/count.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"
#include "tests/support/check.h"
#include "tests/support/kernels.h"
#include "tests/support/swarm_match.h"

enum { PUSH = CONTROLS_STICK_MAX, FLOCK = 600, SECOND = GAME_TICKS_PER_SECOND };

static swarm_match_t match;
static swarm_t *game;
static swarm_ship_t *ship;

static void start(game_options_t options, bot_skill_t skill, kernel_t kernel) {
    swarm_match_end(&match);
    match = swarm_match_start(options, skill, (game_host_t){.kernel = kernel});
    game = match.state;
    ship = &game->world.ships[0];
}

static void begin(int wave) {
    start(swarm_match_options(1, 1, FLOCK), BOT_IDLE, kernel_best());
    swarm_wave_begin(game, wave);
}

static void hold(controls_t controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        swarm_match_press(&match, (controls_t[SEAT_COUNT]){controls});
    }
}

// The ship faces right from the middle of a field with no holes. A cloud flies at it from the
// right, with nothing to stop it.
static void chase_in_the_open(int wave, int ticks) {
    begin(wave);
    memset(game->world.holes, 0, sizeof game->world.holes);
    memset(game->world.blasts, 0, sizeof game->world.blasts);
    ship->body = (body_t){{0, 0}};
    ship->aim = 0;
    for (int i = 0; i < 200; i++) {
        swarm_tracker_add(game, vec2(400, (float)(i % 20 - 10)), vec2(-1, 0));
    }
    for (int tick = 0; tick < ticks; tick++) {
        game->world.wave.ticks = SWARM_WARNING_TICKS + tick;
        flock_forces_t forces = swarm_kind_forces(game);
        flock_step(&game->flock, &forces);
    }
}

// How many are that far to one side of the line that they began on.
static int count_aside(float side) {
    int count = 0;
    for (int i = 0; i < game->flock.count; i++) {
        count += game->flock.y[i] / side > 1;
    }
    return count;
}

TEST(flankers_and_dodgers_part_to_both_sides_where_chasers_come_straight) {
    chase_in_the_open(1, 60);
    assert_int_equal(count_aside(50) + count_aside(-50), 0);
    static const int waves[] = {2, 7};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        chase_in_the_open(waves[i], 60);
        assert_in_range(count_aside(50), 60, 140);
        assert_in_range(count_aside(-50), 60, 140);
    }
}

TEST(ringers_circle_at_a_distance_and_then_close_in) {
    chase_in_the_open(4, 145);
    assert_int_equal(flock_count_near(&game->flock, vec2(0, 0), 90), 0);
    assert_int_equal(flock_count_near(&game->flock, vec2(0, 0), 190), 200);
    chase_in_the_open(4, 200);
    assert_true(flock_count_near(&game->flock, vec2(0, 0), 90) > 150);
}

TEST(creepers_keep_away_from_a_ship_that_faces_them) {
    chase_in_the_open(12, 90);
    assert_int_equal(flock_count_near(&game->flock, vec2(0, 0), 200), 0);
}

TEST(a_splitter_that_is_shot_becomes_two) {
    begin(8);
    ship->body = (body_t){{60, 40}};
    ship->heading = 0;
    flock_add(&game->flock, (flock_member_t){{140, 40}, {-1, 0}, 0.1f});
    hold((controls_t){.buttons = BUTTON_A}, 1);
    hold((controls_t){0}, 8);
    assert_int_equal(game->flock.count, 2);
    assert_true(game->flock.heading_y[0] * game->flock.heading_y[1] < 0);
}

TEST(a_wave_waits_to_be_beaten_and_then_ends_at_once) {
    begin(1);
    game->world.wave.ticks = 100 * SECOND;
    hold((controls_t){0}, 20);
    assert_true(swarm_fighting(game) && game->world.wave.number == 1);
    game->world.wave.ticks = SWARM_WARNING_TICKS + 1;
    game->world.wave.reserve = game->flock.count = 0;
    hold((controls_t){0}, 1);
    assert_int_equal(game->arc.stage, STAGE_BEATEN);
}

TEST(the_stick_picks_a_weapon_in_two_seconds_and_down_or_nothing_keeps_the_old_one) {
    static const controls_t pushes[] = {{.x = -PUSH}, {.y = -PUSH}, {.x = PUSH}, {.y = PUSH}, {0}};
    for (int i = 0; i < COUNT_OF(pushes); i++) {
        begin(2);
        game->arc.pilots[0].weapon = WEAPON_MINES;
        swarm_stage_enter(game, STAGE_BEATEN);
        // The way that it was flying is no choice.
        hold((controls_t){.x = PUSH}, SWARM_BEATEN_TICKS);
        assert_int_equal(game->arc.offers[1], WEAPON_SAW);
        int want = i < SWARM_OFFERS ? game->arc.offers[i] : WEAPON_MINES;
        hold(pushes[i], 3);
        hold((controls_t){0}, 2 * SECOND - 3);
        assert_int_equal(game->arc.pilots[0].weapon, want);
        assert_true(swarm_fighting(game) && game->world.wave.number == 3);
    }
}

TEST(every_weapon_destroys_trackers_and_no_two_alike) {
    uint64_t hashes[WEAPON_COUNT];
    for (int weapon = WEAPON_BLASTER; weapon < WEAPON_COUNT; weapon++) {
        begin(1);
        game->arc.pilots[0].weapon = weapon;
        swarm_trackers_scatter(game, FLOCK);
        ship->drone_wait = 1000;
        memset(game->world.blasts, 0, sizeof game->world.blasts);
        hold((controls_t){.buttons = BUTTON_A}, 90);
        assert_true(ship->score > 0);
        hashes[weapon] = flock_hash(0, &game->flock);
        for (int other = WEAPON_BLASTER; other < weapon; other++) {
            assert_int_not_equal(hashes[other], hashes[weapon]);
        }
    }
}

TEST(a_boss_is_flock_in_which_a_cut_stays_open) {
    begin(15);
    ship->phase = SHIP_ABSENT;
    hold((controls_t){0}, SWARM_WARNING_TICKS + 20);
    assert_int_equal(game->body.count, FLOCK * 3 / 4);
    assert_true(match.events.sound.lift > 0.5f);
    vec2_t wheel = game->arc.boss.bones[1].origin;
    assert_true(flock_count_near(&game->body, wheel, 30) > 10);
    flock_forces_t forces = {.bones = game->arc.boss.bones, .mirror = 1};
    flock_hits_step(game->hits, &game->body, &forces, &(flock_trap_t){wheel, wheel, 38}, 1);
    hold((controls_t){0}, 60);
    assert_true(game->arc.boss.bones[1].origin.x > wheel.x + 50);
    assert_int_equal(flock_count_near(&game->body, game->arc.boss.bones[1].origin, 22), 0);
}

static void play_until(swarm_stage_t stage) {
    for (int tick = 0; tick < 60 * SECOND && game->arc.stage != (int32_t)stage; tick++) {
        ship->shield = 1;
        swarm_match_play(&match, 1);
    }
    assert_int_equal(game->arc.stage, stage);
}

TEST(shots_beat_the_last_boss_and_endless_play_follows_the_ending) {
    start(swarm_match_options(1, 1, FLOCK), BOT_CLUMSY, kernel_best());
    swarm_wave_begin(game, 15);
    ship->power = SWARM_MAX_POWER;
    play_until(STAGE_BEATEN);
    assert_true(game->arc.boss.phase == SWARM_BOSS_PHASES - 1 && !game->arc.won);
    play_until(STAGE_VICTORY);
    play_until(STAGE_FIGHT);
    assert_true(game->arc.won && game->world.wave.number == 16 && game->body.count == 0);
    assert_near(match.events.sound.lift, 0, 0);
}

TEST(each_ship_left_at_the_ending_is_worth_points) {
    begin(15);
    ship->lives = 2;
    ship->multiplier = 3;
    game->events = &match.events;
    swarm_stage_enter(game, STAGE_VICTORY);
    assert_int_equal(ship->score, 2 * 3 * 20000);
}

TEST(every_kernel_plays_every_wave_to_the_same_bits) {
    game_options_t options = swarm_match_options(3, 3, 203);
    options.hold_flock = true;
    for (int wave = 2; wave <= 15; wave++) {
        uint64_t want = 0;
        EACH_KERNEL(kernel) {
            start(options, BOT_IDLE, kernel);
            swarm_wave_begin(game, wave);
            for (int tick = 0; tick < 170; tick++) {
                hold((controls_t){.x = PUSH, .buttons = tick % 80 == 79 ? BUTTON_B : BUTTON_A}, 1);
                assert_int_equal(match.game->status(game).trackers, options.trackers);
            }
            want = want ? want : match.game->hash(game);
            assert_int_equal(match.game->hash(game), want);
        }
    }
}

TEST(a_snare_catches_a_wedged_stick_and_misses_one_that_then_turns) {
    for (int turns = 0; turns <= 1; turns++) {
        begin(1);
        game->world.wave.ticks = -100000;
        game->world.holes[0] = (swarm_hole_t){{1e6f, 1e6f}, {1e6f, 1e6f}};
        for (int tick = 0; tick < 10 * SECOND && game->arc.pilots[0].snare_ticks == 0; tick++) {
            hold((controls_t){.x = PUSH, .y = PUSH}, 1);
        }
        assert_in_range(game->world.tick, 8 * SECOND, 9 * SECOND);
        // A third of a second goes by before anyone can react.
        hold((controls_t){.x = PUSH, .y = PUSH}, 20);
        hold((controls_t){.x = turns ? -PUSH : PUSH, .y = turns ? -PUSH : PUSH}, SECOND);
        assert_int_equal(ship->shield < 0.75f, !turns);
    }
}

// Nothing else can harm the ship.
static void empty_the_field(void) {
    game->world.wave.ticks = SWARM_WARNING_TICKS + 1;
    game->world.wave.reserve = game->world.wave.total;
    game->flock.count = 0;
    memset(game->world.rocks, 0, sizeof game->world.rocks);
    memset(game->world.cells, 0, sizeof game->world.cells);
    for (int i = 0; i < SWARM_HOLES; i++) {
        game->world.holes[i] = (swarm_hole_t){{1e6f, 1e6f}, {1e6f, 1e6f}};
    }
}

static void hold_alone(controls_t controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        empty_the_field();
        hold(controls, 1);
    }
}

static void hold_until_snared(controls_t controls) {
    for (int tick = 0; tick < 10 * SECOND && game->arc.pilots[0].snare_ticks == 0; tick++) {
        hold_alone(controls, 1);
    }
    assert_int_equal(game->arc.pilots[0].snare_ticks, SWARM_SNARE_TICKS);
}

TEST(in_storm_one_snare_follows_another_and_two_wreck_a_ship_even_if_it_is_bumped) {
    game_options_t options = swarm_match_options(1, 1, FLOCK);
    options.mode = SWARM_MODE_STORM;
    start(options, BOT_IDLE, kernel_best());
    hold_until_snared((controls_t){.x = PUSH});
    ship->body.position.y = game->field.y - ship->body.position.y > 200 ? game->field.y - 9 : 9;
    hold_alone((controls_t){.x = PUSH}, 2 * SWARM_SNARE_TICKS + SECOND / 2);
    assert_int_equal(ship->lives, SWARM_LIVES - 1);
}

TEST(a_stick_that_rests_between_waves_is_not_snared) {
    begin(1);
    game->arc.pilots[0].snare_wait = 0;
    swarm_stage_enter(game, STAGE_BEATEN);
    for (int tick = 0; tick < 8 * SECOND; tick++) {
        hold((controls_t){0}, 1);
        assert_int_equal(game->arc.pilots[0].snare_ticks, 0);
    }
    hold_until_snared((controls_t){0});
}

TEST(a_latecomer_has_as_long_to_find_the_stick_as_anyone) {
    begin(1);
    game->world.tick = 100 * SECOND;
    swarm_ship_join(game, 0);
    hold_until_snared((controls_t){.x = PUSH});
    assert_in_range(game->world.tick, 108 * SECOND, 109 * SECOND);
}

TEST(a_boss_that_is_never_shot_fades_away_within_a_minute) {
    begin(5);
    ship->phase = SHIP_WRECKED;
    while (swarm_fighting(game) && game->world.tick < 60 * SECOND) {
        assert_true(game->world.tick > 40 * SECOND || swarm_boss_health(game) > 0.99f);
        ship->phase_ticks = 0;
        hold((controls_t){0}, 1);
    }
    assert_int_equal(game->arc.stage, STAGE_BEATEN);
}

TEST(no_bomb_is_wasted_before_a_wave_arrives) {
    begin(1);
    int bombs = ship->bombs;
    for (int tick = 0; tick < SWARM_WARNING_TICKS + 4; tick++) {
        assert_true(tick > SWARM_WARNING_TICKS || ship->bombs == bombs);
        hold((controls_t){.buttons = tick % 2 ? BUTTON_B : 0}, 1);
    }
    assert_int_equal(ship->bombs, bombs - 1);
}

TEST(a_large_flock_bites_as_hard_as_a_small_one_and_as_unevenly) {
    enum { TICKS = 400 };
    int bitten[2] = {0};
    float harm[2] = {0};
    for (int large = 0; large <= 1; large++) {
        begin(1);
        game->world.wave.size = large ? 100000 : 1000;
        for (int tick = 0; tick < TICKS; tick++) {
            empty_the_field();
            ship->safe_ticks = 0;
            for (int i = 0; i < (large ? 50 : tick % 2); i++) {
                flock_add(&game->flock, (flock_member_t){ship->body.position, {1, 0}, 1});
            }
            ship->wound = 0;
            game->events = &match.events;
            swarm_trackers_tick(game);
            bitten[large] += ship->wound > 0;
            harm[large] += ship->wound;
        }
    }
    assert_near(harm[1] / harm[0], 1, 0.15);
    assert_in_range(bitten[1], bitten[0] / 2, bitten[0]);
}

static game_options_t shepherd(int players) {
    game_options_t options = swarm_match_options(1, players, 100);
    options.mode = SWARM_MODE_SHEPHERD;
    return options;
}

TEST(a_shepherd_has_no_guns_and_earns_most_by_whistling_near_a_hole) {
    int scores[2];
    for (int whistles = 0; whistles <= 1; whistles++) {
        start(shepherd(1), BOT_IDLE, kernel_best());
        game->world.holes[0].size = 1;
        vec2_t hole = game->world.holes[0].position;
        ship->body = (body_t){vec2_add(hole, vec2(0, 120))};
        for (int i = 0; i < 10; i++) {
            flock_add(&game->flock, (flock_member_t){hole, {1, 0}, 1});
        }
        hold((controls_t){.aim_x = PUSH, .buttons = whistles ? BUTTON_A : 0}, 2);
        assert_int_equal(ship->shots[0].life, 0);
        scores[whistles] = ship->score;
    }
    assert_near(scores[0], 200, 1);
    assert_near(scores[1], 1000, 1);
}

TEST(shepherds_who_whistle_at_one_hole_share_its_points) {
    start(shepherd(2), BOT_IDLE, kernel_best());
    game->world.holes[0].size = 1;
    vec2_t hole = game->world.holes[0].position;
    ship[0].body = (body_t){vec2_add(hole, vec2(0, 120))};
    ship[1].body = (body_t){vec2_add(hole, vec2(0, -120))};
    for (int i = 0; i < 10; i++) {
        flock_add(&game->flock, (flock_member_t){hole, {1, 0}, 1});
    }
    swarm_match_press(&match,
                      (controls_t[SEAT_COUNT]){{.buttons = BUTTON_A}, {.buttons = BUTTON_A}});
    assert_near(ship[0].score, 500, 1);
    assert_near(ship[1].score, 500, 1);
}

TEST(a_snare_catches_a_whistling_ship_and_its_whistle_is_ignored_meanwhile) {
    const controls_t wedged = {.x = PUSH, .buttons = BUTTON_A};
    start(shepherd(1), BOT_IDLE, kernel_best());
    game->world.wave.size = 0;
    hold_until_snared(wedged);
    game->world.holes[0].position = ship->body.position;
    assert_int_equal(swarm_hole_whistlers(game, 0), 0);
    hold_alone(wedged, SWARM_SNARE_TICKS + SECOND / 2);
    assert_true(ship->shield < 0.75f);
}

TEST(a_game_with_a_clock_lasts_just_that_long_and_places_its_players) {
    for (int party = 0; party <= 1; party++) {
        game_options_t options = shepherd(3);
        options.party = party;
        options.mode = party ? SWARM_MODE_STORM : options.mode;
        start(options, BOT_IDLE, kernel_best());
        assert_int_equal(game->arc.boss.size > 0, party);
        while (game->world.ending_ticks == 0) {
            assert_int_not_equal(game->arc.stage, STAGE_CHOICE);
            swarm_match_play(&match, 1);
        }
        assert_int_equal(game->world.tick, (party ? SWARM_PARTY_SECONDS : 180) * SECOND);
        game->world.ships[0].score = 5;
        game->world.ships[1].score = game->world.ships[2].score = 9;
        swarm_match_play(&match, SWARM_ENDING_TICKS);
        game_status_t status = match.game->status(game);
        assert_true(status.finished && status.scores[0] == 5);
        assert_memory_equal(status.places, ((int[]){3, 1, 1, 0}), sizeof status.places);
    }
}

TEST(ships_that_meet_push_each_other_aside) {
    start(swarm_match_options(1, 2, FLOCK), BOT_IDLE, kernel_best());
    ship[0].body = ship[1].body = (body_t){{100, 100}};
    hold((controls_t){0}, 10);
    assert_true(vec2_distance(ship[0].body.position, ship[1].body.position) > 40);
}

TEST(no_ship_touches_the_scores_and_the_field_fills_what_they_leave) {
    static const canvas_t sizes[] = {{0, 960, 540}, {0, 540, 960}, {0, 320, 240}, {0, 200, 200}};
    static uint32_t strip[CANVAS_MAX_SIDE * 4 * SWARM_STRIP_ROW];
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        game_options_t options = swarm_match_options(1, SEAT_COUNT, 0);
        options.shape = sizes[i].width * 1000 / sizes[i].height;
        start(options, BOT_IDLE, kernel_best());
        swarm_match_draw(&match, (game_frame_t){sizes[i]});
        int rows = swarm_hud_height(&match.canvas), width = sizes[i].width;
        size_t bytes = sizeof *strip * (size_t)(rows * width);
        memcpy(strip, match.canvas.pixels, bytes);
        uint32_t below = canvas_row(&match.canvas, rows + 5)[width / 8];
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            ship[seat].body.position = vec2(game->field.x * (0.125f + 0.25f * (float)seat), 0);
        }
        swarm_match_draw(&match, (game_frame_t){sizes[i]});
        assert_memory_equal(strip, match.canvas.pixels, bytes);
        assert_int_not_equal(canvas_row(&match.canvas, rows + 5)[width / 8], below);
    }
}

TEST(the_highest_score_stays_in_its_own_part_of_the_strip) {
    enum { WIDTH = 320, SEAT_WIDTH = 68 };
    static uint32_t strip[SWARM_STRIP_ROW][WIDTH];
    static const int scores[] = {999999, 9999999, 10000000, 999999999};
    start(swarm_match_options(1, 1, 0), BOT_IDLE, kernel_best());
    swarm_match_draw(&match, (game_frame_t){{0, WIDTH, 240}});
    memcpy(strip, match.canvas.pixels, sizeof strip);
    for (int i = 0; i < COUNT_OF(scores); i++) {
        ship->score = scores[i];
        swarm_match_draw(&match, (game_frame_t){{0, WIDTH, 240}});
        assert_memory_not_equal(strip, match.canvas.pixels, sizeof strip);
        for (int row = 0; row < SWARM_STRIP_ROW; row++) {
            // The next seat's badge begins one pixel into its own part.
            assert_memory_equal(&strip[row][SEAT_WIDTH + 1],
                                canvas_row(&match.canvas, row) + SEAT_WIDTH + 1,
                                (WIDTH - SEAT_WIDTH - 1) * sizeof **strip);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flankers_and_dodgers_part_to_both_sides_where_chasers_come_straight),
        cmocka_unit_test(ringers_circle_at_a_distance_and_then_close_in),
        cmocka_unit_test(creepers_keep_away_from_a_ship_that_faces_them),
        cmocka_unit_test(a_splitter_that_is_shot_becomes_two),
        cmocka_unit_test(a_wave_waits_to_be_beaten_and_then_ends_at_once),
        cmocka_unit_test(
            the_stick_picks_a_weapon_in_two_seconds_and_down_or_nothing_keeps_the_old_one),
        cmocka_unit_test(every_weapon_destroys_trackers_and_no_two_alike),
        cmocka_unit_test(a_boss_is_flock_in_which_a_cut_stays_open),
        cmocka_unit_test(shots_beat_the_last_boss_and_endless_play_follows_the_ending),
        cmocka_unit_test(each_ship_left_at_the_ending_is_worth_points),
        cmocka_unit_test(every_kernel_plays_every_wave_to_the_same_bits),
        cmocka_unit_test(a_snare_catches_a_wedged_stick_and_misses_one_that_then_turns),
        cmocka_unit_test(
            in_storm_one_snare_follows_another_and_two_wreck_a_ship_even_if_it_is_bumped),
        cmocka_unit_test(a_stick_that_rests_between_waves_is_not_snared),
        cmocka_unit_test(a_latecomer_has_as_long_to_find_the_stick_as_anyone),
        cmocka_unit_test(a_boss_that_is_never_shot_fades_away_within_a_minute),
        cmocka_unit_test(no_bomb_is_wasted_before_a_wave_arrives),
        cmocka_unit_test(a_large_flock_bites_as_hard_as_a_small_one_and_as_unevenly),
        cmocka_unit_test(a_shepherd_has_no_guns_and_earns_most_by_whistling_near_a_hole),
        cmocka_unit_test(shepherds_who_whistle_at_one_hole_share_its_points),
        cmocka_unit_test(a_snare_catches_a_whistling_ship_and_its_whistle_is_ignored_meanwhile),
        cmocka_unit_test(a_game_with_a_clock_lasts_just_that_long_and_places_its_players),
        cmocka_unit_test(ships_that_meet_push_each_other_aside),
        cmocka_unit_test(no_ship_touches_the_scores_and_the_field_fills_what_they_leave),
        cmocka_unit_test(the_highest_score_stays_in_its_own_part_of_the_strip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
