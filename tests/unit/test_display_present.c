#include "base/count.h"
#include "gfx/present.h"
#include "math/rng.h"
#include "tests/support/check.h"

enum { THREADS = 3, PADDING = 12, UNTOUCHED = 0x5a };

static _Alignas(64) uint8_t scratch[THREADS * PRESENT_SCRATCH_BYTES];

static void assert_canvas(present_layout_t layout, int width, int height, int scale) {
    assert_int_equal(layout.canvas_width, width);
    assert_int_equal(layout.canvas_height, height);
    assert_int_equal(layout.scale, scale);
}

static present_layout_t layout_of(int width, int height, present_style_t style) {
    return present_layout(width, height, false, &style);
}

TEST(common_screens_are_filled_with_whole_pixels) {
    static const int cases[][3] = {{320, 240, 1},   {640, 480, 1},   {800, 480, 1},
                                   {1024, 768, 2},  {1280, 720, 2},  {1280, 1024, 2},
                                   {1920, 1080, 2}, {1080, 1920, 2}, {3840, 2160, 4}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        int width = cases[index][0], height = cases[index][1], scale = cases[index][2];
        assert_canvas(layout_of(width, height, (present_style_t){0}), width / scale, height / scale,
                      scale);
    }
    assert_canvas(layout_of(1920, 1080, (present_style_t){.rotation = 90}), 540, 960, 2);
}

TEST(higher_levels_shrink_the_canvas_while_it_stays_legal) {
    assert_canvas(layout_of(1920, 1080, (present_style_t){.level = 1}), 640, 360, 3);
    assert_canvas(layout_of(1920, 1080, (present_style_t){.level = 2}), 480, 270, 4);
    assert_canvas(layout_of(320, 240, (present_style_t){.level = 2}), 320, 240, 1);
}

TEST(a_tube_gets_square_pixels_on_whole_lines) {
    present_style_t tube = {.shape = 1333};
    assert_canvas(present_layout(720, 240, false, &tube), 320, 240, 0);
    assert_canvas(present_layout(720, 480, true, &tube), 320, 240, 0);
    assert_canvas(present_layout(720, 576, true, &tube), 384, 288, 0);
    assert_canvas(present_layout(640, 480, false, &tube), 640, 480, 1);
    assert_int_equal(present_layout(720, 240, false, &tube).picture.width, 720);
}

TEST(margins_are_on_the_sides_that_the_player_names) {
    present_style_t style = {.margins = {.left = 1, .top = 2, .right = 3, .bottom = 4}};
    static const rect_t pictures[] = {
        {10, 20, 960, 940}, {40, 10, 940, 960}, {30, 40, 960, 940}, {20, 30, 940, 960}};
    for (int turns = 0; turns < 4; turns++) {
        style.rotation = 90 * turns;
        rect_t picture = layout_of(1000, 1000, style).picture;
        assert_memory_equal(&picture, &pictures[turns], sizeof picture);
    }
    style = (present_style_t){.margins = {0, 15, 0, 15}};
    assert_canvas(layout_of(320, 240, style), 320, CANVAS_MIN_SIDE, 1);
}

static int between(rng_t *rng, int low, int high) {
    return low + (int)rng_below(rng, high - low + 1);
}

static present_layout_t random_layout(rng_t *rng, int least, int most) {
    present_style_t style = {0};
    int *margins[] = {&style.margins.left, &style.margins.top, &style.margins.right,
                      &style.margins.bottom};
    for (int side = 0; side < COUNT_OF(margins); side++) {
        *margins[side] = between(rng, -20, 20);
    }
    style.rotation = 90 * between(rng, 0, 3);
    style.level = between(rng, -1, PRESENT_LEVELS);
    style.scanlines = between(rng, 0, 1);
    style.shape = between(rng, 0, 3) ? 0 : between(rng, 1, 5000);
    int width = between(rng, least, most);
    int height = between(rng, least, most);
    return present_layout(width, height, between(rng, 0, 7) == 0, &style);
}

