// What must hold of every screen, with the real games behind it. The linker sends the calls that
// draw text here first.
#include "base/utf8.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "gfx/present.h"
#include "tests/support/check.h"
#include "tests/support/masher.h"
#include "tests/support/tour.h"

#include <stdio.h>

// NOLINTBEGIN(*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(text_draw) __real_text_draw, __wrap_text_draw;
__typeof__(text_print) __wrap_text_print;
__typeof__(text_wrap) __real_text_wrap, __wrap_text_wrap;
// NOLINTEND(*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

enum { MOST_TEXTS = 256 };

typedef struct {
    char words[64];
    rect_t box;
    int scale;
    bool cut;
} text_t;

static cabinet_fixture_t *arcade;
static text_t texts[MOST_TEXTS];
static int text_count;
static bool noting_views;

// Text in a view of the canvas is meant to slide out of it, so it is noted only on request.
static void note(const canvas_t *canvas, text_style_t style, text_t text, const char *words) {
    if (!canvas || !words[0] || text_count == MOST_TEXTS) {
        return;
    }
    if (noting_views ||
        (canvas->width == arcade->canvas.width && canvas->height == arcade->canvas.height)) {
        int offset = noting_views ? (int)(canvas->pixels - arcade->canvas.pixels) : 0;
        text.box.x += offset % canvas->stride - text.box.width * (int)style.align / 2;
        text.box.y += offset / canvas->stride;
        snprintf(text.words, sizeof text.words, "%s", words);
        texts[text_count++] = text;
    }
}

int __wrap_text_draw(const canvas_t *canvas, int x, int y, text_style_t style, const char *words) {
    int width = __real_text_draw(canvas, x, y, style, words);
    int least = int_max(1, text_width((text_style_t){.bold = style.bold}, words));
    int scale = int_max(1, width / least);
    y += (int_max(1, style.scale) - scale) * TEXT_HEIGHT / 2;
    bool cut = style.max_width && least > style.max_width;
    note(canvas, style, (text_t){"", {x, y, width, scale * TEXT_HEIGHT}, scale, cut}, words);
    return width;
}

