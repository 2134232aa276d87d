// The flock's glow: where light lands, how it fades, and that no kernel or thread count shows.
#include "app/flock_sample.h"
#include "base/count.h"
#include "base/hash.h"
#include "gfx/bands.h"
#include "math/angle.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/kernels.h"

static arena_t arena;

// The level of light is each pixel's blue, and its alpha.
static glow_ramp_t plain_ramp(void) {
    glow_ramp_t ramp;
    for (uint32_t level = 0; level < GLOW_LEVELS; level++) {
        ramp.colours[level] = level << 24 | level;
    }
    return ramp;
}

static canvas_t new_canvas(int width, int height) {
    return (canvas_t){ARENA_NEW(&arena, uint32_t, width * height), width, height, width};
}

static int level_at(const canvas_t *canvas, int x, int y) {
    return (int)(canvas_row(canvas, y)[x] & 0xff);
}

static void paint(glow_t *glow, const canvas_t *canvas, float bloom) {
    glow_ramp_t ramp = plain_ramp();
    glow_add_haze(glow, bloom);
    glow_paint(glow, canvas, &ramp);
}

// A glow in which `count` trackers have lit the pixel (100, 100).
static glow_t *one_spot(const canvas_t *canvas, int count, int strength) {
    flock_t flock = flock_create(&arena, count, kernel_best(), NULL);
    while (flock_add(&flock, (flock_member_t){{100.5f, 100.5f}, {1, 0}, 1})) {
    }
    glow_t *glow = glow_create(&arena, count, kernel_best(), NULL);
    glow_begin(glow, canvas, 0);
    glow_plot(glow, &flock, (glow_view_t){.zoom = 1, .strength = strength});
    return glow;
}

TEST(a_ramp_runs_through_its_stops) {
    const glow_stop_t stops[] = {{0, 0}, {100, 0xff0000c8U}, {255, COLOUR_WHITE}};
    glow_ramp_t ramp = glow_ramp(stops, COUNT_OF(stops));
    assert_int_equal(ramp.colours[0], 0);
    assert_int_equal(ramp.colours[50], 0x7f000064U);
    assert_int_equal(ramp.colours[100], 0xff0000c8U);
    assert_int_equal(ramp.colours[255], COLOUR_WHITE);
}

static void plot_plainly(const canvas_t *canvas, const flock_t *flock, glow_view_t view) {
    for (int i = 0; i < flock->count; i++) {
        vec2_t at = vec2_step(flock_position(flock, i), flock_heading(flock, i),
                              -(flock->speed[i] * view.rewind));
        // Rounded as the glow rounds it, from two pixels outside the corner.
        at = vec2_add(vec2_rotate(at, vec2_scale(view.turn, view.zoom)),
                      vec2_add(view.origin, vec2(2, 2)));
        int x = float_floor(at.x) - 2, y = float_floor(at.y) - 2, side = 1 + view.bold;
        for (int corner = 0; corner < side * side; corner++) {
            if (canvas_clip(canvas, (rect_t){x + corner % side, y + corner / side, 1, 1}).width ==
                0) {
                continue;
            }
            uint32_t *pixel = canvas_row(canvas, y + corner / side) + x + corner % side;
            *pixel = (uint32_t)int_min((int)*pixel + view.strength, 255);
        }
    }
}

TEST(each_tracker_in_view_lights_its_own_pixel_and_no_other_does) {
    static const glow_view_t views[] = {
        {{5, 5}, 0.2f, {1, 0}, .strength = 90},
        {{-300, -100}, 1, {1, 0}, .strength = 255, .bold = true},
        {{190, -40}, 0.5f, {0, 1}, .rewind = 0.7f, .strength = 9, .bold = true},
    };
    EACH_KERNEL(kernel) {
        for (int i = 0; i < COUNT_OF(views); i++) {
            arena_reset(&arena);
            canvas_t got = new_canvas(203, 131), want = new_canvas(203, 131);
            flock_t flock = sample_flock(&arena, 3000, kernel);
            flock.count -= 1 + 5 * i;
            glow_t *glow = glow_create(&arena, flock.count, kernel, NULL);
            glow_begin(glow, &got, 0);
            glow_spot_t spots[3000 + KERNEL_MAX_STRIDE];
            glow_locate(glow, &flock, &views[i], 0, flock.count, spots);
            if (i % 2) {
                glow_light(glow, spots, flock.count, views[i]);
            } else {
                glow_plot(glow, &flock, views[i]);
            }
            paint(glow, &got, 0);
            plot_plainly(&want, &flock, views[i]);
            for (int pixel = 0; pixel < got.width * got.height; pixel++) {
                assert_true((int)(got.pixels[pixel] & 0xff) ==
                            glow_shown_level((int)want.pixels[pixel]));
            }
        }
    }
}

