// What Hop has had since rules 1, under those rules.
#include "base/count.h"
#include "physics/bounce.h"
#include "tests/support/check.h"
#include "tests/support/hop_match.h"

#include <math.h>

enum { WIDE = 1778, FULL = CONTROLS_STICK_MAX };
enum {
    SPRING_STAGE = 3,
    DRIFT_STAGE,
    HAT_STAGE,
    MUD_STAGE,
    WIND_STAGE,
    ROTTEN_STAGE,
    ICE_STAGE,
    PRICKLE_STAGE,
    CONKER_STAGE,
    MOON_STAGE
};

static const controls_t still = {0}, jump = {.buttons = BUTTON_A}, right = {.x = FULL};

// A stage in which the first frog is safe and touches no ball.
static hop_t *quiet_stage(int stage) {
    hop_t *game = hop_match_start(1, 1, stage, WIDE);
    game->world.ball_count = 1;
    game->world.balls[0].calm = 1 << 20;
    game->world.dawdling = -(1 << 20);
    return game;
}

static hop_legs_t *put_frog(hop_t *game, float x, float y) {
    game->world.frogs[0].legs = (hop_legs_t){{{x, y}}, HOP_IN_AIR, 1};
    return &game->world.frogs[0].legs;
}

static float jump_height(int stage, int held_ticks) {
    hop_t *game = quiet_stage(stage);
    float top = 0;
    for (int tick = 0; tick < 90; tick++) {
        hop_match_tick(game, tick < held_ticks ? jump : still);
        top = fmaxf(top, -game->world.frogs[0].legs.body.position.y);
    }
    return top;
}

static hop_ball_t *only_ball(hop_t *game, vec2_t at, int size, int coat) {
    game->world.ball_count = 0;
    hop_ball_add(&game->world, at, size, coat, 0);
    return game->world.balls;
}

static bool has_cue(game_events_t events, cue_kind_t kind) {
    for (int i = 0; i < events.sound.cue_count; i++) {
        if (events.sound.cues[i].kind == kind) {
            return true;
        }
    }
    return false;
}

TEST(a_longer_press_jumps_higher) {
    assert_near(jump_height(0, 1), 22, 4);
    assert_true(jump_height(0, 6) > 50 && jump_height(0, 6) < HOP_TIER);
    assert_near(jump_height(0, 40), 84, 0.1);
    assert_true(jump_height(MOON_STAGE, 60) > 2 * HOP_TIER);
}

static bool jumps_after_leaving_a_log(int ticks) {
    hop_t *game = quiet_stage(0);
    hop_legs_t *legs = put_frog(game, game->world.logs[0].home, -HOP_TIER);
    do {
        hop_match_tick(game, right);
    } while (legs->footing != HOP_IN_AIR);
    hop_match_hold(game, right, ticks);
    return has_cue(hop_match_tick(game, jump), CUE_JUMP);
}

TEST(a_late_or_early_press_is_forgiven) {
    assert_true(jumps_after_leaving_a_log(5));
    assert_false(jumps_after_leaving_a_log(7));
    hop_t *game = quiet_stage(0);
    hop_legs_t *legs = put_frog(game, game->world.width / 2, -3);
    hop_match_hold(game, jump, 12);
    assert_true(legs->body.position.y < -30);
}

TEST(logs_are_jumped_through_and_dropped_through) {
    hop_t *game = quiet_stage(0);
    hop_legs_t *legs = put_frog(game, game->world.logs[0].home, 0);
    hop_match_hold(game, jump, 60);
    assert_int_equal(legs->footing, 0);
    hop_match_hold(game, (controls_t){.x = FULL, .y = FULL}, 3);
    assert_int_equal(legs->footing, 0);
    hop_match_hold(game, (controls_t){.y = FULL}, 30);
    assert_int_equal(legs->footing, HOP_ON_GROUND);
}

TEST(balls_keep_their_height_for_an_hour_and_change_colour_at_each_bounce) {
    hop_t *game = quiet_stage(0);
    for (int size = 0; size < HOP_SIZES; size++) {
        hop_ball_t *ball = only_ball(game, vec2(100, 0), size, HOP_PLAIN);
        ball->body.velocity.x = 1.3f;
        float top = hop_ball_peak(ball);
        for (int tick = 0; tick < 3600 * 60; tick++) {
            colour_t colour = hop_effect_ball_colour(ball);
            int walls = hop_ball_step(ball, &game->world);
            assert_true((walls != 0) == (hop_effect_ball_colour(ball) != colour));
            top = fmaxf(top, -ball->body.position.y);
            if (ball->body.position.y > ball->before.y + 1 && top > 0) {
                assert_near(top, hop_ball_peak(ball), 0.1);
            }
            top = walls & BOUNCE_FLOOR ? 0 : top;
        }
    }
}

