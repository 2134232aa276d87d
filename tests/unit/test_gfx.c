#include "base/count.h"
#include "gfx/badge.h"
#include "gfx/bands.h"
#include "gfx/banner.h"
#include "gfx/draw.h"
#include "gfx/particles.h"
#include "gfx/span.h"
#include "gfx/stamp.h"
#include "gfx/text.h"
#include "math/angle.h"
#include "tests/support/check.h"

#include <math.h>

enum { SIDE = 96, MARGIN = 16 };

static uint32_t pixels[SIDE * SIDE];
static const canvas_t whole = {pixels, SIDE, SIDE, SIDE};
static const vec2_t middle = {48, 48};

static const canvas_t *cleared(void) {
    memset(pixels, 0, sizeof pixels);
    return &whole;
}

// How many pixels' worth of white there is, and where its middle lies.
static double white(vec2_t *centre) {
    double sum = 0, x = 0, y = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE, row = i / SIDE;
        double share = (pixels[i] & 0xff) / 255.0;
        sum += share;
        x += share * (column + 0.5);
        y += share * (row + 0.5);
    }
    if (centre) {
        *centre = vec2((float)(x / sum), (float)(y / sum));
    }
    return sum;
}

TEST(figures_cover_their_area) {
    draw_disc(cleared(), middle, 20, COLOUR_WHITE);
    assert_near(white(NULL), M_PI * 400, 12);
    draw_oval(cleared(), middle, vec2(30, 10), COLOUR_WHITE);
    assert_near(white(NULL), M_PI * 300, 25);
    draw_ring(cleared(), middle, 30, 4, COLOUR_WHITE);
    assert_near(white(NULL), 2 * M_PI * 30 * 4, 12);
    draw_line(cleared(), vec2(20, 20), vec2(50, 60), 6, COLOUR_WHITE);
    assert_near(white(NULL), 50 * 6 + M_PI * 9, 6);
    draw_triangle(cleared(), vec2(10, 10), vec2(70, 20), vec2(10, 60), COLOUR_WHITE);
    assert_near(white(NULL), 60 * 50 / 2.0, 20);
    draw_box(cleared(), (rect_t){5, 10, 85, 70}, 30, COLOUR_ALPHA(COLOUR_WHITE, 128));
    assert_near(white(NULL), (85 * 70 - (4 - M_PI) * 900) / 2, 12);
    canvas_fill(cleared(), (rect_t){-5, -5, 15, 25}, COLOUR_ALPHA(COLOUR_WHITE, 128));
    assert_near(white(NULL), 100, 1);
}

TEST(a_sprite_turns_and_moves_by_less_than_a_pixel) {
    static const shape_t bar[] = {BOX(15, 0, 10, 4, 0, COLOUR_WHITE)};
    arena_t arena;
    assert_true(arena_create(&arena, 1 << 20));
    sprite_t sprite = SPRITE_BAKE(&arena, bar, 2);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        float angle = (float)degrees * ANGLE_DEGREE;
        vec2_t at = vec2(48 + (float)degrees / 360, 48), centre;
        sprite_draw(cleared(), &sprite, (pose_t){at, angle, 1.5f});
        assert_near(white(&centre), 160 * 1.5 * 1.5, 8);
        assert_near(vec2_distance(centre, vec2_add(at, angle_polar(angle, 22.5f))), 0, 0.1);
    }
    arena_destroy(&arena);
}

// At the last scale it is too large to keep.
TEST(a_stamp_shows_what_its_sprites_would_at_any_scale) {
    static const shape_t bar[] = {BOX(3, 0, 9, 4, 0, COLOUR_WHITE)};
    static const shape_t spot[] = {DISC(-3, 3, 6, COLOUR_WHITE)};
    static const float scales[] = {1, 2.5f, 1, 40};
    static stamp_t stamp;
    arena_t arena;
    assert_true(arena_create(&arena, 1 << 20));
    sprite_t sprites[2] = {SPRITE_BAKE(&arena, bar, 3)};
    sprites[1] = SPRITE_BAKE(&arena, spot, 3);
    for (int i = 0; i < 10 * COUNT_OF(scales); i++) {
        pose_t pose = {vec2((float)(i % 10 * 10), 44 + 0.13f * (float)i), 0, scales[i / 10],
                       vec2(1, i % 2 ? 1.2f : 1)};
        vec2_t want, got;
        sprite_draw(cleared(), &sprites[0], pose);
        sprite_draw(&whole, &sprites[1], pose);
        double area = white(&want);
        stamp_draw(cleared(), &stamp, sprites, 2, pose);
        assert_near(white(&got), area, area / 40);
        assert_near(vec2_distance(got, want), 0, 0.1);
    }
    arena_destroy(&arena);
}

