#include "cli/headless.h"

#include "app/track_library.h"
#include "cli/output.h"
#include "gfx/text.h"
#include "platform/image/png.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRAIL_TICKS = 20 };

bool headless_read_size(const char *text, int *width, int *height) {
    char *end;
    long across = strtol(text, &end, 10);
    long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    *width = (int)across;
    *height = (int)down;
    return !*end && across > 0 && down > 0 && across <= SURFACE_MAX_SIDE &&
           down <= SURFACE_MAX_SIDE;
}

void headless_open(headless_t *headless, const char *command) {
    const headless_flags_t *flags = &headless->flags;
    const char *size = flags->size ? flags->size : "1920x1080";
    display_options_t display = {.kind = DISPLAY_MEMORY};
    if (!headless_read_size(size, &display.wish.width, &display.wish.height)) {
        args_refuse(command,
                    "--size takes WxH, such as 640x480, with sides of 1 to %d, "
                    "not '%s'",
                    SURFACE_MAX_SIDE, size);
    }
    fault_t fault;
    kernel_t kernel = flags->kernel ? (kernel_t)(flags->kernel - 1) : kernel_best();
    if (!kernel_available(kernel)) {
        fault_set(&fault,
                  "this processor cannot run the %s kernel. Use --kernel auto, which is %s "
                  "here.",
                  kernel_name(kernel), kernel_name(kernel_best()));
        output_exit(output_fault(&fault, flags->json));
    }
    headless->pool = pool_create(int_min((int)flags->threads, PARALLEL_MAX_THREADS));
    headless->host = (game_host_t){.kernel = kernel, .parallel = pool_parallel(headless->pool)};
    if (flags->draw || flags->screenshot) {
        headless->has_screen =
            video_open(&headless->screen, &display, kernel, headless->host.parallel, &fault);
        output_require(headless->has_screen, &fault, flags->json);
    }
}

void headless_close(headless_t *headless) {
    if (headless->has_screen) {
        video_close(&headless->screen);
    }
    pool_destroy(headless->pool);
    arena_destroy(&headless->art);
    arena_destroy(&headless->memory);
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        track_free(headless->tracks[i]);
    }
}

bool headless_load_track(headless_t *headless, int index, const char *source, fault_t *fault) {
    track_report_t report = {0};
    track_free(headless->tracks[index]);
    headless->tracks[index] = track_library_load(source, &report, fault);
    for (int i = 0; i < report.warning_count; i++) {
        log_say("%s", report.warnings[i].text);
    }
    return headless->tracks[index] != NULL;
}

static void renew(arena_t *arena, size_t size, bool json) {
    if (arena->size >= size && arena->block) {
        arena_reset(arena);
        return;
    }
    arena_destroy(arena);
    fault_t fault;
    fault_set(&fault, "there is no room for the game's %zu MB. Ask for fewer trackers.",
              size >> 20);
    output_require(arena_create(arena, size), &fault, json);
}

void headless_start(headless_t *headless, const game_t *game, game_options_t options) {
    if (headless->has_screen && game != headless->game) {
        renew(&headless->art, GAME_ART_BYTES, headless->flags.json);
        headless->host.art = game->load(&headless->art);
    }
    for (int i = 0; i < game->modes[options.mode].tracks; i++) {
        options.tracks[i] = headless->tracks[i];
    }
    headless->game = game;
    headless->options = options;
    renew(&headless->memory, game->memory(&options), headless->flags.json);
    headless->state = game->start(&headless->options, &headless->host, &headless->memory);
    headless->games++;
}

static void draw(headless_t *headless) {
    game_draw(headless->game, headless->state, &(game_frame_t){.canvas = headless->screen.canvas});
    video_show(&headless->screen);
}

void headless_tick(headless_t *headless, const controls_t seats[SEAT_COUNT], int64_t left) {
    game_events_t events = {0};
    headless->game->tick(headless->state, seats, &events);
    headless->ticks++;
    headless->tracker_ticks += headless->game->status(headless->state).trackers;
    if (headless->flags.draw || (headless->has_screen && left > 0 && left < TRAIL_TICKS)) {
        draw(headless);
    }
}

void headless_finish(headless_t *headless) {
    if (!headless->flags.screenshot) {
        return;
    }
    if (!headless->flags.draw || headless->ticks == 0) {
        draw(headless);
    }
    image_t frame = video_image(&headless->screen);
    fault_t fault;
    output_require(png_save(headless->flags.screenshot, frame.pixels, frame.width, frame.height,
                            frame.width, &fault),
                   &fault, headless->flags.json);
}

static double mean_trackers(const headless_t *headless) {
    return headless->ticks ? (double)headless->tracker_ticks / (double)headless->ticks
                           : headless->game->status(headless->state).trackers;
}

static int first_seat(const headless_t *headless) {
    return __builtin_ctz((unsigned)headless->options.seats);
}

void headless_report(const headless_t *headless, json_t *json) {
    const game_t *game = headless->game;
    game_status_t status = game->status(headless->state);
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, game->hash(headless->state));
    json_add_text(json, "game", game->name);
    json_add_text(json, "mode", game->modes[headless->options.mode].name);
    json_add_integer(json, "ticks", headless->ticks);
    json_add_integer(json, "games", headless->games);
    json_add_bool(json, "finished", status.finished);
    json_add_text(json, "hash", hash);
    json_add_text(json, "kernel", kernel_name(headless->host.kernel));
    json_add_number(json, "trackers", mean_trackers(headless));
    json_add_integer(json, "score", status.scores[first_seat(headless)]);
    json_t *scores = json_add_list(json, "scores");
    json_t *places = json_add_list(json, "places");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        json_add_integer(scores, NULL, status.scores[seat]);
        json_add_integer(places, NULL, status.places[seat]);
    }
    json_add_integer(json, "rules", headless->options.rules);
    if (game->report) {
        game->report(headless->state, json);
    }
}

void headless_print(const headless_t *headless) {
    const game_t *game = headless->game;
    game_status_t status = game->status(headless->state);
    printf("%s: %s after %" PRId64 " ticks\n", game->title,
           status.finished ? "finished" : "still playing", headless->ticks);
    if (game->summarise) {
        char summary[2048] = "";
        game->summarise(headless->state, summary, sizeof summary);
        fputs(summary, stdout);
    }
    int score = status.scores[first_seat(headless)];
    bool points = game->modes[headless->options.mode].unit == SCORE_POINTS;
    printf("score %s, %.0f trackers on average, %s kernel, hash %016" PRIx64 "\n",
           (points ? text_number(score) : text_time(score)).text, mean_trackers(headless),
           kernel_name(headless->host.kernel), game->hash(headless->state));
}
