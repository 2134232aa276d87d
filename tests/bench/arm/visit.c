// The real arcade, for `make bench-arm` to count. Prints `FRAME SCREEN` at each change of screen.
//
//     visit GAME CONFIG STATE     the title, every card of the games and some of the tracks, ten
//                                 seconds of GAME played by a bot with a change of canvas in them,
//                                 and the screens and saves that follow
//     visit start CONFIG STATE    straight to the first game on offer, with the loader held up as
//                                 soon as it turns to any other
//
// It is linked with --wrap for each function of that name here.
#include "app/arcade.h"
#include "cli/output.h"
#include "platform/system/clock.h"
#include "tests/bench/arm/mark.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TITLE_FRAMES = 90, PRESS_FRAMES = 12, REST_FRAMES = 30, MOST_PRESSES = 40, TRACKS_SEEN = 3 };
enum { GAME_TICKS = 600, SMALLER_AT = 400, LARGER_AT = 420, WAIT_MICROSECONDS = 100000 };

static game_t games[GAMES_MAX];
static const game_t *real_game; // being played
static bot_t bots[SEAT_COUNT];
static int played; // ticks
static atomic_bool holds_loader;
static bool has_art, has_track, awaits_delivery;

__typeof__(games_at) __real_games_at, __wrap_games_at;
__typeof__(cabinet_event) __real_cabinet_event, __wrap_cabinet_event;
__typeof__(track_library_order) __real_track_library_order, __wrap_track_library_order;
__typeof__(track_library_built_in) __real_track_library_built_in, __wrap_track_library_built_in;
__typeof__(pool_parallel) __wrap_pool_parallel;

// Swarm would begin with a few trackers, so it is started again with its flock held at full size.
// No cabinet does that, and only the first start is counted.
static void *start_with_bots(const game_options_t *options, const game_host_t *host,
                             arena_t *arena) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bots[seat] = games_bot(BOT_GOOD, options->seed, seat);
    }
    void *game = real_game->start(options, host, arena);
    if (strcmp(real_game->name, "swarm") == 0) {
        static game_options_t held;
        held = *options;
        held.hold_flock = true;
        mark_send(MARK_SKIP_BEGIN);
        arena_reset(arena);
        game = real_game->start(&held, host, arena);
        mark_send(MARK_SKIP_END);
    }
    return game;
}

static void tick_by_bots(void *game, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    controls_t controls[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats[seat].buttons & BUTTON_SEATED) {
            controls[seat] = games_bot_controls(real_game, game, seat, &bots[seat]);
        }
    }
    real_game->tick(game, controls, events);
    mark_send(MARK_GAME_TICK);
    played++;
}

// It ends early, with a score that earns a place in the table.
static game_status_t hurried_status(const void *game) {
    game_status_t status = real_game->status(game);
    status.finished = played >= GAME_TICKS;
    status.scores[0] = int_max(status.scores[0], 1);
    return status;
}

// NOLINTNEXTLINE(readability-non-const-parameter): it stands for a game's `load`
static const void *load_nothing(arena_t *arena) {
    (void)arena;
    while (holds_loader) {
        usleep(WAIT_MICROSECONDS);
    }
    return NULL;
}

static void stand_in_for_games(void) {
    for (int i = 0; i < games_count(); i++) {
        games[i] = *__real_games_at(i);
        if (__real_games_at(i) == real_game) {
            games[i].start = start_with_bots;
            games[i].tick = tick_by_bots;
            games[i].status = hurried_status;
        } else if (holds_loader) {
            games[i].load = load_nothing;
        }
    }
}

const game_t *__wrap_games_at(int index) {
    return &games[index];
}

void __wrap_cabinet_event(cabinet_t *cabinet, const cabinet_event_t *event) {
    has_art |= event->kind == CABINET_ART_LOADED;
    has_track |= event->kind == CABINET_TRACK_ADDED;
    awaits_delivery &= event->kind != CABINET_DELIVERED;
    __real_cabinet_event(cabinet, event);
}

void __wrap_track_library_order(track_library_t *library, const cabinet_order_t *order) {
    awaits_delivery = true;
    __real_track_library_order(library, order);
}

// Loading tracks that the visit will never show would only take time.
bool __wrap_track_library_built_in(int index, char *name, size_t size) {
    return index < (real_game->modes[0].tracks ? TRACKS_SEEN : 1) &&
           __real_track_library_built_in(index, name, size);
}

const parallel_t *__wrap_pool_parallel(const pool_t *pool) {
    (void)pool;
    return NULL;
}