TEST(landing_splits_a_ball_and_its_side_hurts) {
    hop_t *game = quiet_stage(0);
    hop_frog_t *frog = game->world.frogs;
    only_ball(game, vec2(280, -60), HOP_MEDIUM, HOP_PLAIN);
    put_frog(game, 284, -77);
    assert_true(has_cue(hop_match_tick(game, still), CUE_POP));
    assert_int_equal(game->world.ball_count, 2);
    assert_int_equal(game->world.balls[0].size, HOP_SMALL);
    assert_true(game->world.balls[0].body.velocity.x * game->world.balls[1].body.velocity.x < 0);
    assert_true(frog->score > 0 && frog->lives == 3 && frog->legs.body.velocity.y < 0);

    only_ball(game, vec2(280, -20), HOP_MEDIUM, HOP_PLAIN);
    put_frog(game, 295, 0);
    game_events_t events = hop_match_tick(game, still);
    assert_true(has_cue(events, CUE_LIFE_LOST) && events.rumble[0] > 0 && frog->lives == 2);
    hop_match_hold(game, still, HOP_TUMBLE_TICKS + 100);
    assert_true(frog->phase == FROG_ALIVE && frog->lives == 2);
}

static int lives_after_a_knock(hop_t *game) {
    only_ball(game, vec2(280, -20), HOP_MEDIUM, HOP_PLAIN);
    put_frog(game, 295, 0);
    hop_match_tick(game, still);
    game->world.balls[0].calm = 1 << 20;
    return game->world.frogs[0].lives;
}

TEST(a_frog_that_has_just_come_back_is_safe_for_a_while) {
    hop_t *game = quiet_stage(0);
    assert_int_equal(lives_after_a_knock(game), 2);
    hop_match_hold(game, still, HOP_TUMBLE_TICKS + 100);
    assert_int_equal(lives_after_a_knock(game), 2);
    hop_match_hold(game, still, 100);
    assert_int_equal(lives_after_a_knock(game), 1);
}

TEST(a_frog_bounces_off_a_friends_head_and_neither_is_hurt) {
    hop_t *game = quiet_stage(0);
    hop_frog_join(game, 1);
    hop_frog_place(game, 1);
    const hop_frog_t *frogs = game->world.frogs;
    hop_legs_t *legs = put_frog(game, frogs[1].legs.body.position.x, -22);
    legs->body.velocity.y = 3;
    hop_match_tick(game, still);
    assert_true(legs->body.velocity.y < 0 && frogs[0].lives == 3 && frogs[1].lives == 3);
}

TEST(a_hat_takes_one_landing_and_spikes_take_none) {
    hop_t *game = quiet_stage(HAT_STAGE);
    hop_ball_t *ball = only_ball(game, vec2(200, -40), HOP_SMALL, HOP_HELMET);
    put_frog(game, 200, -50);
    hop_match_tick(game, still);
    assert_true(game->world.ball_count == 1 && ball->coat == HOP_PLAIN);
    only_ball(game, vec2(200, -40), HOP_SMALL, HOP_PRICKLY)->age = HOP_PRICKLE_CYCLE - 9;
    put_frog(game, 200, -50);
    hop_match_tick(game, still);
    assert_true(game->world.ball_count == 1 && game->world.frogs[0].lives == 2);
}

// The same two paths in a thousand small steps. Speeds go well beyond any in the game.
TEST(meetings_agree_with_brute_force_and_nothing_tunnels) {
    rng_t rng = rng_seed(1, 0);
    int touches = 0;
    for (int trial = 0; trial < 3000; trial++) {
        float v[6];
        for (int i = 0; i < COUNT_OF(v); i++) {
            v[i] = rng_range(&rng, -60, 60);
        }
        hop_legs_t legs = {{{0, 0}, {v[0] / 4, v[1] / 4}}};
        float radius = rng_range(&rng, 7, 38);
        double nearest = INFINITY;
        for (int step = 0; step <= 1000; step++) {
            double t = step / 1000.0;
            vec2_t frog = vec2_step(hop_legs_centre(&legs), legs.body.velocity, (float)t - 1);
            nearest = fmin(nearest, hypot(v[2] + (v[4] - v[2]) * t - frog.x,
                                          v[3] + (v[5] - v[3]) * t - frog.y));
        }
        double gap = nearest - radius - HOP_FROG_RADIUS;
        hop_meeting_t meeting = hop_legs_meet(&legs, vec2(v[2], v[3]), vec2(v[4], v[5]), radius);
        // Between these a landing counts, and a graze does not.
        assert_true(meeting == MEETING_NONE ? gap > -4.01 : gap < 3.01);
        touches += meeting != MEETING_NONE;
    }
    assert_in_range(touches, 1000, 2900);
}