TEST(light_adds_up_to_the_top_and_fades_to_nothing) {
    canvas_t canvas = new_canvas(200, 200);
    glow_t *glow = one_spot(&canvas, 7, 50);
    paint(glow, &canvas, 0);
    assert_int_equal(level_at(&canvas, 100, 100), glow_shown_level(255));
    assert_true(glow_begin(glow, &canvas, 0.5f));
    paint(glow, &canvas, 0);
    assert_int_equal(level_at(&canvas, 100, 100), glow_shown_level(127));
    for (int tick = 0; tick < 20; tick++) {
        glow_begin(glow, &canvas, 0.8f);
    }
    paint(glow, &canvas, 0);
    assert_int_equal(level_at(&canvas, 100, 100), 0);
}

TEST(a_new_size_starts_dark_even_where_those_out_of_view_were_put) {
    canvas_t small = new_canvas(200, 200), large = new_canvas(CANVAS_MAX_SIDE, 480);
    flock_t flock = sample_flock(&arena, 1000, kernel_best());
    glow_t *glow = one_spot(&small, 1, 255);
    glow_plot(glow, &flock, (glow_view_t){.zoom = 1, .strength = 255, .bold = true});
    assert_false(glow_begin(glow, &large, 1));
    paint(glow, &large, 1);
    for (int pixel = 0; pixel < large.width * large.height; pixel++) {
        assert_true(large.pixels[pixel] == 0xff000000U);
    }
}

TEST(those_out_of_view_leave_no_haze) {
    canvas_t canvas = new_canvas(203, 131);
    flock_t flock = flock_create(&arena, 400, kernel_best(), NULL);
    for (int i = 0; i < flock.capacity; i++) {
        flock_add(&flock,
                  (flock_member_t){vec2_add(vec2(100, 65), angle_polar((float)i, 130)), {1, 0}, 1});
    }
    glow_t *glow = glow_create(&arena, flock.count, kernel_best(), NULL);
    glow_begin(glow, &canvas, 0);
    glow_plot(glow, &flock, (glow_view_t){.zoom = 1, .strength = 255, .bold = true});
    paint(glow, &canvas, 2);
    for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
        assert_int_equal(canvas.pixels[pixel] & 0xff, 0);
    }
}

TEST(haze_surrounds_bright_parts_and_thins_with_distance) {
    canvas_t canvas = new_canvas(200, 200);
    flock_t flock = sample_flock(&arena, 3000, kernel_best());
    glow_t *glow = glow_create(&arena, flock.count, kernel_best(), NULL);
    glow_begin(glow, &canvas, 0);
    glow_plot(glow, &flock, (glow_view_t){{60, 80}, 0.05f, .strength = 200});
    paint(glow, &canvas, 1);
    assert_true(level_at(&canvas, 84, 112) > level_at(&canvas, 84, 120));
    assert_true(level_at(&canvas, 84, 120) > 0);
    assert_int_equal(level_at(&canvas, 84, 150), 0);
}

static void paint_band(const void *glow, const canvas_t *band) {
    glow_ramp_t ramp = plain_ramp();
    glow_paint(glow, band, &ramp);
}

static uint64_t hash_of_pictures(flock_t flock, const parallel_t *parallel, int width, int height) {
    canvas_t canvas = new_canvas(width, height);
    glow_t *glow = glow_create(&arena, flock.count, flock.kernel, parallel);
    for (int frame = 0; frame < 2; frame++) {
        glow_begin(glow, &canvas, 0.8f);
        glow_plot(glow, &flock,
                  (glow_view_t){.zoom = 0.6f, .rewind = (float)frame, .strength = 30});
    }
    glow_add_haze(glow, 0.6f);
    const bands_t bands = {parallel};
    canvas.bands = &bands;
    bands_draw(&canvas, paint_band, glow);
    return hash_bytes(HASH_START, canvas.pixels, sizeof(uint32_t) * (size_t)(width * height));
}

TEST(every_kernel_paints_the_same_picture) {
    flock_t flock = sample_flock(&arena, 20011, KERNEL_SCALAR);
    uint64_t want = hash_of_pictures(flock, NULL, 333, 251);
    EACH_KERNEL(kernel) {
        flock.kernel = kernel;
        assert_int_equal(hash_of_pictures(flock, NULL, 333, 251), want);
    }
}

TEST(threads_paint_the_same_picture) {
    arena_reset(&arena);
    flock_t flock = sample_flock(&arena, 250001, kernel_best());
    pool_t *pool = pool_create(3);
    assert_int_equal(hash_of_pictures(flock, pool_parallel(pool), 480, CANVAS_MAX_SIDE),
                     hash_of_pictures(flock, NULL, 480, CANVAS_MAX_SIDE));
    pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ramp_runs_through_its_stops),
        cmocka_unit_test(each_tracker_in_view_lights_its_own_pixel_and_no_other_does),
        cmocka_unit_test(light_adds_up_to_the_top_and_fades_to_nothing),
        cmocka_unit_test(a_new_size_starts_dark_even_where_those_out_of_view_were_put),
        cmocka_unit_test(those_out_of_view_leave_no_haze),
        cmocka_unit_test(haze_surrounds_bright_parts_and_thins_with_distance),
        cmocka_unit_test(every_kernel_paints_the_same_picture),
        cmocka_unit_test(threads_paint_the_same_picture),
    };
    return arena_create(&arena, 32 << 20) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
