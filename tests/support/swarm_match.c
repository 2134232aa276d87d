#include "tests/support/swarm_match.h"

#include "platform/system/pool.h"

#include <stdlib.h>

game_options_t swarm_match_options(uint64_t seed, int players, int trackers) {
    game_options_t options = games_default_options(games_find("swarm"));
    options.seed = seed;
    options.seats = (1 << players) - 1;
    options.trackers = trackers;
    return options;
}

static arena_t new_arena(size_t size) {
    arena_t arena;
    if (!arena_create(&arena, size)) {
        abort();
    }
    return arena;
}

static swarm_match_t start(game_options_t options, bot_skill_t skill, game_host_t host) {
    swarm_match_t match = {games_find("swarm")};
    match.arena = new_arena(match.game->memory(&options));
    match.state = match.game->start(&options, &host, &match.arena);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match.bots[seat] = games_bot(skill, options.seed, seat);
    }
    return match;
}

swarm_match_t swarm_match_start(game_options_t options, bot_skill_t skill, game_host_t host) {
    static arena_t art_arena;
    static const void *art;
    if (!art) {
        art_arena = new_arena(GAME_ART_BYTES);
        art = games_find("swarm")->load(&art_arena);
    }
    host.art = art;
    return start(options, skill, host);
}

void swarm_match_end(swarm_match_t *match) {
    arena_destroy(&match->arena);
}

void swarm_match_press(swarm_match_t *match, const controls_t seats[SEAT_COUNT]) {
    match->events = (game_events_t){0};
    match->game->tick(match->state, seats, &match->events);
}

void swarm_match_play(swarm_match_t *match, int ticks) {
    for (; ticks > 0 && !match->game->status(match->state).finished; ticks--) {
        controls_t seats[SEAT_COUNT] = {0};
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (match->state->options.seats >> seat & 1) {
                seats[seat] =
                    games_bot_controls(match->game, match->state, seat, &match->bots[seat]);
            }
        }
        swarm_match_press(match, seats);
    }
}

void swarm_match_draw(swarm_match_t *match, game_frame_t frame) {
    static uint32_t pixels[CANVAS_MAX_PIXELS];
    frame.canvas.pixels = pixels;
    frame.canvas.stride = frame.canvas.width;
    match->canvas = frame.canvas;
    game_draw(match->game, match->state, &frame);
}

typedef struct {
    game_options_t options;
    bot_skill_t skill;
    int seconds[SWARM_SURVEY_SEEDS], scores[SWARM_SURVEY_SEEDS], waves[SWARM_SURVEY_SEEDS];
} survey_t;

static void play_seed(void *context, int index, int thread) {
    (void)thread;
    survey_t *survey = context;
    game_options_t options = survey->options;
    options.seed = (uint64_t)index + 1;
    swarm_match_t match = start(options, survey->skill, (game_host_t){.kernel = kernel_best()});
    swarm_match_play(&match, SWARM_SURVEY_LIMIT * GAME_TICKS_PER_SECOND);
    const swarm_world_t *world = &match.state->world;
    survey->seconds[index] = (world->tick - world->ending_ticks) / GAME_TICKS_PER_SECOND;
    survey->scores[index] = world->ships[0].score;
    survey->waves[index] = world->wave.number;
    swarm_match_end(&match);
}

static int by_size(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int sort_for_median(int *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count / 2];
}

swarm_survey_t swarm_survey(game_options_t options, bot_skill_t skill, int seeds) {
    survey_t survey = {options, skill};
    pool_t *pool = pool_create(0);
    parallel_for(pool_parallel(pool), play_seed, &survey, seeds);
    pool_destroy(pool);
    int median = sort_for_median(survey.seconds, seeds);
    return (swarm_survey_t){survey.seconds[0], median, survey.seconds[seeds - 1],
                            sort_for_median(survey.scores, seeds),
                            sort_for_median(survey.waves, seeds)};
}
