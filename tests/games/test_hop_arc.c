// What rules 2 add to Stages: the kind opening, the tongue, gifts, reviving and the King.
#include "tests/support/check.h"
#include "tests/support/hop_match.h"

enum { WIDE = 1778, SECOND = GAME_TICKS_PER_SECOND, APPLE_STAGE = 4 };

static const controls_t still = {0}, press_b = {.buttons = BUTTON_B}, jump = {.buttons = BUTTON_A};

// Past the safe start, with one ball that is out of the way and touches nobody, and no fruit.
static hop_t *quiet_stage(int seats) {
    hop_t *game = hop_match_start(2, seats, APPLE_STAGE, WIDE);
    hop_world_t *world = &game->world;
    world->tick += world->rules->safe_ticks;
    world->ball_count = world->log_count = 0;
    hop_ball_add(world, vec2(545, 0), HOP_SMALL, HOP_PLAIN, 0);
    world->balls[0].calm = 1 << 20;
    world->dawdling = -(1 << 20);
    world->fruit_grown = world->rules->fruit_per_stage;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->frogs[seat].shield = 0;
        world->frogs[seat].legs = (hop_legs_t){{{100 + 300 * (float)seat, 0}}, HOP_ON_GROUND, 1};
    }
    return game;
}

static hop_ball_t *add_ball(hop_t *game, float x, float y, int size, int coat) {
    hop_ball_add(&game->world, vec2(x, y), size, coat, 0);
    return &game->world.balls[game->world.ball_count - 1];
}

static void give(hop_t *game, int kind) {
    assert_true(hop_fruit_add(&game->world, vec2(100, -15), kind));
    hop_match_hold(game, still, HOP_RIPEN_TICKS + 1);
    assert_int_equal(game->world.fruit[0].kind, FRUIT_NONE);
}

TEST(the_first_balls_only_nudge_and_nothing_hurts_for_fifteen_seconds) {
    hop_t *game = hop_match_start(2, 15, 0, WIDE);
    hop_match_hold(game, still, 29 * SECOND);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_int_equal(game->world.frogs[seat].lives, 3);
    }
    game = hop_match_start(2, 1, APPLE_STAGE, WIDE);
    game->events = &(game_events_t){0};
    game->world.frogs[0].shield = 0;
    while (game->world.frogs[0].lives == 3) {
        hop_frog_hurt(game, 0);
        game->world.tick++;
    }
    assert_in_range(game->world.tick, 15 * SECOND, 17 * SECOND);
}

TEST(a_frog_caught_among_the_balls_as_a_stage_begins_has_time_to_get_clear) {
    hop_t *game = hop_match_start(2, 1, APPLE_STAGE, WIDE);
    game->world.tick += game->world.rules->safe_ticks;
    int ticks = 0;
    for (; game->world.frogs[0].lives == 3; ticks++) {
        vec2_t ball = game->world.balls[0].body.position;
        game->world.frogs[0].legs = (hop_legs_t){{{ball.x, ball.y + 25}}, HOP_IN_AIR, 1};
        hop_match_tick(game, still);
    }
    assert_in_range(ticks, SECOND / 2, SECOND);
}

TEST(the_tongue_swallows_a_small_ball_and_spits_it_through_others) {
    hop_t *game = quiet_stage(1);
    const hop_world_t *world = &game->world;
    add_ball(game, 160, -30, HOP_SMALL, HOP_PLAIN);
    hop_match_tick(game, press_b);
    assert_true(world->ball_count == 1 && world->extras[0].mouthful);
    assert_int_equal(world->frogs[0].score, 400);
    hop_match_hold(game, still, HOP_TONGUE_TICKS);
    game->world.frozen = 1000;
    add_ball(game, 200, -11, HOP_SMALL, HOP_PRICKLY)->age = HOP_PRICKLE_CYCLE - 1;
    add_ball(game, 280, -17, HOP_MEDIUM, HOP_PLAIN);
    hop_match_hold(game, press_b, 40);
    assert_int_equal(world->extras[0].mouthful, 0);
    assert_int_equal(world->frogs[0].score, 400 + 8 * 200 + 12 * 150);
    assert_int_equal(world->ball_count, 3);
}