TEST(every_screen_gets_a_legal_canvas) {
    rng_t rng = rng_seed(1, 0);
    for (int count = 0; count < 100000; count++) {
        present_layout_t layout = random_layout(&rng, 1, SURFACE_MAX_SIDE >> count % 6);
        rect_t picture = layout.picture;
        assert_in_range(layout.canvas_width, CANVAS_MIN_SIDE, CANVAS_MAX_SIDE);
        assert_in_range(layout.canvas_height, CANVAS_MIN_SIDE, CANVAS_MAX_SIDE);
        assert_true(layout.canvas_width * layout.canvas_height <= CANVAS_MAX_PIXELS);
        assert_true(picture.x >= 0 && picture.y >= 0 && picture.width > 0 && picture.height > 0);
        assert_true(picture.x + picture.width <= layout.screen_width);
        assert_true(picture.y + picture.height <= layout.screen_height);
    }
}

// Exactly the size, so that the sanitizer sees any read past the end.
static canvas_t noisy_canvas(const present_layout_t *layout) {
    int count = layout->canvas_width * layout->canvas_height;
    uint32_t *pixels = malloc(sizeof *pixels * (size_t)count);
    assert_non_null(pixels);
    for (int index = 0; index < count; index++) {
        pixels[index] = (uint32_t)index * 0x9e3779b1U;
    }
    return (canvas_t){pixels, layout->canvas_width, layout->canvas_height, layout->canvas_width};
}

static void run_backwards(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    while (count-- > 0) {
        job(context, count, count % THREADS);
    }
}

static surface_t presented(const present_layout_t *layout, const canvas_t *canvas,
                           surface_format_t format, kernel_t kernel) {
    int pitch = layout->screen_width * format.bytes + PADDING;
    size_t size = (size_t)pitch * (size_t)layout->screen_height;
    surface_t surface = {malloc(size), layout->screen_width, layout->screen_height, pitch, format};
    assert_non_null(surface.pixels);
    memset(surface.pixels, UNTOUCHED, size);
    parallel_t parallel = {run_backwards, NULL, THREADS};
    present(&(presenter_t){kernel, kernel == KERNEL_SCALAR ? NULL : &parallel, scratch}, layout,
            canvas, &surface);
    for (int y = 1; y <= surface.height; y++) {
        assert_int_equal(surface.pixels[y * pitch - PADDING], UNTOUCHED);
    }
    return surface;
}

static uint32_t pixel_at(const surface_t *surface, int x, int y) {
    return ((const uint32_t *)(surface->pixels + y * surface->pitch))[x];
}

static uint32_t expected_pixel(const present_layout_t *layout, const canvas_t *canvas, int x,
                               int y) {
    x -= layout->picture.x;
    y -= layout->picture.y;
    if (x < 0 || y < 0 || x >= layout->picture.width || y >= layout->picture.height) {
        return 0;
    }
    int u = x / layout->scale, v = y / layout->scale;
    int right = canvas->width - 1, bottom = canvas->height - 1;
    int places[4][2] = {{u, v}, {v, bottom - u}, {right - u, bottom - v}, {right - v, u}};
    uint32_t pixel = canvas_row(canvas, places[layout->turns][1])[places[layout->turns][0]];
    bool dark = layout->scanlines && (y + 1) % layout->scale == 0;
    return dark ? (pixel >> 1 & 0x7f7f7f) + (pixel >> 3 & 0x1f1f1f) : pixel;
}

static void assert_exact(const present_layout_t *layout) {
    canvas_t canvas = noisy_canvas(layout);
    surface_t surface = presented(layout, &canvas, SURFACE_XRGB8888, kernel_best());
    // Every column of every third row, which meets each row of a band and of a canvas pixel.
    for (int y = surface.height - 1; y >= 0; y -= layout->scale == 3 ? 5 : 3) {
        for (int x = 0; x < surface.width; x++) {
            if (pixel_at(&surface, x, y) != (expected_pixel(layout, &canvas, x, y) | 0xff000000)) {
                fail_msg("%d, %d is wrong at scale %d after %d turns", x, y, layout->scale,
                         layout->turns);
            }
        }
    }
    free(surface.pixels);
    free(canvas.pixels);
}

