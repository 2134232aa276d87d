// Rows that time a whole game, played by bots headless, as `sim` does.
#include "app/track_library.h"
#include "cli/bench/bench.h"
#include "cli/commands.h"
#include "cli/headless.h"

enum { WARM_FRAMES = 3 };

typedef struct {
    headless_t headless;
    bot_t bots[SEAT_COUNT];
    int players;
} match_t;

static void play_tick(void *context) {
    match_t *match = context;
    headless_t *headless = &match->headless;
    controls_t seats[SEAT_COUNT] = {0};
    for (int seat = 0; seat < match->players; seat++) {
        seats[seat] = games_bot_controls(headless->game, headless->state, seat, &match->bots[seat]);
    }
    headless_tick(headless, seats, -1);
}

static bool start_match(bench_t *bench, match_t *match, const bench_scene_t *scene) {
    headless_t *headless = &match->headless;
    const game_t *game = games_find(scene->game);
    *match = (match_t){.players = scene->players};
    headless->flags = (headless_flags_t){(int)bench->kernel + 1,
                                         scene->all_cores ? bench->threads : 1, scene->draw};
    if (!game || headless_open(headless, "bench") != EXIT_DONE) {
        return fault_set(&bench->fault, "cannot set up %s. Close other programs.", scene->game);
    }
    game_options_t options = games_default_options(game);
    options.seats = (1 << scene->players) - 1;
    options.trackers = scene->trackers;
    options.hold_flock = options.skip_menus = true;
    bool is_race = game->modes[0].tracks > 0;
    // Storm has both black holes, asteroids, turrets, hunters and full guns from the start.
    options.mode = is_race ? 0 : games_find_mode(game, "storm");
    char track[64] = "";
    track_library_built_in(0, track, sizeof track);
    if ((is_race && !headless_load_track(headless, 0, track, &bench->fault)) ||
        !headless_start(headless, game, options, &bench->fault)) {
        return false;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match->bots[seat] = games_bot(BOT_GOOD, options.seed, seat);
    }
    for (int left = scene->settling_ticks; left > 0; left--) {
        headless->flags.draw = scene->draw && left <= WARM_FRAMES;
        play_tick(match);
    }
    return true;
}

static bool time_scene(bench_t *bench, bench_scene_t scene, bench_work_t baseline,
                       bench_result_t *result) {
    match_t match;
    bool started = start_match(bench, &match, &scene);
    if (started) {
        bench_work_t work = {
            .run = play_tick, &match, scene.burst, scene.all_cores && bench->threads > 1};
        *result = bench_compare(bench, work, &baseline, 1);
    }
    headless_close(&match.headless);
    return started;
}

bool bench_frame(bench_t *bench, bench_result_t *result) {
    bench_scene_t scene = bench->scene;
    return time_scene(bench, scene,
                      scene.all_cores ? bench_plain_step(bench, scene.trackers)
                                      : bench_copy_frame(bench),
                      result);
}

static void play_ten_ticks(void *context) {
    for (int i = 0; i < 10; i++) {
        play_tick(context);
    }
}

// A tick against ten ticks with a tenth of the flock: a ratio of 1 is exactly in step.
bool bench_growth(bench_t *bench, bench_result_t *result) {
    match_t tenth;
    bench_scene_t smaller = bench->scene;
    smaller.trackers /= 10;
    bool done = start_match(bench, &tenth, &smaller) &&
                time_scene(bench, bench->scene,
                           (bench_work_t){smaller.baseline, play_ten_ticks, &tenth, 1}, result);
    headless_close(&tenth.headless);
    return done;
}