// The linker cannot redirect the real one's call, which stays inside its file.
int __wrap_text_print(const canvas_t *canvas, int x, int y, text_style_t style, const char *format,
                      ...) {
    char words[UTF8_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    return __wrap_text_draw(canvas, x, y, style, words);
}

int __wrap_text_wrap(const canvas_t *canvas, int x, int y, int width, text_style_t style,
                     const char *words) {
    int height = __real_text_wrap(canvas, x, y, width, style, words);
    rect_t box = {x, y, width, height - (TEXT_LINE - TEXT_HEIGHT) * style.scale};
    note(canvas, style, (text_t){"", box, style.scale}, words);
    return height;
}

static bool overlap(rect_t a, rect_t b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// Returns how many faults it printed.
static int check_texts(const char *stop, const char *size) {
    // A game's own words are its own affair, and a dialog is meant to cover what is behind it.
    const context_t *context = arcade->context;
    bool over_game = context->screen->zone == ZONE_GAME || cabinet_fixture_shows(arcade, "demo") ||
                     cabinet_fixture_shows(arcade, "game-over");
    bool layered = over_game || cabinet_fixture_shows(arcade, "question") ||
                   cabinet_fixture_shows(arcade, "seats");
    int unit = ui_make(&(game_frame_t){arcade->canvas}, 0, 0).unit;
    int faults = 0;
    for (const text_t *text = texts; text < texts + text_count; text++) {
        rect_t seen = canvas_clip(&arcade->canvas, text->box);
        const char *fault = seen.width != text->box.width || seen.height != text->box.height
                                ? "is off the screen"
                            : text->cut && !strstr(text->words, "Gamepad") ? "is cut short"
                            : text->scale < unit                           ? "is too small"
                                                                           : NULL;
        for (const text_t *other = texts; other < text && !layered; other++) {
            fault = overlap(text->box, other->box) ? "overlaps other words" : fault;
        }
        if (fault) {
            print_error("%s at %s: \"%s\" %s\n", stop, size, text->words, fault);
            faults++;
        }
    }
    return faults;
}

static void draw_nothing(const void *state, const game_frame_t *frame) {
    (void)state;
    canvas_fill(&frame->canvas, canvas_bounds(&frame->canvas), COLOUR_INK);
}

// With the game's picture left out.
static int check_screen(const char *name) {
    const game_t **slot = &arcade->context->match.pick.game;
    const game_t *game = *slot;
    game_t hidden = game ? *game : (game_t){0};
    hidden.draw = draw_nothing;
    *slot = &hidden;
    int faults = 0;
    for (const tour_size_t *size = tour_sizes; size < tour_sizes + TOUR_SIZES; size++) {
        cabinet_fixture_resize(arcade, size->width, size->height);
        text_count = 0;
        cabinet_fixture_draw(arcade);
        assert_true(text_count > 0 || cabinet_fixture_shows(arcade, "blank") ||
                    cabinet_fixture_shows(arcade, "play"));
        faults += check_texts(name, size->name);
    }
    *slot = game;
    return faults;
}

static void assert_every_pixel_is_painted(void) {
    enum { UNPAINTED = 0x123456 };
    cabinet_fixture_resize(arcade, 641, 515); // not a whole number of units
    int count = arcade->canvas.width * arcade->canvas.height;
    for (int pixel = 0; pixel < count; pixel++) {
        arcade->canvas.pixels[pixel] = UNPAINTED;
    }
    cabinet_fixture_draw(arcade);
    for (int pixel = 0; pixel < count; pixel++) {
        assert_int_not_equal(arcade->canvas.pixels[pixel], UNPAINTED);
    }
}

static cabinet_fixture_t *real_arcade(void) {
    arcade = arcade ? arcade : cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    cabinet_fixture_reset(arcade);
    return arcade;
}

TEST(the_tours_canvases_are_those_of_its_screens) {
    for (const tour_size_t *size = tour_sizes; size < tour_sizes + TOUR_SIZES; size++) {
        char *rest;
        int width = (int)strtol(size->name, &rest, 10);
        int height = width ? (int)strtol(rest + 1, &rest, 10) : 0;
        if (width && !*rest) {
            present_layout_t layout = present_layout(width, height, false, &(present_style_t){0});
            assert_int_equal(layout.canvas_width, size->width);
            assert_int_equal(layout.canvas_height, size->height);
        }
    }
}

TEST(every_screen_is_readable_at_every_size_and_returns_to_attract_mode) {
    int faults = 0;
    for (int stop = 0; stop < tour_length(); stop++) {
        tour_visit(real_arcade(), stop);
        faults += check_screen(tour_stop(stop)->name);
        assert_every_pixel_is_painted();
        for (int ticks = 0; arcade->context->screen->zone != ZONE_ATTRACT; ticks++) {
            assert_true(ticks < MASHER_PATIENCE * SECOND);
            cabinet_fixture_wait(arcade, 1);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(every_games_menus_are_readable) {
    int faults = 0;
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            cabinet_fixture_go(real_arcade(), KEYS_ALL_SEATS, game, mode, 0, "ready");
            cabinet_fixture_wait(arcade, SECOND);
            faults += check_screen(games_at(game)->modes[mode].name);
            cabinet_fixture_push(arcade, 0, 1, 0);
            cabinet_fixture_press(arcade, 0, BUTTON_A);
            while (!cabinet_fixture_shows(arcade, "join") &&
                   !cabinet_fixture_shows(arcade, "play")) {
                cabinet_fixture_wait(arcade, SECOND);
                faults += check_screen(games_at(game)->modes[mode].name);
                cabinet_fixture_press(arcade, 0, BUTTON_B);
            }
        }
    }
    assert_int_equal(faults, 0);
}

TEST(the_second_screen_shows_readable_best_scores_at_every_size) {
    int faults = 0;
    tour_fill_tables(real_arcade());
    for (const tour_size_t *size = tour_sizes; size < tour_sizes + TOUR_SIZES; size++) {
        cabinet_fixture_resize(arcade, size->width, size->height);
        text_count = 0;
        cabinet_draw_marquee(arcade->cabinet, arcade->canvas);
        assert_true(text_count >= 3 * games_count());
        faults += check_texts("marquee", size->name);
    }
    assert_int_equal(faults, 0);
}

// The ticker is drawn last. Returns how many of the game's words are under it.
static int check_ticker(const char *game) {
    int faults = 0;
    for (const tour_size_t *size = tour_sizes; size < tour_sizes + TOUR_SIZES; size++) {
        cabinet_fixture_resize(arcade, size->width, size->height);
        text_count = 0;
        noting_views = true;
        cabinet_fixture_draw(arcade);
        noting_views = false;
        const text_t *ticker = &texts[text_count - 1];
        assert_string_equal(ticker->words, credits_note(arcade->context).text);
        for (const text_t *text = texts; text < ticker; text++) {
            if (overlap(text->box, ticker->box)) {
                print_error("%s at %s: \"%s\" is under the ticker\n", game, size->name,
                            text->words);
                faults++;
            }
        }
    }
    return faults;
}

TEST(a_games_opening_prompts_make_way_for_the_ticker) {
    int faults = 0;
    for (int game = 0; game < games_count(); game++) {
        cabinet_fixture_go(real_arcade(), 1, game, 0, 0, "play");
        cabinet_fixture_wait(arcade, SECOND);
        cabinet_fixture_coin(arcade);
        faults += check_ticker(games_at(game)->title);
        for (int second = 0; second < 4; second++) {
            cabinet_fixture_wait(arcade, SECOND);
            cabinet_fixture_coin(arcade);
            faults += check_ticker(games_at(game)->title);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(every_row_of_the_service_menu_is_readable) {
    int faults = 0;
    static const char *const pages[] = {NULL, "Play", "Sound", "Screen", "Controls", "Cabinet"};
    for (int page = 0; page < COUNT_OF(pages); page++) {
        cabinet_fixture_service_row(real_arcade(), NULL, page ? pages[page] : "Problems");
        cabinet_fixture_press(arcade, 0, page ? BUTTON_A : 0);
        const char *first = cabinet_fixture_selected(arcade);
        do {
            cabinet_fixture_push(arcade, 0, 0, 1);
            faults += check_screen("service");
        } while (cabinet_fixture_selected(arcade) != first);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tours_canvases_are_those_of_its_screens),
        cmocka_unit_test(every_screen_is_readable_at_every_size_and_returns_to_attract_mode),
        cmocka_unit_test(every_games_menus_are_readable),
        cmocka_unit_test(the_second_screen_shows_readable_best_scores_at_every_size),
        cmocka_unit_test(a_games_opening_prompts_make_way_for_the_ticker),
        cmocka_unit_test(every_row_of_the_service_menu_is_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
