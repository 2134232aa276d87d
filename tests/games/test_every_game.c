// What engine/game.h promises, checked on each game in the list, so a new one is checked too.
#include "app/track_library.h"
#include "base/assets.h"
#include "base/count.h"
#include "games/games.h"
#include "tests/support/check.h"

#include <stdio.h>

enum { FLOCK = 301, BLANK = 0x00123457 };

typedef struct {
    const game_t *game;
    void *state;
    arena_t memory;
    bot_t bots[SEAT_COUNT];
    int seats;
} match_t;

static const void *arts[GAMES_MAX];
static arena_t art_memory[GAMES_MAX];
static track_t *track;
static uint32_t pixels[CANVAS_MAX_PIXELS];

static int load(void **fixture) {
    (void)fixture;
    for (int i = 0; i < games_count(); i++) {
        assert_true(arena_create(&art_memory[i], GAME_ART_BYTES));
        arts[i] = games_at(i)->load(&art_memory[i]);
    }
    char name[64];
    track_library_built_in(0, name, sizeof name);
    fault_t fault;
    track = track_library_load(name, NULL, &fault);
    return !track;
}

static match_t start(int index, int seats, bool drawn) {
    match_t match = {games_at(index), .seats = seats};
    game_options_t options = games_default_options(match.game);
    options.seats = seats;
    options.trackers = int_min(options.trackers, FLOCK);
    options.skip_menus = true;
    options.tracks[0] = track;
    assert_true(arena_create(&match.memory, match.game->memory(&options)));
    game_host_t host = {drawn ? arts[index] : NULL, drawn ? kernel_best() : KERNEL_SCALAR};
    match.state = match.game->start(&options, &host, &match.memory);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match.bots[seat] = games_bot(BOT_CLUMSY, 1, seat);
    }
    return match;
}

static game_events_t play(match_t *match, int ticks) {
    game_events_t events = {0};
    while (ticks--) {
        controls_t seats[SEAT_COUNT] = {0};
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (match->seats >> seat & 1) {
                seats[seat] =
                    games_bot_controls(match->game, match->state, seat, &match->bots[seat]);
            }
        }
        events = (game_events_t){0};
        match->game->tick(match->state, seats, &events);
    }
    return events;
}

static canvas_t blank_canvas(int width, int height) {
    for (int i = 0; i < width * height; i++) {
        pixels[i] = BLANK;
    }
    return (canvas_t){pixels, width, height, width};
}

static void assert_painted(canvas_t canvas) {
    int blank = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        blank += pixels[i] == BLANK;
    }
    assert_int_equal(blank, 0);
}

TEST(any_canvas_is_filled_and_drawing_changes_nothing) {
    static const int sizes[][2] = {{960, 540}, {200, 200}, {240, 427}, {1280, 200}};
    for (int index = 0; index < games_count(); index++) {
        match_t drawn = start(index, 11, true), unseen = start(index, 11, false);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            play(&drawn, 90);
            play(&unseen, 90);
            game_frame_t frame = {blank_canvas(sizes[i][0], sizes[i][1]), 0.25f * (float)i, i % 2};
            game_draw(drawn.game, drawn.state, &frame);
            assert_painted(frame.canvas);
            assert_int_equal(drawn.game->hash(drawn.state), unseen.game->hash(unseen.state));
        }
        arena_destroy(&drawn.memory);
        arena_destroy(&unseen.memory);
    }
}

TEST(posters_fill_any_shape) {
    static const int sizes[][2] = {{48, 48}, {300, 60}, {60, 300}};
    for (int index = 0; index < games_count(); index++) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            canvas_t canvas = blank_canvas(sizes[i][0], sizes[i][1]);
            games_at(index)->draw_poster(arts[index], &canvas, 1000 * i);
            assert_painted(canvas);
        }
    }
}

TEST(a_seat_joins_in_mid_game_where_the_game_says_so) {
    for (int index = 0; index < games_count(); index++) {
        match_t match = start(index, 1, false);
        play(&match, 200);
        assert_false(match.game->status(match.state).playing[2]);
        match.seats |= match.game->joinable << 2;
        play(&match, 2);
        assert_int_equal(match.game->status(match.state).playing[2], match.game->joinable);
        arena_destroy(&match.memory);
    }
}

TEST(each_game_asks_for_a_tune_that_exists) {
    for (int index = 0; index < games_count(); index++) {
        match_t match = start(index, 1, false);
        const char *tune = play(&match, 600).sound.tune;
        char path[64];
        snprintf(path, sizeof path, "tunes/%s.tune", tune ? tune : "");
        assert_non_null(asset_find(path));
        arena_destroy(&match.memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_canvas_is_filled_and_drawing_changes_nothing),
        cmocka_unit_test(posters_fill_any_shape),
        cmocka_unit_test(a_seat_joins_in_mid_game_where_the_game_says_so),
        cmocka_unit_test(each_game_asks_for_a_tune_that_exists),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