TEST(the_tongue_pulls_off_a_hat_but_cannot_swallow_spikes_or_a_big_ball) {
    static const int kinds[][2] = {
        {HOP_SMALL, HOP_HELMET}, {HOP_SMALL, HOP_PRICKLY}, {HOP_MEDIUM, HOP_PLAIN}};
    for (int i = 0; i < 3; i++) {
        hop_t *game = quiet_stage(1);
        hop_ball_t *ball = add_ball(game, 160, -30, kinds[i][0], kinds[i][1]);
        ball->age = HOP_PRICKLE_CYCLE - 9;
        hop_match_tick(game, press_b);
        assert_true(game->world.ball_count == 2 && !game->world.extras[0].mouthful);
        assert_int_equal(ball->coat, i == 1 ? HOP_PRICKLY : HOP_PLAIN);
    }
}

TEST(a_tongue_that_catches_nothing_rests_for_a_second) {
    hop_t *game = quiet_stage(1);
    hop_match_tick(game, press_b);
    hop_match_hold(game, still, SECOND - 2);
    assert_false(hop_tongue_ready(&game->world, 0));
    hop_match_hold(game, still, 2);
    add_ball(game, 160, -30, HOP_MEDIUM, HOP_PLAIN);
    hop_match_tick(game, press_b);
    assert_true(game->world.frogs[0].tongue);
    hop_match_hold(game, still, HOP_TONGUE_TICKS);
    assert_true(hop_tongue_ready(&game->world, 0));
}

TEST(a_stages_extra_life_goes_only_to_the_frog_with_fewest) {
    hop_t *game = hop_match_start(2, 7, 2, WIDE);
    hop_frog_t *frogs = game->world.frogs;
    frogs[1].lives = 2;
    game->world.ball_count = 0;
    hop_match_tick(game, still);
    assert_true(frogs[0].lives == 3 && frogs[1].lives == 3 && frogs[2].lives == 3);
}

static int count_coats(int seats, int stage, int coat) {
    const hop_world_t *world = &hop_match_start(2, seats, stage, WIDE)->world;
    int count = 0;
    for (int i = 0; i < world->ball_count; i++) {
        count += world->balls[i].coat == coat;
    }
    return count;
}

TEST(friends_meet_more_hats_and_spikes_from_the_stages_that_introduce_them) {
    static const int coats[] = {HOP_HELMET, HOP_PRICKLY};
    for (int i = 0; i < 2; i++) {
        int stage = 0;
        for (; !count_coats(1, stage, coats[i]); stage++) {
            assert_int_equal(count_coats(15, stage, coats[i]), 0);
        }
        assert_true(count_coats(3, stage, coats[i]) > count_coats(1, stage, coats[i]));
    }
}

TEST(the_king_takes_three_more_hits_for_each_further_frog) {
    assert_int_equal(hop_match_start(2, 1, HOP_STAGES, WIDE)->world.king.health, 12);
    assert_int_equal(hop_match_start(2, 15, HOP_STAGES, WIDE)->world.king.health, 21);
}

TEST(each_gift_does_what_it_says) {
    hop_t *game = quiet_stage(1);
    const hop_frog_t *frog = game->world.frogs;
    give(game, FRUIT_HEART);
    assert_int_equal(frog->lives, 4);

    give(game, FRUIT_SNOWFLAKE);
    hop_ball_t *ball = add_ball(game, 112, -14, HOP_MEDIUM, HOP_PLAIN);
    hop_match_hold(game, still, 100);
    assert_true(frog->lives == 4 && ball->body.position.y == -14);

    game = quiet_stage(1);
    give(game, FRUIT_STAR);
    add_ball(game, 112, -12, HOP_SMALL, HOP_PLAIN);
    hop_match_tick(game, still);
    assert_true(frog->lives == 3 && game->world.ball_count == 1);
    hop_match_hold(game, still, hop_gift_ticks(FRUIT_STAR));
    add_ball(game, 112, -12, HOP_SMALL, HOP_PLAIN);
    hop_match_tick(game, still);
    assert_int_equal(frog->lives, 2);

    game = quiet_stage(1);
    give(game, FRUIT_PEPPER);
    add_ball(game, 260, -30, HOP_SMALL, HOP_PLAIN);
    game->world.frozen = 1000;
    hop_match_hold(game, press_b, 30);
    assert_int_equal(game->world.ball_count, 1);

    game = quiet_stage(1);
    give(game, FRUIT_FEATHER);
    float top = 0;
    for (int tick = 0; tick < 150; tick++) {
        hop_match_tick(game, tick % 21 < 20 ? jump : still);
        top = float_max(top, -frog->legs.body.position.y);
    }
    assert_near(top, 3 * 84, 6);
}

