// Where a game runs with no device: its threads, memory, tracks, and a screen in memory. Shared by
// `sim` and `replay`, with the options that they have in common. A step that returns nothing ends
// the program if it fails.
#pragma once

#include "app/video.h"
#include "cli/args.h"
#include "games/games.h"
#include "platform/system/pool.h"

typedef struct {
    int kernel; // 0 for the best, otherwise a kernel_t plus one
    int64_t threads;
    bool draw, json;
    const char *size, *screenshot;
} headless_flags_t;

#define HEADLESS_OPTIONS(flags)                                                                    \
    {"--kernel", "auto|scalar|sse2|avx2|neon", "the instruction set; never changes the result",    \
     .choice = &(flags)->kernel},                                                                  \
        {"--threads",                                                                              \
         "N",                                                                                      \
         "default: one for each core; never changes the result",                                   \
         .number = &(flags)->threads,                                                              \
         .least = 1,                                                                               \
         .most = 256},                                                                             \
        {"--draw", NULL, "draw every tick and present it to a screen in memory",                   \
         .flag = &(flags)->draw},                                                                  \
        {"--size", "WxH", "that screen's size (default 1920x1080)", .text = &(flags)->size},       \
        {"--screenshot", "FILE.png", "write the last frame", .text = &(flags)->screenshot}, {      \
        "--json", NULL, "print the result as JSON", .flag = &(flags)->json                         \
    }

// Start with it zeroed but for `flags`.
typedef struct {
    headless_flags_t flags;
    game_host_t host;
    pool_t *pool;
    bool has_screen;
    video_t screen;
    arena_t art, memory;
    track_t *tracks[GAME_MAX_TRACKS];

    const game_t *game;
    game_options_t options;
    void *state;

    int games;
    int64_t ticks, tracker_ticks;
} headless_t;

// Reads "1920x1080".
bool headless_read_size(const char *text, int *width, int *height);

void headless_open(headless_t *headless, const char *command);
void headless_close(headless_t *headless);

// Loads a built-in track's name or a picture's path into tracks[index], and prints its warnings.
bool headless_load_track(headless_t *headless, int index, const char *source, fault_t *fault);

// Ends any game that is running, and starts one on the loaded tracks.
void headless_start(headless_t *headless, const game_t *game, game_options_t options);

// `left` counts the ticks still to come, or is negative if that is not known: a screenshot needs
// the last few drawn, for the flock's trails.
void headless_tick(headless_t *headless, const controls_t seats[SEAT_COUNT], int64_t left);

// Writes the screenshot, if one was asked for.
void headless_finish(headless_t *headless);

// The result: as fields of an open object, or for people.
void headless_report(const headless_t *headless, json_t *json);
void headless_print(const headless_t *headless);