static bool is_showing(const arcade_t *arcade, const char *screen) {
    return strcmp(cabinet_screen(arcade->cabinet), screen) == 0;
}

static void make_frame(arcade_t *arcade, int ticks) {
    static const char *shown;
    arcade_frame(arcade, (pacer_frame_t){.ticks = ticks});
    if (shown != cabinet_screen(arcade->cabinet)) {
        shown = cabinet_screen(arcade->cabinet);
        printf("%d %s\n", (int)arcade->frames - 1, shown);
    }
    mark_send(MARK_FRAME);
}

// With no tick, so that the visit is the same however long other threads take.
static void wait_a_little(arcade_t *arcade) {
    usleep(WAIT_MICROSECONDS);
    arcade->video.status.showing = false;
    make_frame(arcade, 0);
    arcade->video.status.showing = true;
}

static int64_t ticks_made;

static void run(arcade_t *arcade, int frames) {
    for (int i = 0; i < frames; i++, ticks_made++) {
        make_frame(arcade, 1);
        while (awaits_delivery) {
            wait_a_little(arcade);
        }
    }
}

static void tap(arcade_t *arcade, int code) {
    int64_t time = ticks_made * CLOCK_SECOND / GAME_TICKS_PER_SECOND;
    panel_window_key(arcade->panel, code, true, time);
    panel_window_key(arcade->panel, code, false, time);
    run(arcade, PRESS_FRAMES);
}

static void press_on_to(arcade_t *arcade, const char *screen) {
    for (int presses = 0; !is_showing(arcade, screen); presses++) {
        if (presses == MOST_PRESSES) {
            fprintf(stderr, "The visit stuck at '%s'.\n", cabinet_screen(arcade->cabinet));
            exit(1);
        }
        tap(arcade, KEY_Z);
    }
}

static void join(arcade_t *arcade) {
    tap(arcade, KEY_5);
    tap(arcade, KEY_1);
    run(arcade, 2 * PRESS_FRAMES);
}

static void start_first_game(arcade_t *arcade) {
    while (!has_art || !has_track) {
        wait_a_little(arcade);
    }
    join(arcade);
    press_on_to(arcade, "play");
    holds_loader = false;
}

static void choose_game(arcade_t *arcade) {
    int place = 0, cards = games_count() + 1; // with the Party's
    while (__real_games_at(place) != real_game) {
        place++;
    }
    press_on_to(arcade, "choose-game");
    // Round them all quickly, and then resting on each.
    for (int i = 0; i < 2 * cards + place; i++) {
        tap(arcade, KEY_RIGHT);
        run(arcade, i < cards + place ? 0 : REST_FRAMES);
    }
    press_on_to(arcade, "ready");
}

// It ends on the track that it began with.
static void look_at_tracks(arcade_t *arcade) {
    tap(arcade, KEY_RIGHT);
    tap(arcade, KEY_RIGHT);
    press_on_to(arcade, "choose-track");
    for (int i = 0; i < 2 * (TRACKS_SEEN - 1); i++) {
        tap(arcade, i < TRACKS_SEEN - 1 ? KEY_RIGHT : KEY_LEFT);
    }
    press_on_to(arcade, "ready");
}

static void visit(arcade_t *arcade) {
    while (!arcade->loaded) {
        wait_a_little(arcade);
    }
    run(arcade, TITLE_FRAMES);
    join(arcade);
    choose_game(arcade);
    if (real_game->modes[0].tracks) {
        look_at_tracks(arcade);
    }
    press_on_to(arcade, "play");
    int large = arcade->settings.canvas_size;
    while (is_showing(arcade, "play")) {
        arcade->settings.canvas_size = large + (played >= SMALLER_AT && played < LARGER_AT);
        run(arcade, 1);
    }
    press_on_to(arcade, "table");
    run(arcade, GAME_TICKS_PER_SECOND);
}

int main(int argc, char **argv) {
    holds_loader = argc == 4 && strcmp(argv[1], "start") == 0;
    real_game = holds_loader ? __real_games_at(0) : argc == 4 ? games_find(argv[1]) : NULL;
    if (!real_game) {
        fputs("usage: visit GAME|start CONFIG STATE\n", stderr);
        return 2;
    }
    stand_in_for_games();
    arcade_options_t options = {
        .places = {.config = argv[2], .state = argv[3]}, .display = DISPLAY_MEMORY, .seed = 1};
    fault_t fault;
    arcade_t *arcade = arcade_open(&options, &fault);
    if (!arcade) {
        return output_fault(&fault, false);
    }
    make_frame(arcade, 0);
    (holds_loader ? start_first_game : visit)(arcade);
    return !arcade_close(arcade);
}
