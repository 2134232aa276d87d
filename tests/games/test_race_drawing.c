// What a race shows, and that showing it changes nothing.
#include "base/hash.h"
#include "games/race/draw/panes.h"
#include "games/race/draw/scene.h"
#include "gfx/bands.h"
#include "tests/support/check.h"
#include "tests/support/race_fixture.h"

enum { WIDTH = 320, HEIGHT = 240, PIXELS = WIDTH * HEIGHT };

// No blend of the game's colours comes to this.
#define UNPAINTED 0x00ff00feU

static game_options_t beach_options(void) {
    return race_fixture_options(race_fixture_track("beach-road"));
}

static race_fixture_t *start_drawn(game_options_t options) {
    race_fixture_t *racing = race_fixture_start_clear(options, race_fixture_drawing_host(), 1);
    race_fixture_hold(racing, (controls_t){0}, 4 * RACE_SECOND);
    return racing;
}

// How many pixels differ from the frame that was drawn here before.
static int redraw(race_fixture_t *racing) {
    static uint32_t before[PIXELS];
    canvas_t canvas = race_fixture_draw(racing, WIDTH, HEIGHT);
    int changed = 0;
    for (int i = 0; i < PIXELS; i++) {
        changed += (before[i] ^ canvas.pixels[i]) << 8 != 0;
        before[i] = canvas.pixels[i];
    }
    return changed;
}

static uint64_t hash_of_race(game_host_t host, uint64_t seed) {
    game_options_t options = beach_options();
    options.seed = seed;
    options.trackers = 203;
    race_fixture_t *racing = race_fixture_start(options, host, BOT_GOOD);
    for (int second = 0; second < 10; second++) {
        race_fixture_play(racing, RACE_SECOND);
        if (host.art) {
            race_fixture_draw(racing, WIDTH, HEIGHT);
        }
    }
    return racing->game->hash(racing->race);
}

TEST(the_hash_depends_on_the_seed_but_not_on_kernel_or_drawing) {
    uint64_t expected = hash_of_race((game_host_t){0}, 1);
    assert_int_not_equal(hash_of_race((game_host_t){0}, 2), expected);
    assert_int_equal(hash_of_race(race_fixture_drawing_host(), 1), expected);
}

static void check_every_pixel_is_painted(race_fixture_t *racing, int width, int height, int turn) {
    static uint32_t pixels[CANVAS_MAX_PIXELS];
    for (int i = 0; i < width * height; i++) {
        pixels[i] = UNPAINTED;
    }
    game_frame_t frame = {.canvas = {pixels, width, height, width},
                          .rewind = (float)(turn % 3) / 2,
                          .plain = turn % 5 == 0};
    game_draw(racing->game, racing->race, &frame);
    int unpainted = 0;
    for (int i = 0; i < width * height; i++) {
        unpainted += pixels[i] == UNPAINTED;
    }
    assert_int_equal(unpainted, 0);
}

TEST(every_phase_fills_every_shape_of_screen) {
    static const int sizes[][2] = {{320, 240}, {240, 321}, {200, 200}, {721, 240}, {200, 480}};
    int turn = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game_options_t options = beach_options();
        options.seats = (2 << mode % SEAT_COUNT) - 1;
        options.mode = mode;
        options.trackers = 50;
        options.skip_menus = false;
        race_fixture_t *racing = race_fixture_start(options, race_fixture_drawing_host(), BOT_IDLE);
        for (int drawn = -1; drawn != PHASE_OVER; race_fixture_play(racing, 10)) {
            if (racing->race->play.phase != drawn) {
                drawn = racing->race->play.phase;
                const int *size = sizes[++turn % COUNT_OF(sizes)];
                check_every_pixel_is_painted(racing, size[0], size[1], turn);
            }
        }
    }
}

TEST(the_largest_canvases_fit_the_store_of_tiles) {
    static ground_t ground;
    for (int width = CANVAS_MIN_SIDE; width <= CANVAS_MAX_SIDE; width++) {
        rect_t whole = {0, 0, width, int_min(CANVAS_MAX_PIXELS / width, CANVAS_MAX_SIDE)};
        for (int players = 1; players <= SEAT_COUNT; players++) {
            panes_t panes = panes_split(whole, players);
            ground_arrange(&ground, players, panes.areas[0].width, panes.areas[0].height, 1, false);
            assert_true(players * ground.rows * ground.columns <= GROUND_MAX_TILES);
        }
    }
}