TEST(the_fastest_fall_stops_on_a_log) {
    for (int height = 200; height < 900; height += 7) {
        hop_t *game = quiet_stage(0);
        hop_legs_t *legs = put_frog(game, game->world.logs[1].home, (float)-height);
        hop_match_hold(game, still, 120);
        assert_int_equal(legs->footing, 1);
    }
}

TEST(red_apples_gather_speed_green_ones_sink_and_both_are_caught) {
    hop_t *game = quiet_stage(0);
    hop_fruit_t *red = &game->world.fruit[0], *green = &game->world.fruit[1];
    float x = game->world.frogs[0].legs.body.position.x;
    *red = (hop_fruit_t){{{x, -200}}, FRUIT_RED, HOP_RIPEN_TICKS};
    *green = (hop_fruit_t){{{x, -200}}, FRUIT_GREEN, HOP_RIPEN_TICKS};
    hop_match_hold(game, still, 10);
    float red_speed = red->body.velocity.y, green_speed = green->body.velocity.y;
    hop_match_hold(game, still, 10);
    assert_near(red->body.velocity.y, 2 * red_speed, 1e-4);
    assert_near(green->body.velocity.y, green_speed, 0);
    hop_match_hold(game, still, 240);
    assert_int_equal(game->world.frogs[0].score, 400);
    *red = (hop_fruit_t){{{x, -60}}, FRUIT_CONKER, HOP_RIPEN_TICKS};
    hop_match_hold(game, still, 60);
    assert_int_equal(game->world.frogs[0].lives, 2);
}

TEST(the_tongue_takes_apples_and_turns_balls) {
    hop_t *game = quiet_stage(0);
    put_frog(game, 280, 0);
    game->world.fruit[0] = (hop_fruit_t){{{330, -40}}, FRUIT_GREEN};
    hop_match_tick(game, (controls_t){.buttons = BUTTON_B});
    assert_int_equal(game->world.frogs[0].score, 100);
    hop_match_hold(game, still, HOP_TONGUE_TICKS);
    hop_ball_t *ball = only_ball(game, vec2(340, -30), HOP_SMALL, HOP_PLAIN);
    ball->body.velocity.x = -1;
    hop_match_tick(game, (controls_t){.buttons = BUTTON_B});
    assert_near(ball->body.velocity.x, 1, 0);
}

static float run_from(int stage, float share, controls_t controls, int ticks) {
    hop_t *game = quiet_stage(stage);
    hop_legs_t *legs = put_frog(game, share * game->world.width, 0);
    hop_match_hold(game, controls, ticks);
    return legs->body.position.x - share * game->world.width;
}

TEST(mud_ice_wind_toadstools_and_odd_logs_each_change_the_going) {
    float firm = run_from(0, 0.2f, right, 20);
    assert_true(run_from(MUD_STAGE, 0.2f, right, 20) < firm / 2);
    assert_true(run_from(ICE_STAGE, 0.2f, right, 20) < firm / 2);
    assert_true(run_from(WIND_STAGE, 0.5f, still, 60) > 15);

    hop_t *game = quiet_stage(SPRING_STAGE);
    hop_legs_t *legs = put_frog(game, hop_spring_x(&game->world, 0), -20);
    hop_match_hold(game, still, 34);
    assert_true(legs->body.position.y < -2.5f * HOP_TIER);

    game = quiet_stage(DRIFT_STAGE);
    legs = put_frog(game, hop_log_x(&game->world, 2, game->world.tick), -2 * HOP_TIER);
    hop_match_hold(game, still, 200);
    assert_near(legs->body.position.x, hop_log_x(&game->world, 2, game->world.tick), 3);

    game = quiet_stage(ROTTEN_STAGE);
    legs = put_frog(game, game->world.logs[0].home, -HOP_TIER);
    hop_match_hold(game, still, HOP_CRUMBLE_TICKS + 30);
    assert_int_equal(legs->footing, HOP_ON_GROUND);
    hop_match_hold(game, still, HOP_REGROW_TICKS);
    assert_true(hop_log_holds(&game->world.logs[0]));
}

