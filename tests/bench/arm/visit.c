// One visit to the real arcade, for `make bench-arm` to count: start-up, the menus, a game that
// bots play for ten seconds with a change of canvas in it, and the screens and saves that follow.
//
//     visit GAME CONFIG STATE
//
// CONFIG should offer only GAME. Each change of screen is printed as `showing NAME`.
#include "app/arcade.h"
#include "cli/output.h"
#include "platform/system/clock.h"
#include "tests/bench/arm/mark.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { GAME_TICKS = 600, PRESS_FRAMES = 12, FRAMES_AFTER = 300, MOST_FRAMES = 3000 };
enum { SMALLER_AT = 400, LARGER_AT = 420, WAIT_MICROSECONDS = 50000 };

static const game_t *real_game;
static bot_t bots[SEAT_COUNT];
static int played; // ticks

static void *start_with_bots(const game_options_t *options, const game_host_t *host,
                             arena_t *arena) {
    static game_options_t whole;
    whole = *options;
    whole.hold_flock = whole.trackers > 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bots[seat] = games_bot(BOT_GOOD, options->seed, seat);
    }
    return real_game->start(&whole, host, arena);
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

__typeof__(cabinet_create) __real_cabinet_create, __wrap_cabinet_create;

cabinet_t *__wrap_cabinet_create(const cabinet_setup_t *setup) {
    static game_t game;
    game = *real_game;
    game.start = start_with_bots;
    game.tick = tick_by_bots;
    game.status = hurried_status;
    cabinet_setup_t changed = *setup;
    for (int i = 0; i < changed.game_count; i++) {
        changed.games[i] = changed.games[i] == real_game ? &game : changed.games[i];
    }
    return __real_cabinet_create(&changed);
}

static void tap(arcade_t *arcade, int code, int frame) {
    panel_window_key(arcade->panel, code, true, frame * CLOCK_SECOND / GAME_TICKS_PER_SECOND);
    panel_window_key(arcade->panel, code, false, frame * CLOCK_SECOND / GAME_TICKS_PER_SECOND);
}

// False if it never got through the game.
static bool visit(arcade_t *arcade) {
    const char *shown = "";
    int large = arcade->settings.canvas_size, after = 0;
    for (int frame = 0; frame < MOST_FRAMES && after < FRAMES_AFTER; frame++) {
        const char *screen = cabinet_screen(arcade->cabinet);
        if (strcmp(screen, shown) != 0) {
            fprintf(stderr, "showing %s\n", screen);
            shown = screen;
        }
        if (strcmp(screen, "play") != 0 && frame % PRESS_FRAMES == 0) {
            tap(arcade, frame == 0 ? KEY_5 : frame == PRESS_FRAMES ? KEY_1 : KEY_Z, frame);
        }
        // Another thread loads the track meanwhile, and the screen would give up on it.
        if (strcmp(screen, "ready") == 0) {
            usleep(WAIT_MICROSECONDS);
        }
        arcade->settings.canvas_size = large + (played >= SMALLER_AT && played < LARGER_AT);
        after += played >= GAME_TICKS;
        arcade_frame(arcade, (pacer_frame_t){.ticks = 1});
    }
    return after == FRAMES_AFTER;
}

int main(int argc, char **argv) {
    real_game = argc == 4 ? games_find(argv[1]) : NULL;
    if (!real_game) {
        fputs("usage: visit GAME CONFIG STATE\n", stderr);
        return 2;
    }
    arcade_options_t options = {
        .places = {.config = argv[2], .state = argv[3]}, .display = DISPLAY_MEMORY, .seed = 1};
    fault_t fault;
    arcade_t *arcade = arcade_open(&options, &fault);
    if (!arcade) {
        return output_fault(&fault, false);
    }
    // With no ticks, so that the visit is the same however long this takes.
    while (!arcade->loaded) {
        arcade_frame(arcade, (pacer_frame_t){0});
        usleep(4 * WAIT_MICROSECONDS);
    }
    mark_send(MARK_READY);
    bool whole = visit(arcade);
    if (!whole) {
        fprintf(stderr, "The visit stuck at '%s'.\n", cabinet_screen(arcade->cabinet));
    }
    return !arcade_close(arcade) || !whole;
}