TEST(what_befalls_a_bus_is_shown) {
    race_fixture_t *racing = start_drawn(beach_options());
    racer_t *racer = &racing->race->play.racers[0];
    const struct {
        int32_t *field, value;
    } states[] = {{&racer->item, ITEM_BOOST},
                  {&racer->item, ITEM_MISSILE},
                  {&racer->boost, 10},
                  {&racer->item, ITEM_OIL},
                  {&racer->item, ITEM_SHIELD},
                  {&racer->item, ITEM_BREAD},
                  {&racer->item, ITEM_STORM},
                  {&racer->bubble, 100},
                  {&racer->bread, 10},
                  {&racer->storm, 60},
                  {&racer->rescue, 20},
                  {&racer->place, 4},
                  {&racer->timing.laps, 1},
                  {&racer->fate, FATE_FINISHED},
                  {&racer->progress.wrong_way, RACE_SECOND},
                  {&racing->race->play.missiles[0].life, 10}};
    for (int i = 0; i < COUNT_OF(states); i++) {
        redraw(racing);
        assert_int_equal(redraw(racing), 0);
        int32_t before = *states[i].field;
        *states[i].field = states[i].value;
        assert_true(redraw(racing) > 20);
        *states[i].field = before;
    }
    for (int model = FLEET_MODELS - 1; model >= 0; model--) {
        racing->race->play.entrants[0].model = model;
        assert_true(redraw(racing) > 100);
    }
}

static void run_backwards(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    for (int index = count - 1; index >= 0; index--) {
        job(context, index, 0);
    }
}

static uint64_t hash_of_frames(int mode, int threads) {
    const parallel_t parallel = {run_backwards, NULL, threads};
    game_options_t options = race_fixture_options(race_fixture_track("harbour-wall"));
    options.mode = mode;
    options.seats = 7;
    options.trackers = 400;
    game_host_t host = race_fixture_drawing_host();
    host.parallel = &parallel;
    race_fixture_t *racing = race_fixture_start(options, host, BOT_GOOD);
    uint64_t hash = HASH_START;
    static uint32_t pixels[PIXELS];
    const bands_t bands = {&parallel};
    const canvas_t canvas = {pixels, WIDTH, HEIGHT, WIDTH, .bands = &bands};
    for (int frame = 0; frame < 8; frame++) {
        race_fixture_play(racing, frame == 7 ? 1 : 90);
        game_draw(racing->game, racing->race, &(game_frame_t){canvas});
        for (int i = 0; i < PIXELS; i++) {
            hash = hash_number(hash, canvas.pixels[i] & 0xffffffU);
        }
    }
    return hash;
}

TEST(bands_and_tiles_give_the_same_picture_in_any_order) {
    assert_int_equal(hash_of_frames(MODE_RACE, 1), hash_of_frames(MODE_RACE, 3));
    assert_int_equal(hash_of_frames(MODE_KNOCKOUT, 1), hash_of_frames(MODE_KNOCKOUT, 3));
}

static int count_rough_tiles(const race_fixture_t *racing) {
    int count = 0;
    for (int i = 0; i < GROUND_MAX_TILES; i++) {
        count += racing->race->scene->ground.tiles[i].rough;
    }
    return count;
}

TEST(a_change_of_canvas_in_mid_race_is_painted_over_several_frames_but_a_still_at_once) {
    race_fixture_t *racing = start_drawn(beach_options());
    race_fixture_draw(racing, 400, 300);
    race_fixture_draw(racing, 640, 360);
    assert_int_equal(count_rough_tiles(racing), 0);
    for (int frame = 0; frame < 6; frame++) {
        race_fixture_hold(racing, (controls_t){0}, 1);
        check_every_pixel_is_painted(racing, WIDTH, HEIGHT, 1);
        assert_true(frame > 0 || count_rough_tiles(racing) > 40);
    }
    assert_int_equal(count_rough_tiles(racing), 0);
}