TEST(the_fly_trails_the_leader) {
    hop_t *game = hop_match_start(1, 3, 0, WIDE);
    game->world.balls[0].calm = 1000;
    put_frog(game, 60, 0);
    for (int leader = 0; leader < 2; leader++) {
        game->world.frogs[leader].score = 10 + leader;
        hop_match_hold(game, still, 30);
        assert_true(vec2_distance(game->world.fly, game->world.frogs[leader].legs.body.position) <
                    50);
    }
}

TEST(the_wasp_finds_a_frog_that_hides) {
    hop_t *game = quiet_stage(0);
    game->world.dawdling = 0;
    put_frog(game, game->world.logs[0].home, -HOP_TIER);
    hop_match_hold(game, still, 890);
    assert_int_equal(game->world.wasp.age, 0);
    assert_true(hop_match_play(game, games_bot(BOT_IDLE, 1, 0), 1) < 60 * 60);
    assert_int_equal(game->world.phase, STAGE_OVER);
}

// Besides its logs: a feature, a kind of wood, a coat or a size that no earlier stage had.
TEST(each_stage_adds_something_and_later_rounds_are_faster) {
    unsigned seen = 0;
    for (int number = 0; number < HOP_STAGES; number++) {
        const hop_stage_t *stage = &hop_stages[number];
        unsigned has = (unsigned)stage->features;
        for (int i = 0; i < HOP_STAGE_BALLS; i++) {
            has |= 1U << (8 + stage->balls[i].size) | 1U << (12 + stage->balls[i].coat);
        }
        for (int i = 0; i < HOP_STAGE_LOGS; i++) {
            has |= 1U << (16 + stage->logs[i].wood);
        }
        assert_true(has & ~seen);
        seen |= has;
    }
    float first = quiet_stage(0)->world.tempo;
    assert_true(quiet_stage(HOP_STAGES)->world.tempo > 1.3f * first);
}

TEST(every_third_stage_of_the_first_round_earns_a_life) {
    for (int stage = 0; stage < HOP_STAGES + 3; stage++) {
        hop_t *game = quiet_stage(stage);
        game->world.ball_count = 0;
        hop_match_tick(game, still);
        assert_int_equal(game->world.phase, STAGE_CLEAR);
        assert_int_equal(game->world.frogs[0].lives, stage < HOP_STAGES && stage % 3 == 2 ? 4 : 3);
    }
}

TEST(no_stage_can_outgrow_the_list_of_balls) {
    for (int trial = 0; trial < 9 * HOP_STAGES; trial++) {
        int rules = trial < HOP_STAGES ? 2 : 1,
            stage = trial < HOP_STAGES ? trial : trial - HOP_STAGES;
        const hop_world_t *world = &hop_match_start(rules, 15, stage, WIDE)->world;
        int most = 0;
        for (int i = 0; i < world->ball_count; i++) {
            most += 1 << world->balls[i].size;
        }
        assert_in_range(most, 1, HOP_MAX_BALLS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_longer_press_jumps_higher),
        cmocka_unit_test(a_late_or_early_press_is_forgiven),
        cmocka_unit_test(logs_are_jumped_through_and_dropped_through),
        cmocka_unit_test(balls_keep_their_height_for_an_hour_and_change_colour_at_each_bounce),
        cmocka_unit_test(landing_splits_a_ball_and_its_side_hurts),
        cmocka_unit_test(a_frog_that_has_just_come_back_is_safe_for_a_while),
        cmocka_unit_test(a_frog_bounces_off_a_friends_head_and_neither_is_hurt),
        cmocka_unit_test(a_hat_takes_one_landing_and_spikes_take_none),
        cmocka_unit_test(meetings_agree_with_brute_force_and_nothing_tunnels),
        cmocka_unit_test(the_fastest_fall_stops_on_a_log),
        cmocka_unit_test(red_apples_gather_speed_green_ones_sink_and_both_are_caught),
        cmocka_unit_test(the_tongue_takes_apples_and_turns_balls),
        cmocka_unit_test(mud_ice_wind_toadstools_and_odd_logs_each_change_the_going),
        cmocka_unit_test(the_fly_trails_the_leader),
        cmocka_unit_test(the_wasp_finds_a_frog_that_hides),
        cmocka_unit_test(each_stage_adds_something_and_later_rounds_are_faster),
        cmocka_unit_test(every_third_stage_of_the_first_round_earns_a_life),
        cmocka_unit_test(no_stage_can_outgrow_the_list_of_balls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
