// `omnibus play`: the options, the signals and the frame loop.
#include "app/arcade.h"
#include "app/log.h"
#include "base/count.h"
#include "base/spelling.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "platform/image/png.h"
#include "platform/system/clock.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

// If stopping takes longer than this, an alarm ends the program and the console still comes back.
enum { STOP_SECONDS = 10 };

typedef struct {
    arcade_options_t arcade;
    int64_t frames; // 0 for no limit
    const char *screenshot;
} play_options_t;

static atomic_bool stop_asked;

static void ask_to_stop(int number) {
    (void)number;
    if (!atomic_exchange(&stop_asked, true)) {
        alarm(STOP_SECONDS);
    }
}

static void catch_signals(void) {
    struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    // Under nohup it stays ignored.
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
    // A log that nobody reads, or a limit on file size, must not end the game.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static const game_t *find_game(const char *name) {
    spelling_t nearest = {.word = name};
    for (int i = 0; i < games_count(); i++) {
        spelling_consider(&nearest, games_at(i)->name);
    }
    if (!games_find(name)) {
        args_refuse("play", "there is no game '%s'; the nearest is '%s'", name, nearest.best);
    }
    return games_find(name);
}

static void read_options(int argc, char **argv, play_options_t *options) {
    arcade_options_t *arcade = &options->arcade;
    int display = DISPLAY_AUTO;
    int64_t seed = (int64_t)time(NULL) ^ clock_now(); // a Pi may boot at the same date each time
    const char *game = NULL;
    const args_option_t table[] = {
        {"--display", "auto|drm|fbdev|window|memory", "where the picture goes", .choice = &display},
        {"--wait", NULL, "wait for a screen, as under systemd, instead of failing without one",
         .flag = &arcade->wait},
        {"--config", "FILE", "read settings from this file alone", .text = &arcade->places.config},
        {"--state", "DIR", "keep scores and settings here", .text = &arcade->places.state},
        {"--tracks", "DIR", "add the tracks in this folder alone", .text = &arcade->places.tracks},
        {"--game", "GAME", "go straight to this game, free of charge", .text = &game},
        {"--record", "FILE", "record the games that people play", .text = &arcade->record},
        {"--seed", "N", "make the same games each time", .number = &seed, .most = INT64_MAX},
        {"--frames", "N", "stop N frames after everything has loaded", .number = &options->frames,
         .least = 1, .most = INT32_MAX},
        {"--screenshot", "FILE.png", "save the last frame of --display memory",
         .text = &options->screenshot},
    };
    args_t args = {"play", "Runs the arcade.", .options = table, .option_count = COUNT_OF(table)};
    args_parse(&args, argc, argv);
    arcade->first_game = game ? find_game(game) : NULL;
    arcade->display = (display_kind_t)display;
    arcade->seed = (uint64_t)seed;
    if (options->screenshot && display != DISPLAY_MEMORY) {
        args_refuse("play", "--screenshot needs --display memory");
    }
}

// Returns the arcade, stopped but still open.
static arcade_t *run(const arcade_options_t *options, int64_t frame_limit) {
    fault_t fault;
    arcade_t *arcade = arcade_open(options, &fault);
    output_require(arcade, &fault, false);
    int64_t counted = 0;
    do {
        arcade_frame(arcade, video_wait(&arcade->video));
        counted += arcade->loaded;
    } while (arcade->state == ARCADE_RUNNING && !stop_asked &&
             (!frame_limit || counted < frame_limit));
    video_pace_t pace = video_pace(&arcade->video);
    log_say("pace: %.1f ticks and %.1f frames a second over %.1f s", pace.ticks_a_second,
            pace.frames_a_second, pace.seconds);
    if (stop_asked && arcade->state == ARCADE_RUNNING) {
        arcade->state = ARCADE_QUIT;
    }
    log_line(arcade->state == ARCADE_POWER_OFF ? "powering off" : "stopping");
    return arcade;
}

int command_play(int argc, char **argv) {
    play_options_t options = {0};
    read_options(argc, argv, &options);
    catch_signals();
    arcade_t *arcade = run(&options.arcade, options.frames);
    // On a cabinet it is systemd that starts it again.
    while (arcade->state == ARCADE_RESTART && !arcade->systemd.is_cabinet) {
        arcade_close(arcade);
        options.arcade.record = NULL;
        arcade = run(&options.arcade, options.frames);
    }
    fault_t fault;
    int status = arcade->state == ARCADE_POWER_OFF ? SYSTEMD_EXIT_POWER_OFF : EXIT_DONE;
    image_t last = video_image(&arcade->video);
    bool failed = options.screenshot && !png_save(options.screenshot, last.pixels, last.width,
                                                  last.height, last.width, &fault);
    status = arcade_close(arcade) || status != EXIT_DONE ? status : EXIT_FAULT;
    return failed ? output_fault(&fault, false) : status;
}