TEST(the_podium_fills_the_smallest_screen_and_shows_who_won) {
    game_options_t options = beach_options();
    options.mode = MODE_CUP;
    race_fixture_t *racing = start_drawn(options);
    play_t *play = &racing->race->play;
    play->round = 2;
    play->phase = PHASE_PODIUM;
    play->entrants[0].rank = 1;
    check_every_pixel_is_painted(racing, 200, 200, 1);
    redraw(racing);
    play->entrants[0].rank = 4;
    play->entrants[1].rank = 1;
    assert_true(redraw(racing) > 500);
}

static int brightness_at(race_fixture_t *racing, vec2_t world) {
    canvas_t canvas = race_fixture_draw(racing, WIDTH, HEIGHT);
    race_view_t view =
        scene_view(racing->race->scene, racing->race, &(game_frame_t){.canvas = canvas}, 0);
    vec2_t at = camera_point(&view.camera, world);
    return (int)(canvas_row(&canvas, (int)at.y)[(int)at.x] >> 8 & 255);
}

TEST(a_bus_in_the_air_leaves_its_shadow_on_the_road) {
    race_fixture_t *racing = start_drawn(beach_options());
    racer_t *racer = &racing->race->play.racers[0];
    vec2_t shadow = vec2_add(racer->bus.body.position, vec2(24, 24));
    int lit = brightness_at(racing, shadow);
    racer->flight.position.y = -38;
    assert_true(brightness_at(racing, shadow) < lit - 15);
}

TEST(a_rival_out_of_sight_shows_on_the_minimap) {
    race_fixture_t *racing = start_drawn(beach_options());
    race_fixture_place(racing, 1, 200, 0)->fate = FATE_RACING;
    redraw(racing);
    race_fixture_place(racing, 1, 300, 0);
    assert_in_range(redraw(racing), 10, 100);
}

static int count_particles(const race_fixture_t *racing, colour_t colour) {
    int count = 0;
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const particle_t *particle = &racing->race->scene->particles.all[i];
        count += particle->age < particle->life && (!colour || particle->colour == colour);
    }
    return count;
}

TEST(a_skid_smokes_squeals_and_leaves_rubber_that_stays) {
    race_fixture_t *racing = start_drawn(beach_options());
    racer_t *racer = race_fixture_place(racing, 0, -30, 0);
    race_fixture_hold(racing, (controls_t){0}, 3 * RACE_SECOND);
    bus_t parked = racer->bus;
    look_ahead_t camera = racing->race->scene->looks_ahead[0];
    canvas_t canvas = race_fixture_draw(racing, WIDTH, HEIGHT);
    vec2_t under_wheel = vec2_add(parked.body.position, vec2(60, -FLEET_WHEEL_REACH.x));
    int clean = brightness_at(racing, under_wheel);

    racer->bus.heading = ANGLE_PI / 2;
    racer->bus.body.velocity.x = 7;
    race_fixture_hold(racing, (controls_t){0}, 15);
    assert_true(count_particles(racing, 0) > 3 &&
                racing->events.sound.drones[DRONE_SKID].level > 0);
    race_fixture_place(racing, 0, 200, 0);
    race_fixture_hold(racing, (controls_t){0}, RACE_SECOND);
    race_fixture_draw(racing, canvas.width, canvas.height);
    racer->bus = racer->before = parked;
    racing->race->scene->looks_ahead[0] = camera;
    assert_true(brightness_at(racing, under_wheel) < clean - 10);
}

TEST(grass_throws_up_dust_and_a_missile_leaves_an_exhaust_that_fades) {
    race_fixture_t *racing = start_drawn(beach_options());
    const track_t *track = race_track(racing->race);
    racer_t *racer = race_fixture_place(racing, 0, -30, 6);
    racer->bus.body.position.y += track->nodes[0].half_width + 20;
    race_fixture_hold(racing, (controls_t){0}, 10);
    assert_true(count_particles(racing, scenery_dust_colour(track->look)) > 3);

    racing = start_drawn(beach_options());
    racing->race->play.racers[0].item = ITEM_MISSILE;
    race_fixture_hold(racing, (controls_t){.buttons = BUTTON_C}, RACE_SECOND);
    assert_in_range(count_particles(racing, 0), 10, RACE_SECOND / 2);
}

