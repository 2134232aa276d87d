// Rows that time a whole game, played by bots headless, as `sim` does.
#include "app/track_library.h"
#include "cli/bench/bench.h"
#include "cli/headless.h"
#include "cli/output.h"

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

static void start_match(bench_t *bench, match_t *match, const bench_scene_t *scene) {
    headless_t *headless = &match->headless;
    const game_t *game = games_find(scene->game);
    *match = (match_t){.players = scene->players};
    headless->flags = (headless_flags_t){
        (int)bench->kernel + 1, scene->all_cores ? bench->threads : 1, scene->draw, bench->json};
    headless_open(headless, "bench");
    game_options_t options = games_default_options(game);
    options.seats = (1 << scene->players) - 1;
    options.trackers = scene->trackers;
    options.hold_flock = options.skip_menus = true;
    bool is_race = game->modes[0].tracks > 0;
    // Storm has both black holes, asteroids, turrets, hunters and full guns from the start.
    options.mode = is_race ? 0 : games_find_mode(game, "storm");
    char track[64] = "";
    track_library_built_in(0, track, sizeof track);
    fault_t fault;
    output_require(!is_race || headless_load_track(headless, 0, track, &fault), &fault,
                   bench->json);
    headless_start(headless, game, options);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match->bots[seat] = games_bot(BOT_GOOD, options.seed, seat);
    }
    for (int left = scene->settling_ticks; left > 0; left--) {
        headless->flags.draw = scene->draw && left <= WARM_FRAMES;
        play_tick(match);
    }
}

static bench_result_t time_scene(bench_t *bench, bench_work_t baseline) {
    const bench_scene_t *scene = &bench->scene;
    match_t match;
    start_match(bench, &match, scene);
    bench_work_t work = {
        .run = play_tick, &match, scene->burst, scene->all_cores && bench->threads > 1};
    bench_result_t result = bench_compare(bench, work, &baseline, 1);
    headless_close(&match.headless);
    return result;
}

bench_result_t bench_frame(bench_t *bench) {
    return time_scene(bench, bench->scene.all_cores ? bench_plain_step(bench, bench->scene.trackers)
                                                    : bench_copy_frame(bench));
}

static void play_ten_ticks(void *context) {
    for (int i = 0; i < 10; i++) {
        play_tick(context);
    }
}

// A tick against ten ticks with a tenth of the flock: a ratio of 1 is exactly in step.
bench_result_t bench_growth(bench_t *bench) {
    match_t tenth;
    bench_scene_t smaller = bench->scene;
    smaller.trackers /= 10;
    start_match(bench, &tenth, &smaller);
    bench_result_t result =
        time_scene(bench, (bench_work_t){smaller.baseline, play_ten_ticks, &tenth, 1});
    headless_close(&tenth.headless);
    return result;
}
