// Each of Swarm's rules, met through the controls in a scene that is set up for it.
#include "games/swarm/rules/rules.h"
#include "math/angle.h"
#include "tests/support/check.h"
#include "tests/support/swarm_match.h"

enum { PUSH = CONTROLS_STICK_MAX, FLOCK = 1000 };

static swarm_match_t match;
static swarm_t *game;
static swarm_world_t *world;
static swarm_ship_t *ship;
static uint64_t heard; // a bit for each kind of cue
static float rumbled;

// An empty field that stays so: no wave arrives, and the hole is too far away to matter.
static void begin(vec2_t position) {
    swarm_match_end(&match);
    match = swarm_match_start(swarm_match_options(1, 1, FLOCK), BOT_IDLE,
                              (game_host_t){.kernel = kernel_best()});
    game = match.state;
    world = &game->world;
    ship = &world->ships[0];
    world->tick = 300; // just after a cell was due
    world->wave = (swarm_wave_t){.number = 1, .ticks = -100000, .size = FLOCK, .total = FLOCK};
    world->holes[0] = (swarm_hole_t){{1e6f, 1e6f}, {1e6f, 1e6f}};
    ship->body = (body_t){position};
    ship->drone = position;
    memset(world->blasts, 0, sizeof world->blasts);
    ship->heading = 0;
    ship->safe_ticks = ship->buttons = 0;
    heard = 0;
    rumbled = 0;
}

static void open_hole(vec2_t position) {
    world->holes[0] = (swarm_hole_t){position, position, .size = 1};
}

static void press(const controls_t seats[SEAT_COUNT]) {
    swarm_match_press(&match, seats);
    for (int i = 0; i < match.events.sound.cue_count; i++) {
        heard |= UINT64_C(1) << match.events.sound.cues[i].kind;
    }
    rumbled = float_max(rumbled, match.events.rumble[0]);
}

static void hold(controls_t controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        press((controls_t[SEAT_COUNT]){controls});
    }
}

static void coast(int ticks) {
    hold((controls_t){0}, ticks);
}

static bool was_heard(cue_kind_t kind) {
    return heard >> kind & 1;
}

static void add_trackers(int count, vec2_t position, vec2_t heading, float speed) {
    for (int i = 0; i < count; i++) {
        flock_add(&game->flock, (flock_member_t){position, heading, speed, 3 * ANGLE_DEGREE});
    }
}

static swarm_enemy_t *add_enemy(swarm_enemy_kind_t kind, vec2_t position) {
    swarm_enemy_add(game, kind);
    world->enemies[0].body.position = position;
    world->enemies[0].age = SWARM_ARRIVAL_TICKS;
    return &world->enemies[0];
}

TEST(a_ship_turns_at_a_limited_rate_thrusts_to_a_cap_drifts_and_wraps) {
    begin(vec2(480, 100));
    hold((controls_t){.y = -PUSH}, 1);
    assert_near(ship->heading, -10 * ANGLE_DEGREE, 1e-5);
    assert_near(ship->thrust, 0, 0);
    hold((controls_t){.y = -PUSH}, 45);
    assert_near(ship->heading, -90 * ANGLE_DEGREE, 1e-5);
    assert_near(vec2_length(ship->body.velocity), 5.2, 1e-4);
    assert_true(ship->body.position.y > 400);
    assert_true(match.events.sound.drones[DRONE_THRUST].level > 0);
    coast(10);
    assert_true(ship->body.velocity.y < -4);
    assert_near(match.events.sound.drones[DRONE_THRUST].level, 0, 0);
}

TEST(the_drone_trails_the_ship_even_through_an_edge) {
    begin(vec2(800, 270));
    hold((controls_t){.x = PUSH}, 60);
    assert_true(ship->body.position.x < 400);
    assert_near(ship->body.position.x - ship->drone.x, 55, 3);
}

TEST(a_second_stick_aims_and_fires_without_turning_the_ship) {
    begin(vec2(480, 270));
    add_trackers(5, vec2(480, 470), vec2(0, -1), 1);
    hold((controls_t){.aim_y = PUSH}, 20);
    assert_near(ship->heading, 0, 0);
    assert_int_equal(game->flock.count, 0);
    assert_true(was_heard(CUE_SHOT));
}

TEST(a_shot_carves_through_the_flock_until_it_is_spent) {
    begin(vec2(100, 270));
    for (int i = 0; i < 30; i++) {
        add_trackers(1, vec2(200 + 10 * (float)i, 270), vec2(-1, 0), 0.1f);
    }
    add_trackers(7, vec2(250, 290), vec2(-1, 0), 0.1f);
    hold((controls_t){.buttons = BUTTON_A}, 1);
    coast(40);
    assert_in_range(37 - game->flock.count, 12, 14);
    assert_near(ship->score, 37 - game->flock.count, 1);
}