TEST(the_record_ghost_is_drawn_in_a_time_trial_only) {
    static ghost_t ghost = {.lap_ticks = 2000, .count = 500};
    for (int mode = MODE_CUP; mode <= MODE_TRIAL; mode++) {
        game_options_t options = beach_options();
        options.mode = mode;
        game_host_t host = race_fixture_drawing_host();
        host.ghost = &ghost;
        race_fixture_t *racing = race_fixture_start_clear(options, host, 1);
        vec2_t at = race_fixture_place(racing, 0, 2, 0)->bus.body.position;
        race_fixture_hold(racing, (controls_t){0}, 1);
        ghost.points[0] = (ghost_point_t){0};
        redraw(racing);
        ghost.points[0] = (ghost_point_t){at.x + 100, at.y};
        assert_int_equal(redraw(racing) > 100, mode == MODE_TRIAL);
    }
}

TEST(tiles_of_scenery_join_without_seams) {
    static uint32_t whole[PIXELS], tiled[PIXELS];
    const canvas_t canvas = {tiled, WIDTH, HEIGHT, WIDTH};
    const scenery_t *scenery = start_drawn(beach_options())->race->scene->sceneries[0];
    const float zoom = 0.5f;
    vec2_t corner = vec2_scale(race_fixture_track("beach-road")->nodes[0].centre, zoom);
    int left = (int)corner.x - WIDTH / 2, top = (int)corner.y - 180;
    scenery_paint(scenery, &(canvas_t){whole, WIDTH, HEIGHT, WIDTH}, left, top, zoom);
    for (int y = 0; y < HEIGHT; y += GROUND_TILE) {
        for (int x = 0; x < WIDTH; x += GROUND_TILE) {
            canvas_t tile = canvas_view(&canvas, (rect_t){x, y, GROUND_TILE, GROUND_TILE});
            scenery_paint(scenery, &tile, left + x, top + y, zoom);
        }
    }
    for (int i = 0; i < PIXELS; i++) {
        assert_near(tiled[i] >> 8 & 255, whole[i] >> 8 & 255, 6);
    }
}

TEST(a_thumbnail_shows_the_short_cut) {
    static uint32_t pixels[PIXELS];
    canvas_t canvas = {pixels, WIDTH, HEIGHT, WIDTH};
    const track_t *track = race_fixture_track("goose-lane");
    short_cut_t cut = short_cut_locate(track);
    scenery_paint_thumbnail(track, &canvas);
    float zoom = float_min(WIDTH / track->size.x, HEIGHT / track->size.y);
    vec2_t offset = vec2_step(vec2_lerp(cut.entry, cut.exit, 0.5f), track->size, -0.5f);
    vec2_t at = vec2_step(vec2(WIDTH / 2.0f, HEIGHT / 2.0f), offset, zoom);
    assert_int_equal(canvas_row(&canvas, float_floor(at.y))[float_floor(at.x)] << 8,
                     COLOUR_BROWN << 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_depends_on_the_seed_but_not_on_kernel_or_drawing),
        cmocka_unit_test(every_phase_fills_every_shape_of_screen),
        cmocka_unit_test(the_largest_canvases_fit_the_store_of_tiles),
        cmocka_unit_test(what_befalls_a_bus_is_shown),
        cmocka_unit_test(bands_and_tiles_give_the_same_picture_in_any_order),
        cmocka_unit_test(
            a_change_of_canvas_in_mid_race_is_painted_over_several_frames_but_a_still_at_once),
        cmocka_unit_test(the_podium_fills_the_smallest_screen_and_shows_who_won),
        cmocka_unit_test(a_bus_in_the_air_leaves_its_shadow_on_the_road),
        cmocka_unit_test(a_rival_out_of_sight_shows_on_the_minimap),
        cmocka_unit_test(a_skid_smokes_squeals_and_leaves_rubber_that_stays),
        cmocka_unit_test(grass_throws_up_dust_and_a_missile_leaves_an_exhaust_that_fades),
        cmocka_unit_test(the_record_ghost_is_drawn_in_a_time_trial_only),
        cmocka_unit_test(a_thumbnail_shows_the_short_cut),
        cmocka_unit_test(tiles_of_scenery_join_without_seams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
