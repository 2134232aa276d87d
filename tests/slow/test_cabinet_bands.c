// Drawing the cabinet in bands on a pool of threads, with the real games.
#include "gfx/bands.h"
#include "platform/system/pool.h"
#include "tests/support/check.h"
#include "tests/support/tour.h"

enum { THREADS = 4, SETTLING_FRAMES = 2 * GAMES_MAX };

static cabinet_fixture_t *arcade;
static cabinet_t cabinet_before;
static void *game_before;
static uint32_t shown[CANVAS_MAX_PIXELS];

static bool note_state(void *screen) {
    (void)screen;
    const arena_t *memory = &arcade->context->match.arena;
    memcpy(&cabinet_before, arcade->cabinet, sizeof cabinet_before);
    game_before = malloc(memory->used + 1);
    memcpy(game_before, memory->base, memory->used);
    return true;
}

static void show_band(void *screen, const canvas_t *band, int thread) {
    (void)screen;
    (void)thread;
    canvas_t copy = *band;
    copy.pixels = shown;
    canvas_copy(&copy, 0, 0, band);
}

static size_t canvas_bytes(void) {
    return sizeof *shown * (size_t)(arcade->canvas.width * arcade->canvas.height);
}

// Into `shown`. Bands that change nothing but their own pixels cannot race.
static void draw_in_bands(const char *name) {
    const arena_t *memory = &arcade->context->match.arena;
    const bands_t bands = {arcade->context->host.parallel, note_state, show_band};
    game_frame_t frame = {.canvas = arcade->canvas};
    frame.canvas.bands = &bands;
    memset(frame.canvas.pixels, 0x55, canvas_bytes());
    cabinet_draw(arcade->cabinet, &frame);
    if (memcmp((void *)&cabinet_before, (void *)arcade->cabinet, sizeof cabinet_before) != 0 ||
        memcmp(game_before, memory->base, memory->used) != 0) {
        fail_msg("a band of '%s' changed the cabinet or its game", name);
    }
    free(game_before);
}

static void assert_bands_add_up(const char *name) {
    draw_in_bands(name);
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        cabinet_fixture_draw(arcade);
    }
    draw_in_bands(name);
    cabinet_fixture_draw(arcade);
    const canvas_t *canvas = &arcade->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if ((shown[i] ^ canvas->pixels[i]) & 0xffffff) {
            fail_msg("'%s' differs in bands at %d, %d of %dx%d", name, i % canvas->width,
                     i / canvas->width, canvas->width, canvas->height);
        }
    }
}

static int open_arcade(void **state) {
    *state = pool_create(THREADS);
    arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    arcade->setup.parallel = pool_parallel(*state);
    return 0;
}

static int close_arcade(void **state) {
    cabinet_fixture_destroy(arcade);
    pool_destroy(*state);
    return 0;
}

TEST(every_screen_is_the_same_in_bands) {
    static const int sizes[][2] = {{960, 540}, {241, 427}};
    for (int stop = 0; stop < tour_length(); stop++) {
        tour_visit(arcade, stop);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            cabinet_fixture_resize(arcade, sizes[i][0], sizes[i][1]);
            assert_bands_add_up(tour_stop(stop)->name);
        }
    }
}

TEST(each_games_visit_is_the_same_in_bands_as_things_slide_and_wipe) {
    cabinet_fixture_resize(arcade, 640, 360);
    for (int game = 0; game < games_count(); game++) {
        cabinet_fixture_reset(arcade);
        arcade->context->settings.frame_times = true;
        cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_FRAME_TIMED, .frame = {5, 16}});
        cabinet_fixture_go(arcade, KEYS_ALL_SEATS, game, 0, 0, "ready");
        for (int look = 0; look < 24; look++) {
            assert_bands_add_up(cabinet_screen(arcade->cabinet));
            cabinet_fixture_wait(arcade, look < 12 ? 5 : 40);
            arcade->held.seats[0].buttons = look % 2 ? BUTTON_A : 0;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_is_the_same_in_bands),
        cmocka_unit_test(each_games_visit_is_the_same_in_bands_as_things_slide_and_wipe),
    };
    return cmocka_run_group_tests(tests, open_arcade, close_arcade);
}