TEST(contact_wears_the_shield_by_the_share_of_the_wave) {
    float shields[2];
    for (int i = 0; i < 2; i++) {
        begin(vec2(480, 270));
        world->wave.size = i ? 1000 : 100;
        add_trackers(world->wave.size / 10, vec2(500, 270), vec2(-1, 0), 4);
        coast(20);
        shields[i] = ship->shield;
        assert_int_equal(game->flock.count, 0);
        assert_true(was_heard(CUE_HURT) && rumbled > 0 && game->show.particles.shake > 0);
    }
    assert_near(shields[0], 0.75, 0.05);
    assert_near(shields[1], shields[0], 1e-5);
}

TEST(a_low_shield_warns_and_an_empty_one_costs_a_life_until_none_are_left) {
    begin(vec2(480, 270));
    for (int tick = 0; tick < 2000 && !match.game->status(game).finished; tick++) {
        int lives = ship->lives;
        swarm_ship_hurt(game, 0, 1);
        coast(1);
        assert_true(ship->lives == lives || (was_heard(CUE_WARNING) && was_heard(CUE_LIFE_LOST)));
    }
    assert_int_equal(ship->lives, 0);
    assert_true(match.game->status(game).finished && was_heard(CUE_GAME_OVER));
    assert_null(match.events.sound.tune);
    assert_near(rumbled, 1, 0);
}

TEST(a_bomb_destroys_the_near_and_turns_the_rest_away) {
    begin(vec2(480, 270));
    add_trackers(10, vec2(580, 270), vec2(-1, 0), 2);
    add_trackers(10, vec2(730, 275), vec2(-1, 0), 2);
    int bombs = ship->bombs;
    for (int mash = 0; mash < 15; mash++) {
        hold((controls_t){.buttons = BUTTON_B}, 1);
        coast(1);
    }
    assert_int_equal(ship->bombs, bombs - 1);
    assert_int_equal(game->flock.count, 10);
    assert_true(flock_heading(&game->flock, 0).x > 0.9f);
    assert_true(was_heard(CUE_BOMB) && rumbled > 0.5f);
    coast(160);
    assert_true(flock_heading(&game->flock, 0).x < -0.8f);
}

TEST(a_missile_homes_on_an_enemy_that_the_guns_miss) {
    begin(vec2(300, 100));
    ship->power = 1;
    swarm_enemy_t *turret = add_enemy(ENEMY_TURRET, vec2(300, 450));
    int health = turret->health;
    hold((controls_t){.buttons = BUTTON_A}, 1);
    coast(90);
    assert_true(turret->health <= health - 4);
    assert_true(was_heard(CUE_MISSILE) && was_heard(CUE_EXPLOSION));
}

TEST(a_turret_turns_slowly_and_fires_only_when_it_bears) {
    begin(vec2(300, 270));
    swarm_enemy_t *turret = add_enemy(ENEMY_TURRET, vec2(300, 70));
    coast(30);
    assert_near(turret->heading, 39 * ANGLE_DEGREE, 1e-4);
    assert_int_equal(world->bolts[0].life, 0);
    coast(40);
    assert_true(world->bolts[0].life > 0);
    ship->body.position =
        vec2_step(world->bolts[0].body.position, world->bolts[0].body.velocity, 9);
    coast(20);
    assert_true(ship->shield < 0.85f);
}

TEST(a_hunter_gathers_speed_seeks_rams_and_backs_off) {
    begin(vec2(500, 270));
    swarm_enemy_t *hunter = add_enemy(ENEMY_HUNTER, vec2(300, 270));
    coast(5);
    assert_near(vec2_length(hunter->body.velocity), 0.5, 0.01);
    for (int tick = 0; tick < 200 && hunter->wait == 0; tick++) {
        coast(1);
    }
    assert_true(ship->wound > 0.2f);
    coast(50);
    assert_true(vec2_distance(hunter->body.position, ship->body.position) > 150);
}

TEST(a_hunter_with_no_prey_in_sight_patrols_its_waypoints) {
    begin(vec2(480, 270));
    ship->phase = SHIP_ABSENT;
    swarm_enemy_t *hunter = add_enemy(ENEMY_HUNTER, vec2(300, 270));
    int visited = 0;
    for (int tick = 0; tick < 900; tick++) {
        coast(1);
        visited |= 1 << hunter->waypoint;
    }
    assert_int_equal(visited, 15);
}

TEST(a_hunter_slows_to_a_stop_on_a_cell) {
    begin(vec2(900, 500));
    swarm_enemy_t *hunter = add_enemy(ENEMY_HUNTER, vec2(100, 100));
    world->cells[0] = (swarm_mote_t){{{300, 200}}, 1000};
    coast(260);
    assert_near(vec2_distance(hunter->body.position, world->cells[0].body.position), 0, 3);
    assert_near(vec2_length(hunter->body.velocity), 0, 0.1);
}