TEST(each_pixel_lands_where_it_should_at_every_scale_and_turn) {
    for (int scale = 1; scale <= 5; scale++) {
        for (int turns = 0; turns < 4; turns++) {
            int columns = 75, rows = 42;
            assert_exact(&(present_layout_t){
                .screen_width = columns * scale + 5,
                .screen_height = rows * scale + 7,
                .canvas_width = turns % 2 ? rows : columns,
                .canvas_height = turns % 2 ? columns : rows,
                .turns = turns,
                .picture = {2, 4, columns * scale, rows * scale},
                .scale = scale,
                .scanlines = scale > 1 && turns < 2,
            });
        }
    }
    present_layout_t upright = layout_of(1920, 1080, (present_style_t){.rotation = 270});
    assert_exact(&upright);
    upright = present_layout_unscaled(&upright);
    assert_exact(&upright);
}

TEST(a_stretched_stroke_has_the_same_weight_wherever_it_is) {
    present_layout_t layout = layout_of(720, 240, (present_style_t){.shape = 1333});
    canvas_t canvas = noisy_canvas(&layout);
    for (int index = 0; index < 320 * 240; index++) {
        canvas.pixels[index] = index % 320 == index / 320 + 80 ? 200 : 0;
    }
    surface_t surface = presented(&layout, &canvas, SURFACE_XRGB8888, kernel_best());
    for (int y = 0; y < 240; y++) {
        int weight = 0;
        for (int x = 0; x < 720; x++) {
            weight += (int)(pixel_at(&surface, x, y) & 0xff);
        }
        assert_near(weight, 200 * 2.25, 3);
    }
    free(surface.pixels);
    free(canvas.pixels);
}

TEST(every_kernel_and_thread_count_gives_the_same_bytes) {
    const surface_format_t formats[] = {
        SURFACE_XRGB8888, SURFACE_RGB565, {4, {20, 10}, {10, 10}, {0, 10}, {30, 2}}};
    rng_t rng = rng_seed(2, 0);
    for (int count = 0; count < 24; count++) {
        present_layout_t layout = random_layout(&rng, 100, 600);
        canvas_t canvas = noisy_canvas(&layout);
        surface_t plain = presented(&layout, &canvas, formats[count % 3], KERNEL_SCALAR);
        for (kernel_t kernel = KERNEL_SSE2; kernel < KERNEL_COUNT; kernel++) {
            if (kernel_available(kernel)) {
                surface_t wide = presented(&layout, &canvas, plain.format, kernel);
                assert_int_equal(memcmp(wide.pixels, plain.pixels, wide.pitch * wide.height), 0);
                free(wide.pixels);
            }
        }
        free(plain.pixels);
        free(canvas.pixels);
    }
}

TEST(bands_are_presented_as_the_whole_would_be) {
    rng_t rng = rng_seed(3, 0);
    for (int count = 0; count < 24;) {
        present_layout_t layout = random_layout(&rng, 100, 600);
        if (layout.turns % 2) {
            continue;
        }
        canvas_t canvas = noisy_canvas(&layout);
        surface_format_t format = count++ % 2 ? SURFACE_XRGB8888 : SURFACE_RGB565;
        surface_t whole = presented(&layout, &canvas, format, kernel_best()), banded = whole;
        size_t size = (size_t)whole.pitch * (size_t)whole.height;
        banded.pixels = memset(malloc(size), UNTOUCHED, size);
        for (int first = 0, end; first < canvas.height; first = end) {
            end = first + 1 + rng_below(&rng, 70);
            canvas_t band = canvas_rows(&canvas, first, end);
            present_band(&(presenter_t){kernel_best(), NULL, scratch}, &layout, &band, &banded,
                         end % THREADS);
        }
        assert_int_equal(memcmp(banded.pixels, whole.pixels, size), 0);
        free(banded.pixels);
        free(whole.pixels);
        free(canvas.pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_screens_are_filled_with_whole_pixels),
        cmocka_unit_test(higher_levels_shrink_the_canvas_while_it_stays_legal),
        cmocka_unit_test(a_tube_gets_square_pixels_on_whole_lines),
        cmocka_unit_test(margins_are_on_the_sides_that_the_player_names),
        cmocka_unit_test(every_screen_gets_a_legal_canvas),
        cmocka_unit_test(each_pixel_lands_where_it_should_at_every_scale_and_turn),
        cmocka_unit_test(a_stretched_stroke_has_the_same_weight_wherever_it_is),
        cmocka_unit_test(every_kernel_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(bands_are_presented_as_the_whole_would_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