TEST(a_rough_resize_picks_the_nearest_pixels_without_overwriting_them_first) {
    static const int sizes[][2] = {{96, 54}, {64, 36}, {64, 37}, {21, 5}, {95, 96}};
    for (int i = 0; i + 1 < COUNT_OF(sizes); i++) {
        const int *from = sizes[i], *to = sizes[i + 1];
        canvas_t canvas = {pixels, from[0], from[1], from[0]};
        for (int at = 0; at < from[0] * from[1]; at++) {
            pixels[at] = (uint32_t)(at / from[0] << 8 | at % from[0]);
        }
        assert_false(canvas_resize_roughly(&canvas, from[0] + 1, from[1] - 1));
        assert_true(canvas_resize_roughly(&canvas, to[0], to[1]));
        for (int at = 0; at < to[0] * to[1]; at++) {
            int x = at % to[0], y = at / to[0];
            assert_int_equal(pixels[at] & 0xff, (int)((x + 0.5) * from[0] / to[0]));
            assert_int_equal(pixels[at] >> 8, (int)((y + 0.5) * from[1] / to[1]));
        }
    }
}

TEST(runs_of_every_length_are_filled_as_single_pixels_would_be) {
    for (int trial = 0; trial < 40 * 256; trial++) {
        int count = trial / 256;
        colour_t colour = COLOUR_ALPHA(COLOUR_TEAL, trial % 256);
        uint32_t row[42], want[42];
        for (int x = 0; x < COUNT_OF(row); x++) {
            row[x] = span_dice((span_numbers_t){trial + x})[0];
            want[x] = colour_blend(row[x], colour, x > 0 && x <= count ? colour_weight(colour) : 0);
        }
        canvas_fill(&(canvas_t){row, 42, 1, 42}, (rect_t){1, 0, count, 1}, colour);
        assert_memory_equal(row, want, sizeof want);
    }
}

TEST(the_quick_sine_is_near_enough) {
    for (int i = -3000; i < 3000; i++) {
        float turns = 0.0371f * (float)i;
        assert_near(span_sin((span_amounts_t){turns})[0], sin(2 * M_PI * turns), 0.0012);
    }
}

static const rect_t inside = {MARGIN, MARGIN, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN};

static void scribble(const void *trials, const canvas_t *canvas) {
    static const shape_t blob[] = {DISC(0, 0, 9, COLOUR_WHITE, .ink = 2)};
    static stamp_t stamp;
    particles_t particles = {0};
    arena_t arena;
    assert_true(arena_create(&arena, 1 << 20));
    sprite_t sprite = SPRITE_BAKE(&arena, blob, 2);
    canvas_t view = canvas_view(canvas, inside);
    rng_t rng = rng_seed(1, 0);
    for (int trial = 0; trial < *(const int *)trials; trial++) {
        float v[5];
        for (int i = 0; i < COUNT_OF(v); i++) {
            v[i] = rng_range(&rng, -60, 120) * (trial % 10 ? 1 : 1000);
        }
        vec2_t a = vec2(v[0], v[1]), b = vec2(v[2], v[3]);
        rect_t area = {(int)v[0], (int)v[1], (int)v[2] % 200, (int)v[3] % 200};
        float size = fmodf(fabsf(v[4]), 90);
        draw_disc(&view, a, size, COLOUR_RED);
        draw_oval(&view, a, vec2(size, 9), COLOUR_RED);
        draw_ring(&view, a, size, 3, COLOUR_RED);
        draw_line(&view, a, b, size / 9, COLOUR_RED);
        draw_triangle(&view, a, b, middle, COLOUR_RED);
        draw_light(&view, a, size, COLOUR_RED);
        draw_panel(&view, area, 2, COLOUR_RED, COLOUR_SKY);
        canvas_gradient(&view, area, COLOUR_RED, COLOUR_SKY);
        sprite_draw(&view, &sprite, (pose_t){a, v[4], size / 20, vec2(-1, 2)});
        stamp_draw(&view, &stamp, &sprite, 1, (pose_t){b, 0, 1 + size / 40, vec2(1, 1.1f)});
        canvas_stretch(&view, rect_inset(area, 20),
                       &(canvas_t){(uint32_t[]){0, ~0U, 9, 99}, 2, 2, 2});
        text_draw(&view, area.x, area.y, (text_style_t){trial % 5, .outline = true},
                  "Wg\xff\u00c5");
        badge_draw(&view, a, 2, trial % 4);
        banner_draw(&view, trial, 300, "TITLE", "a line", COLOUR_RED);
        particles_burst(&particles, (particle_t){trial % 7, COLOUR_RED, a, .size = 9, .life = 3}, 3,
                        4);
        particles_tick(&particles);
        particles_draw(&particles, &(camera_t){view, .zoom = 1, .unit = 1});
    }
    arena_destroy(&arena);
}