// The first frog has just begun to float, far from the second.
static hop_t *fallen(void) {
    hop_t *game = quiet_stage(3);
    game->world.frogs[0].lives = 1;
    add_ball(game, 112, -12, HOP_SMALL, HOP_PLAIN);
    hop_match_tick(game, still);
    game->world.ball_count = 1;
    hop_match_hold(game, still, HOP_TUMBLE_TICKS + 150);
    assert_int_equal(game->world.frogs[0].phase, FROG_BUBBLED);
    assert_true(games_find("hop")->status(game).playing[0]);
    return game;
}

TEST(a_friend_frees_a_fallen_frog_and_is_paid_twice_at_most) {
    hop_t *game = fallen();
    hop_frog_t *frogs = game->world.frogs;
    for (int rescue = 1; rescue <= 3; rescue++) {
        frogs[0].phase = FROG_BUBBLED;
        frogs[0].phase_ticks = HOP_BUBBLE_RISE_TICKS;
        frogs[1].legs.body = frogs[0].legs.body;
        hop_match_tick(game, still);
        assert_true(frogs[0].phase == FROG_ALIVE && frogs[0].lives == 1 && frogs[0].shield);
        assert_int_equal(frogs[1].score, 500 * int_min(rescue, 2));
    }
}

TEST(a_bubble_ends_by_wriggling_by_neglect_by_a_cleared_stage_or_with_the_last_friend) {
    hop_t *game = fallen();
    hop_frog_t *frogs = game->world.frogs;
    hop_match_hold(game, jump, HOP_BUBBLE_TICKS - 140);
    assert_int_equal(frogs[0].phase, FROG_ALIVE);

    hop_match_hold(fallen(), still, HOP_BUBBLE_TICKS - 140);
    assert_int_equal(frogs[0].phase, FROG_OUT);

    fallen()->world.ball_count = 0;
    hop_match_hold(game, still, 2);
    assert_int_equal(frogs[0].phase, FROG_ALIVE);

    fallen()->world.frogs[1].lives = 1;
    add_ball(game, 412, -12, HOP_SMALL, HOP_PLAIN);
    hop_match_hold(game, jump, HOP_TUMBLE_TICKS + 2);
    assert_int_equal(game->world.phase, STAGE_OVER);
}

// A frog that cannot be hurt is put on every apple, and over the wasp, and never pops a ball.
// Returns what it earns in its fifth minute.
static int farm(int rules, int stage) {
    hop_t *game = hop_match_start(rules, 1, stage, WIDE);
    hop_world_t *world = &game->world;
    hop_frog_t *frog = world->frogs;
    int before = 0;
    for (int tick = 0; tick < 300 * SECOND; tick++) {
        before = tick == 240 * SECOND ? frog->score : before;
        frog->shield = 2;
        world->king.calm = 2;
        for (int i = 0; i < world->ball_count; i++) {
            world->balls[i].calm = 2;
        }
        if (world->fruit[0].age > HOP_RIPEN_TICKS) {
            frog->legs.body.position = world->fruit[0].body.position;
        } else if (world->wasp.age > 60) {
            frog->legs.body = (body_t){vec2_add(world->wasp.flight.position, vec2(0, -10)), {0, 6}};
        }
        hop_match_tick(game, still);
    }
    assert_true(frog->score > 0);
    return frog->score - before;
}

TEST(no_stage_pays_for_ever) {
    assert_true(farm(1, 0) > 0 && farm(1, APPLE_STAGE) > 0);
    for (int stage = 0; stage <= HOP_STAGES; stage++) {
        assert_int_equal(farm(2, stage), 0);
    }
}

static void wait_for_king(hop_t *game, int phase) {
    while (game->world.king.phase != phase) {
        game->world.frogs[0].shield = 2;
        game->world.frogs[0].legs = (hop_legs_t){{{20, 0}}, HOP_ON_GROUND, 1};
        game->world.dawdling = 0;
        hop_match_tick(game, still);
    }
}

