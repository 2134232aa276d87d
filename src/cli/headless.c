#include "cli/headless.h"

#include "app/track_library.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "gfx/text.h"
#include "platform/image/png.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRAIL_TICKS = 20 };

bool stage_read_size(const char *text, int *width, int *height) {
    char *end;
    long across = strtol(text, &end, 10);
    long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    *width = (int)across;
    *height = (int)down;
    return !*end && across > 0 && down > 0 && across <= SURFACE_MAX_SIDE &&
           down <= SURFACE_MAX_SIDE;
}

int stage_open(stage_t *stage, const char *command) {
    const stage_flags_t *flags = &stage->flags;
    const char *size = flags->size ? flags->size : "1920x1080";
    display_options_t display = {.kind = DISPLAY_MEMORY};
    if (!stage_read_size(size, &display.wish.width, &display.wish.height)) {
        return args_refuse(command,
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
        return output_fault(&fault, flags->json);
    }
    stage->pool = pool_create(int_min((int)flags->threads, PARALLEL_MAX_THREADS));
    stage->host = (game_host_t){.kernel = kernel, .parallel = pool_parallel(stage->pool)};
    if (flags->draw || flags->screenshot) {
        stage->has_screen =
            screen_open(&stage->screen, &display, kernel, stage->host.parallel, &fault);
        if (!stage->has_screen) {
            return output_fault(&fault, flags->json);
        }
    }
    return EXIT_DONE;
}

void stage_close(stage_t *stage) {
    if (stage->has_screen) {
        screen_close(&stage->screen);
    }
    pool_destroy(stage->pool);
    arena_destroy(&stage->art);
    arena_destroy(&stage->memory);
    for (int i = 0; i < GAME_MAX_TRACKS; i++) {
        track_free(stage->tracks[i]);
    }
}

bool stage_load_track(stage_t *stage, int index, const char *source, fault_t *fault) {
    track_report_t report = {0};
    track_free(stage->tracks[index]);
    stage->tracks[index] = shelf_load(source, &report, fault);
    for (int i = 0; i < report.warning_count; i++) {
        output_message("%s", report.warnings[i].text);
    }
    return stage->tracks[index] != NULL;
}

static bool renew(arena_t *arena, size_t size, fault_t *fault) {
    if (arena->size >= size && arena->block) {
        arena_reset(arena);
        return true;
    }
    arena_destroy(arena);
    return arena_create(arena, size) ||
           fault_set(fault, "there is no room for the game's %zu MB. Ask for fewer trackers.",
                     size >> 20);
}

bool stage_start(stage_t *stage, const game_t *game, game_options_t options, fault_t *fault) {
    if (stage->has_screen && game != stage->game) {
        if (!renew(&stage->art, GAME_ART_BYTES, fault)) {
            return false;
        }
        stage->host.art = game->load(&stage->art);
    }
    for (int i = 0; i < game->modes[options.mode].tracks; i++) {
        options.tracks[i] = stage->tracks[i];
    }
    stage->game = game;
    stage->options = options;
    if (!renew(&stage->memory, game->memory(&options), fault)) {
        return false;
    }
    stage->state = game->start(&stage->options, &stage->host, &stage->memory);
    stage->games++;
    return true;
}

static void draw(stage_t *stage) {
    stage->game->draw(stage->state, &(game_frame_t){.canvas = stage->screen.canvas});
    screen_show(&stage->screen);
}

void stage_tick(stage_t *stage, const controls_t seats[SEAT_COUNT], int64_t left) {
    game_events_t events = {0};
    stage->game->tick(stage->state, seats, &events);
    stage->ticks++;
    stage->tracker_ticks += stage->game->status(stage->state).trackers;
    if (stage->flags.draw || (stage->has_screen && left > 0 && left < TRAIL_TICKS)) {
        draw(stage);
    }
}

bool stage_finish(stage_t *stage, fault_t *fault) {
    if (!stage->flags.screenshot) {
        return true;
    }
    if (!stage->flags.draw || stage->ticks == 0) {
        draw(stage);
    }
    image_t frame = screen_image(&stage->screen);
    return png_save(stage->flags.screenshot, frame.pixels, frame.width, frame.height, frame.width,
                    fault);
}

static double mean_trackers(const stage_t *stage) {
    return stage->ticks ? (double)stage->tracker_ticks / (double)stage->ticks
                        : stage->game->status(stage->state).trackers;
}

static int first_seat(const stage_t *stage) {
    return __builtin_ctz((unsigned)stage->options.seats);
}

void stage_report(const stage_t *stage, json_t *json) {
    const game_t *game = stage->game;
    game_status_t status = game->status(stage->state);
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, game->hash(stage->state));
    json_text(json, "game", game->name);
    json_text(json, "mode", game->modes[stage->options.mode].name);
    json_integer(json, "ticks", stage->ticks);
    json_integer(json, "games", stage->games);
    json_bool(json, "finished", status.finished);
    json_text(json, "hash", hash);
    json_text(json, "kernel", kernel_name(stage->host.kernel));
    json_number(json, "trackers", mean_trackers(stage));
    json_integer(json, "score", status.scores[first_seat(stage)]);
    json_open_list(json, "scores");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        json_integer(json, NULL, status.scores[seat]);
    }
    json_close_list(json);
    if (game->report) {
        game->report(stage->state, json);
    }
}

void stage_print(const stage_t *stage) {
    const game_t *game = stage->game;
    game_status_t status = game->status(stage->state);
    printf("%s: %s after %" PRId64 " ticks\n", game->title,
           status.finished ? "finished" : "still playing", stage->ticks);
    if (game->summarise) {
        char summary[2048] = "";
        game->summarise(stage->state, summary, sizeof summary);
        fputs(summary, stdout);
    }
    int score = status.scores[first_seat(stage)];
    bool points = game->modes[stage->options.mode].unit == SCORE_POINTS;
    printf("score %s, %.0f trackers on average, %s kernel, hash %016" PRIx64 "\n",
           (points ? text_number(score) : text_time(score)).text, mean_trackers(stage),
           kernel_name(stage->host.kernel), game->hash(stage->state));
}
