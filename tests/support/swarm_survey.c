#include "tests/support/swarm_survey.h"

#include "base/count.h"
#include "platform/system/pool.h"

#include <math.h>
#include <stdlib.h>

enum { DIRECTIONS = 8, SECOND = GAME_TICKS_PER_SECOND };

typedef struct {
    rng_t rng;
    int direction, wait;
} hand_t;

static const int ticks_an_eighth[] = {2,  4,  6,  8,   11,  15,  20,  26, 34,
                                      45, 60, 80, 105, 135, 180, 240, 330};

static controls_t move_stick(hand_t *hand, swarm_stick_t stick, int habit, int seed) {
    static const int8_t signs[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
    if (stick != STICK_WEDGED && hand->wait-- == 0) {
        float error = stick == STICK_CIRCLING ? 0 : rng_range(&hand->rng, -0.25f, 0.25f);
        int usual = ticks_an_eighth[habit];
        hand->wait = float_round((float)usual * (1 + error)) - 1;
        hand->direction += seed % 2 ? 1 : DIRECTIONS - 1;
    }
    return (controls_t){
        .x = (int8_t)(signs[hand->direction % DIRECTIONS] * CONTROLS_STICK_MAX),
        .y = (int8_t)(signs[(hand->direction + 6) % DIRECTIONS] * CONTROLS_STICK_MAX),
        .buttons = BUTTON_A | BUTTON_SEATED};
}

// A bit for each kind of thing that is on the field. A larger or faster flock is not a new thing.
static uint64_t things_in_play(const swarm_t *game) {
    enum {
        ENEMIES = 2,
        KINDS = ENEMIES + 3,
        ENTRIES = KINDS + KIND_COUNT,
        WEAPONS = ENTRIES + ENTRY_COUNT,
        FIGURES = WEAPONS + WEAPON_COUNT
    };
    const swarm_world_t *world = &game->world;
    const swarm_arc_t *arc = &game->arc;
    const uint64_t one = 1;
    uint64_t things = (world->holes[1].size > 0 ? 1U : 0) | (world->rocks[0].radius > 0 ? 2U : 0);
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        things |= one << (ENEMIES + world->enemies[i].kind);
    }
    if (game->flock.count > 0 && world->wave.ticks > SWARM_WARNING_TICKS) {
        things |=
            one << (KINDS + swarm_plan(game)->kind) | one << (ENTRIES + swarm_plan(game)->entry);
    }
    for (int i = 0; i < SWARM_OFFERS && arc->stage == STAGE_CHOICE; i++) {
        things |= one << (WEAPONS + arc->offers[i]);
    }
    if (game->body.count > 0) {
        things |= one << (FIGURES + SWARM_BOSS_PHASES * arc->boss.figure + arc->boss.phase);
    }
    return things;
}

typedef struct {
    int seconds, score, wave, lull;
    bool won;
    game_status_t status;
} result_t;

typedef struct {
    swarm_trial_t trial;
    result_t results[SWARM_SURVEY_MOST_SEEDS];
} survey_t;

static void play_seed(void *context, int index, int thread) {
    (void)thread;
    survey_t *survey = context;
    swarm_trial_t trial = survey->trial;
    result_t *result = &survey->results[index];
    trial.options.seed = (uint64_t)index + 1;
    swarm_match_t match = swarm_match_start_unseen(trial.options, trial.skill,
                                                   (game_host_t){.kernel = kernel_best()});
    const swarm_t *game = match.state;
    hand_t hand = {rng_seed(trial.options.seed, 99),
                   trial.stick == STICK_WEDGED ? trial.habit : index};
    uint64_t seen = 0;
    for (int lull = 0;
         game->world.ending_ticks == 0 && game->world.tick < SWARM_SURVEY_LIMIT * SECOND;) {
        if (trial.stick == STICK_BY_BOT) {
            swarm_match_play(&match, 1);
        } else {
            swarm_match_press(&match, (controls_t[SEAT_COUNT]){
                                          move_stick(&hand, trial.stick, trial.habit, index)});
        }
        result->won = game->arc.won;
        uint64_t things = things_in_play(game);
        lull = things & ~seen || result->won ? 0 : lull + 1;
        seen |= things;
        result->lull = int_max(result->lull, (lull + SECOND - 1) / SECOND);
    }
    result->seconds = game->world.tick / SECOND;
    result->wave = game->world.wave.number;
    result->status = match.game->status(game);
    result->score = result->status.scores[0];
    swarm_match_end(&match);
}

static int by_size(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int sort_for_median(int *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count / 2];
}

static void count_win(swarm_survey_t *survey, const game_status_t *status) {
    int winners = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        winners += status->places[seat] == 1;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        survey->wins[seat] += status->places[seat] == 1 ? 1.0 / winners : 0;
    }
}

swarm_survey_t swarm_survey(swarm_trial_t trial) {
    survey_t all = {trial};
    pool_t *pool = pool_create(0);
    parallel_for(pool_parallel(pool), play_seed, &all, trial.seeds);
    pool_destroy(pool);
    int seconds[SWARM_SURVEY_MOST_SEEDS], scores[SWARM_SURVEY_MOST_SEEDS],
        waves[SWARM_SURVEY_MOST_SEEDS];
    swarm_survey_t survey = {0};
    for (int i = 0; i < trial.seeds; i++) {
        const result_t *result = &all.results[i];
        seconds[i] = result->seconds;
        scores[i] = result->score;
        waves[i] = result->wave;
        survey.endings += result->won;
        survey.longest_lull = int_max(survey.longest_lull, result->lull);
        count_win(&survey, &result->status);
    }
    survey.median = sort_for_median(seconds, trial.seeds);
    survey.shortest = seconds[0];
    survey.longest = seconds[trial.seeds - 1];
    survey.score = sort_for_median(scores, trial.seeds);
    survey.wave = sort_for_median(waves, trial.seeds);
    return survey;
}

swarm_survey_t swarm_survey_habits(swarm_trial_t trial) {
    int habits = trial.stick == STICK_WEDGED ? DIRECTIONS : COUNT_OF(ticks_an_eighth);
    swarm_survey_t most = {.shortest = SWARM_SURVEY_LIMIT};
    for (trial.habit = 0; trial.habit < habits; trial.habit++) {
        swarm_survey_t survey = swarm_survey(trial);
        most.shortest = int_min(most.shortest, survey.shortest);
        most.median = int_max(most.median, survey.median);
        most.longest = int_max(most.longest, survey.longest);
        most.score = int_max(most.score, survey.score);
        most.wave = int_max(most.wave, survey.wave);
        most.endings = int_max(most.endings, survey.endings);
        most.longest_lull = int_max(most.longest_lull, survey.longest_lull);
    }
    return most;
}

double swarm_survey_bias(const swarm_survey_t *survey, int players) {
    double games = 0, most = 0, share = 1.0 / players;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        games += survey->wins[seat];
        most = fmax(most, survey->wins[seat]);
    }
    return (most - games * share) / sqrt(games * share * (1 - share));
}