TEST(nothing_is_drawn_outside_the_canvas) {
    scribble(&(int){300}, cleared());
    assert_true(white(NULL) > 100);
    canvas_fill(&whole, inside, 0xff000000U);
    assert_near(white(NULL), 0, 0);
}

// Backward, so that a band which strays downward spoils a finished one.
static void run_backward(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    while (count-- > 0) {
        job(context, count, 0);
    }
}

TEST(bands_add_up_to_the_same_picture) {
    static uint32_t want[SIDE * SIDE];
    for (int trials = 1; trials < 30; trials += 2) {
        scribble(&trials, cleared());
        memcpy(want, pixels, sizeof want);
        const bands_t bands = {&(parallel_t){run_backward, NULL, 2 + trials % 4}};
        canvas_t canvas = *cleared();
        canvas.bands = &bands;
        bands_draw(&canvas, scribble, &trials);
        assert_memory_equal(pixels, want, sizeof want);
    }
}

TEST(every_ascii_character_has_its_own_picture) {
    static uint32_t seen['~' + 1][TEXT_LINE * SIDE];
    for (int letter = ' '; letter <= '~'; letter++) {
        text_draw(cleared(), 0, 2, (text_style_t){0}, (char[]){(char)letter, 0});
        memcpy(seen[letter], pixels, sizeof seen[letter]);
        for (int earlier = ' '; earlier < letter; earlier++) {
            if (memcmp(seen[letter], seen[earlier], sizeof seen[0]) == 0) {
                fail_msg("'%c' looks like '%c'", letter, earlier);
            }
        }
    }
}

TEST(text_shrinks_shortens_and_wraps_to_fit) {
    const char *words = "A rather long name for a track";
    int plain = text_width((text_style_t){1}, words);
    assert_int_equal(text_width((text_style_t){3, .max_width = plain + 9}, words), plain);
    assert_in_range(text_draw(cleared(), 0, 0, (text_style_t){3, .max_width = 60}, words), 45, 60);
    assert_true(text_wrap(cleared(), 0, 0, 60, (text_style_t){0}, words) > 2 * TEXT_LINE);
    assert_true(white(NULL) > 100);
    canvas_fill(&whole, (rect_t){0, 0, 60, SIDE}, 0xff000000U);
    assert_near(white(NULL), 0, 0);
}

TEST(times_numbers_and_places_are_spelled_out) {
    assert_string_equal(text_time(62 * 60 + 21).text, "1:02.35");
    assert_string_equal(text_number(1234567).text, "1,234,567");
    assert_string_equal(text_number(-100).text, "-100");
    assert_string_equal(text_place(2).text, "2ND");
    assert_string_equal(text_place(11).text, "11TH");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_cover_their_area),
        cmocka_unit_test(a_sprite_turns_and_moves_by_less_than_a_pixel),
        cmocka_unit_test(a_stamp_shows_what_its_sprites_would_at_any_scale),
        cmocka_unit_test(a_rough_resize_picks_the_nearest_pixels_without_overwriting_them_first),
        cmocka_unit_test(runs_of_every_length_are_filled_as_single_pixels_would_be),
        cmocka_unit_test(the_quick_sine_is_near_enough),
        cmocka_unit_test(nothing_is_drawn_outside_the_canvas),
        cmocka_unit_test(bands_add_up_to_the_same_picture),
        cmocka_unit_test(every_ascii_character_has_its_own_picture),
        cmocka_unit_test(text_shrinks_shortens_and_wraps_to_fit),
        cmocka_unit_test(times_numbers_and_places_are_spelled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