static void drop_on_king(hop_t *game) {
    vec2_t at = game->world.king.body.position;
    game->world.frogs[0].shield = 0;
    game->world.frogs[0].legs =
        (hop_legs_t){{{at.x, at.y - HOP_KING_RADIUS}, {0, 6}}, HOP_IN_AIR, 1};
    hop_match_tick(game, still);
}

TEST(the_king_hurts_unless_he_is_dizzy_and_gives_warning_of_his_drop) {
    hop_t *game = hop_match_start(2, 1, HOP_STAGES, WIDE);
    const hop_king_t *king = &game->world.king;
    game->world.tick += game->world.rules->safe_ticks;
    wait_for_king(game, KING_AIMING);
    int warned = 0;
    for (float x = 0; king->phase == KING_AIMING; hop_match_tick(game, still)) {
        assert_true(!warned || king->body.position.x == x);
        x = king->body.position.x;
        warned += hop_king_has_aimed(king);
    }
    assert_true(warned >= SECOND / 2);
    wait_for_king(game, KING_DIZZY);
    drop_on_king(game);
    assert_true(king->health == king->full_health - 1 && game->world.frogs[0].lives == 3);
    wait_for_king(game, KING_CROUCHING);
    drop_on_king(game);
    assert_true(king->health == king->full_health - 1 && game->world.frogs[0].lives == 2);
}

TEST(beating_the_king_ends_the_game_and_nobody_can_join_the_ending) {
    const game_t *hop = games_find("hop");
    hop_t *game = hop_match_start(2, 1, HOP_STAGES, WIDE);
    assert_true(hop_match_tick(game, still).sound.lift >= 0.5f);
    game->world.king.health = 1;
    wait_for_king(game, KING_DIZZY);
    drop_on_king(game);
    int score = game->world.frogs[0].score;
    hop_match_hold(game, still, HOP_KING_BURST_TICKS + 1);
    assert_int_equal(game->world.phase, STAGE_WON);
    assert_true(game->world.frogs[0].score >= score + game->world.bonus + 3 * HOP_LIFE_POINTS);
    hop->tick(game, (controls_t[SEAT_COUNT]){[1].buttons = BUTTON_SEATED}, &(game_events_t){0});
    assert_int_equal(game->world.frogs[1].phase, FROG_ABSENT);
    assert_false(hop->status(game).finished);
    hop_match_hold(game, still, HOP_WON_TICKS);
    assert_true(hop->status(game).finished);
}

TEST(the_music_carries_on_from_stage_to_stage) {
    hop_t *game = quiet_stage(1);
    game->world.ball_count = 0;
    while (game->world.stage == APPLE_STAGE || game->world.phase == STAGE_READY) {
        assert_non_null(hop_match_tick(game, still).sound.tune);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_balls_only_nudge_and_nothing_hurts_for_fifteen_seconds),
        cmocka_unit_test(a_frog_caught_among_the_balls_as_a_stage_begins_has_time_to_get_clear),
        cmocka_unit_test(the_tongue_swallows_a_small_ball_and_spits_it_through_others),
        cmocka_unit_test(the_tongue_pulls_off_a_hat_but_cannot_swallow_spikes_or_a_big_ball),
        cmocka_unit_test(a_tongue_that_catches_nothing_rests_for_a_second),
        cmocka_unit_test(a_stages_extra_life_goes_only_to_the_frog_with_fewest),
        cmocka_unit_test(friends_meet_more_hats_and_spikes_from_the_stages_that_introduce_them),
        cmocka_unit_test(the_king_takes_three_more_hits_for_each_further_frog),
        cmocka_unit_test(each_gift_does_what_it_says),
        cmocka_unit_test(a_friend_frees_a_fallen_frog_and_is_paid_twice_at_most),
        cmocka_unit_test(
            a_bubble_ends_by_wriggling_by_neglect_by_a_cleared_stage_or_with_the_last_friend),
        cmocka_unit_test(no_stage_pays_for_ever),
        cmocka_unit_test(the_king_hurts_unless_he_is_dizzy_and_gives_warning_of_his_drop),
        cmocka_unit_test(beating_the_king_ends_the_game_and_nobody_can_join_the_ending),
        cmocka_unit_test(the_music_carries_on_from_stage_to_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