TEST(the_fastest_shot_cannot_pass_through_an_enemy) {
    for (int start = 0; start < 20; start++) {
        begin(vec2(100 + (float)start, 270));
        ship->boost = 1;
        ship->body.velocity = vec2(10, 0);
        swarm_enemy_t *turret = add_enemy(ENEMY_TURRET, vec2(400, 290));
        int health = turret->health;
        hold((controls_t){.buttons = BUTTON_A}, 1);
        coast(20);
        assert_int_equal(turret->health, health - 1);
    }
}

TEST(a_hole_pulls_ships_shots_and_trackers) {
    begin(vec2(300, 170));
    open_hole(vec2(480, 270));
    flock_add(&game->flock, (flock_member_t){{300, 400}, {1, 0}, 3, 0});
    hold((controls_t){.buttons = BUTTON_A}, 1);
    coast(20);
    assert_true(ship->body.velocity.x > 0.2f && ship->body.velocity.y > 0.1f);
    assert_true(ship->shots[0].body.velocity.y > 2);
    assert_true(game->flock.heading_y[0] < -0.1f);
}

TEST(a_hole_whirls_a_ship_that_falls_in_and_throws_it_out) {
    begin(vec2(440, 270));
    open_hole(vec2(480, 270));
    coast(30);
    assert_int_equal(ship->phase, SHIP_CAPTURED);
    coast(45);
    assert_int_equal(ship->phase, SHIP_FLYING);
    assert_true(vec2_distance(ship->body.position, vec2(480, 270)) > 60 && ship->shield < 0.85f);
}

TEST(a_slingshot_breaks_the_speed_cap) {
    begin(vec2(330, 215));
    open_hole(vec2(480, 270));
    float fastest = 0;
    for (int tick = 0; tick < 70; tick++) {
        hold((controls_t){.x = PUSH}, 1);
        fastest = float_max(fastest, vec2_length(ship->body.velocity));
    }
    assert_true(fastest > 9 && was_heard(CUE_BOOST) && ship->score > 0);
    assert_near(ship->shield, 1, 0);
}

TEST(luring_the_flock_into_a_hole_raises_the_multiplier) {
    begin(vec2(900, 270));
    open_hole(vec2(480, 270));
    add_trackers(FLOCK / 4, vec2(400, 270), vec2(1, 0), 3);
    coast(30);
    assert_int_equal(game->flock.count, 0);
    assert_int_equal(ship->multiplier, 2);
    assert_int_equal(swarm_ship_earn(ship, 100), 200);
    assert_true(was_heard(CUE_SWALLOW));
}

TEST(a_cell_orbits_until_the_hole_takes_it_into_its_ring) {
    begin(vec2(0, 0));
    ship->phase = SHIP_ABSENT;
    open_hole(vec2(480, 270));
    swarm_cell_release(game, vec2(670, 270));
    float swept = 0;
    for (const body_t *cell = &world->cells[0].body; world->cells[0].life > 0; coast(1)) {
        vec2_t out = vec2_sub(cell->position, vec2(480, 270));
        swept += vec2_cross(out, cell->velocity) / vec2_dot(out, out);
    }
    assert_true(float_abs(swept) > ANGLE_TURN);
    assert_int_equal(world->holes[0].captured, 1);
    assert_near(world->holes[0].ring[0].radius, 29.5, 9.5);
}

TEST(catching_a_cell_gives_power) {
    begin(vec2(100, 100));
    swarm_cell_release(game, vec2(115, 100));
    coast(1);
    assert_int_equal(ship->power, 1);
    assert_true(was_heard(CUE_POWER_UP));
}

TEST(an_asteroid_circles_its_hole_and_bumps_a_ship) {
    begin(vec2(20, 20));
    open_hole(vec2(480, 270));
    world->wave.number = 2;
    coast(100);
    assert_near(vec2_distance(world->rocks[0].body.position, vec2(480, 270)), 150, 0.01);
    assert_near(vec2_length(world->rocks[0].body.velocity), 1.2, 0.01);
    ship->body = (body_t){vec2_add(world->rocks[0].body.position, vec2(25, 0))};
    coast(10);
    assert_true(ship->shield < 0.9f && was_heard(CUE_BUMP));
}

TEST(a_wave_is_announced_and_then_comes_only_from_its_gates) {
    begin(vec2(480, 270));
    swarm_wave_begin(game, 4);
    coast(SWARM_WARNING_TICKS - 1);
    assert_int_equal(game->flock.count, 0);
    assert_true(was_heard(CUE_WARNING));
    assert_near(match.events.sound.drones[DRONE_FLOCK].level, 0, 0);
    coast(5);
    int at_gates = 0;
    for (int i = 0; i < world->wave.gate_count; i++) {
        at_gates += flock_count_near(&game->flock, world->wave.gates[i], 60);
    }
    assert_true(at_gates > 0);
    assert_int_equal(at_gates, game->flock.count);
    assert_true(match.events.sound.drones[DRONE_FLOCK].level > 0);
    assert_string_equal(match.events.sound.tune, "swarm");
}

