#include "tests/support/check.h"
#include "tests/support/hop_match.h"

enum { SECOND = GAME_TICKS_PER_SECOND };

static const controls_t still = {0};

static hop_t *open_match(int seats, bool party, uint64_t seed) {
    game_options_t options = games_default_options(games_find("hop"));
    options.mode = HOP_MODE_VERSUS;
    options.seats = seats;
    options.party = party;
    options.seed = seed;
    return hop_match_open(&options);
}

// On plain ground, in a row, all facing right.
static hop_t *begin_round(int seats) {
    hop_t *game = open_match(seats, false, 1);
    hop_flow_lay_out(game, 0, &hop_arenas[0]);
    hop_match_hold(game, still, HOP_READY_TICKS);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        game->world.frogs[seat].legs =
            (hop_legs_t){{{200 + 75 * (float)seat, 0}}, HOP_ON_GROUND, 1};
    }
    return game;
}

// Returns what it earned.
static int drop(hop_t *game, int seat, int on, float speed) {
    hop_frog_t *frogs = game->world.frogs;
    int before = frogs[seat].score;
    frogs[on].legs = (hop_legs_t){{{100 + 100 * (float)on, 0}}, HOP_ON_GROUND, 1};
    frogs[seat].legs = (hop_legs_t){{{104 + 100 * (float)on, -24}, {0, speed}}, HOP_IN_AIR, 1};
    hop_match_hold(game, still, 3);
    assert_true(frogs[seat].legs.body.velocity.y < 0);
    frogs[seat].legs = (hop_legs_t){{{100 + 100 * (float)seat, 0}}, HOP_ON_GROUND, 1};
    return frogs[seat].score - before;
}

TEST(a_landing_scores_once_and_more_on_the_leader_or_near_the_end) {
    hop_t *game = begin_round(7);
    assert_int_equal(drop(game, 0, 1, 9), 100);
    assert_int_equal(drop(game, 0, 1, 3), 0);
    assert_int_equal(drop(game, 2, 0, 1), 200);
    hop_match_hold(game, still, 3 * SECOND);
    assert_near(hop_match_tick(game, still).sound.lift, 0, 0);
    game->world.clock = HOP_DOUBLE_TICKS;
    assert_int_equal(drop(game, 0, 1, 3), 200);
    assert_near(hop_match_tick(game, still).sound.lift, 1, 0);
}

TEST(the_tongue_drags_a_rival_near_and_cannot_hold_it_down) {
    hop_t *game = begin_round(3);
    const hop_world_t *world = &game->world;
    hop_match_hold(game, (controls_t){.buttons = BUTTON_B}, 30);
    assert_near(world->frogs[1].legs.body.position.x, 222, 10);
    int helpless = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        memset(game->world.fruit, 0, sizeof world->fruit);
        hop_match_tick(game, (controls_t){.buttons = tick % 2 ? BUTTON_B : 0});
        helpless += world->extras[1].stunned > 0;
    }
    assert_in_range(helpless, SECOND, 7 * SECOND);
}

static int ticks_to_finish(hop_t *game) {
    while (!games_find("hop")->status(game).finished) {
        hop_match_tick(game, still);
    }
    return game->world.tick;
}

TEST(a_match_is_three_rounds_of_a_minute_and_a_party_round_fits_in_one) {
    assert_in_range(ticks_to_finish(open_match(3, false, 1)), 180 * SECOND, 200 * SECOND);
    assert_in_range(ticks_to_finish(open_match(3, true, 1)), 45 * SECOND, 60 * SECOND);
}

TEST(places_follow_the_points_and_ties_share) {
    hop_t *game = begin_round(13);
    drop(game, 2, 0, 3);
    ticks_to_finish(game);
    game_status_t status = games_find("hop")->status(game);
    assert_memory_equal(status.places, ((int[]){2, 0, 1, 2}), sizeof status.places);
    assert_int_equal(status.scores[2], 100 + 500);
}

TEST(a_lone_player_meets_the_computer_until_somebody_joins) {
    const game_t *hop = games_find("hop");
    for (int own = 0; own < SEAT_COUNT; own++) {
        for (int joiner = 0; joiner < SEAT_COUNT; joiner++) {
            hop_t *game = open_match(1 << own, false, 1);
            hop_match_hold(game, still, 15 * SECOND);
            int computer = game->world.computer;
            game_status_t status = hop->status(game);
            assert_true(game->world.frogs[computer].score > 0 && status.places[own] == 2);
            assert_true(!status.playing[computer] && !status.scores[computer]);
            controls_t seats[SEAT_COUNT] = {0};
            seats[joiner].buttons = BUTTON_SEATED;
            hop->tick(game, seats, &(game_events_t){0});
            assert_int_equal(hop_count_frogs(&game->world), 2);
            assert_int_equal(game->world.computer, joiner == own ? computer : HOP_NOBODY);
            assert_true(hop->status(game).playing[joiner]);
            assert_true(joiner == own || hop->status(game).scores[joiner] == 0);
        }
    }
}

TEST(every_seat_starts_in_every_place_and_acts_first_about_as_often) {
    enum { GAMES = 2000 };
    int homes[SEAT_COUNT][SEAT_COUNT] = {0}, first[SEAT_COUNT] = {0};
    for (int seed = 1; seed <= GAMES; seed++) {
        hop_t *game = open_match(15, true, seed);
        hop_match_tick(game, still);
        first[game->world.turns[0]]++;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            homes[seat][game->world.homes[seat]]++;
        }
    }
    for (int i = 0; i < SEAT_COUNT * SEAT_COUNT; i++) {
        int count = homes[i / SEAT_COUNT][i % SEAT_COUNT];
        assert_near(count, GAMES / 4.0, 70);
        assert_near(first[i % SEAT_COUNT], GAMES / 4.0, 70);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_scores_once_and_more_on_the_leader_or_near_the_end),
        cmocka_unit_test(the_tongue_drags_a_rival_near_and_cannot_hold_it_down),
        cmocka_unit_test(a_match_is_three_rounds_of_a_minute_and_a_party_round_fits_in_one),
        cmocka_unit_test(places_follow_the_points_and_ties_share),
        cmocka_unit_test(a_lone_player_meets_the_computer_until_somebody_joins),
        cmocka_unit_test(every_seat_starts_in_every_place_and_acts_first_about_as_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