TEST(waves_grow_from_a_hundred_to_what_the_board_holds) {
    for (int most = 1000; most <= 1000000; most *= 10) {
        assert_int_equal(swarm_wave_size(1, most), 100);
        for (int wave = 2; wave <= SWARM_FULL_WAVE; wave++) {
            assert_in_range(swarm_wave_size(wave, most), swarm_wave_size(wave - 1, most), most);
        }
        assert_int_equal(swarm_wave_size(SWARM_FULL_WAVE, most), most);
        assert_int_equal(swarm_wave_size(99, most), most);
    }
}

TEST(a_player_joins_in_mid_game_safely_and_with_guns_to_suit) {
    begin(vec2(480, 270));
    world->wave.number = 5;
    const swarm_ship_t *newcomer = &world->ships[2];
    const controls_t seats[SEAT_COUNT] = {[2] = {.buttons = BUTTON_SEATED | BUTTON_B}};
    press(seats);
    int bombs = newcomer->bombs;
    assert_true(match.game->status(game).playing[2] && was_heard(CUE_JOIN));
    add_trackers(FLOCK, newcomer->body.position, vec2(1, 0), 1);
    press(seats);
    press(seats);
    assert_int_equal(newcomer->bombs, bombs);
    assert_int_equal(newcomer->power, 3);
    assert_near(newcomer->shield, 1, 0);
    add_trackers(1, vec2_add(newcomer->body.position, vec2(90, 5)), vec2(-1, 0), 2);
    coast(25);
    assert_true(flock_heading(&game->flock, 0).x > 0.5f);
}

TEST(a_player_who_is_out_rejoins_only_by_being_seated_afresh) {
    begin(vec2(480, 270));
    hold((controls_t){.buttons = BUTTON_SEATED}, 1);
    ship->phase = SHIP_OUT;
    ship->score = 500;
    hold((controls_t){.buttons = BUTTON_SEATED | BUTTON_A}, 20);
    assert_false(match.game->status(game).playing[0]);
    coast(1);
    hold((controls_t){.buttons = BUTTON_SEATED}, 1);
    assert_true(match.game->status(game).playing[0]);
    assert_int_equal(ship->score, 0);
    assert_int_equal(world->ending_ticks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_turns_at_a_limited_rate_thrusts_to_a_cap_drifts_and_wraps),
        cmocka_unit_test(the_drone_trails_the_ship_even_through_an_edge),
        cmocka_unit_test(a_second_stick_aims_and_fires_without_turning_the_ship),
        cmocka_unit_test(a_shot_carves_through_the_flock_until_it_is_spent),
        cmocka_unit_test(contact_wears_the_shield_by_the_share_of_the_wave),
        cmocka_unit_test(a_low_shield_warns_and_an_empty_one_costs_a_life_until_none_are_left),
        cmocka_unit_test(a_bomb_destroys_the_near_and_turns_the_rest_away),
        cmocka_unit_test(a_missile_homes_on_an_enemy_that_the_guns_miss),
        cmocka_unit_test(a_turret_turns_slowly_and_fires_only_when_it_bears),
        cmocka_unit_test(a_hunter_gathers_speed_seeks_rams_and_backs_off),
        cmocka_unit_test(a_hunter_with_no_prey_in_sight_patrols_its_waypoints),
        cmocka_unit_test(a_hunter_slows_to_a_stop_on_a_cell),
        cmocka_unit_test(the_fastest_shot_cannot_pass_through_an_enemy),
        cmocka_unit_test(a_hole_pulls_ships_shots_and_trackers),
        cmocka_unit_test(a_hole_whirls_a_ship_that_falls_in_and_throws_it_out),
        cmocka_unit_test(a_slingshot_breaks_the_speed_cap),
        cmocka_unit_test(luring_the_flock_into_a_hole_raises_the_multiplier),
        cmocka_unit_test(a_cell_orbits_until_the_hole_takes_it_into_its_ring),
        cmocka_unit_test(catching_a_cell_gives_power),
        cmocka_unit_test(an_asteroid_circles_its_hole_and_bumps_a_ship),
        cmocka_unit_test(a_wave_is_announced_and_then_comes_only_from_its_gates),
        cmocka_unit_test(waves_grow_from_a_hundred_to_what_the_board_holds),
        cmocka_unit_test(a_player_joins_in_mid_game_safely_and_with_guns_to_suit),
        cmocka_unit_test(a_player_who_is_out_rejoins_only_by_being_seated_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
