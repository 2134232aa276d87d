#include "tests/support/hop_survey.h"

#include "base/count.h"
#include "tests/support/hop_match.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SECOND = GAME_TICKS_PER_SECOND, MOST_SEEDS = 1000, PATIENCE = 30 * 60 * SECOND };

static const char *const bot_names[BOT_SKILLS] = {"good", "clumsy", "idle", "late", "masher"};

typedef struct {
    int players;
    bot_skill_t skill, first_skill; // the first seat's counts only if `mixed`
    bool mixed, without_b, party;
    int mode;
    int stages; // stop after this many; 0 for the whole game
    int rules;  // 0 for the newest
} trial_t;

typedef struct {
    int ticks, stages;
    int first_loss;  // the tick at which a life first went
    int longest_out; // of any frog, while a friend still had a life
    bool finished, won;
    int scores[SEAT_COUNT];
} outcome_t;

static outcome_t play(trial_t trial, int seed) {
    const game_t *hop = games_find("hop");
    game_options_t options = games_default_options(hop);
    options.seed = (uint64_t)seed;
    options.seats = (1 << trial.players) - 1;
    options.mode = trial.mode;
    options.party = trial.party;
    options.rules = trial.rules ? trial.rules : options.rules;
    hop_t *game = hop_match_open(&options);
    const hop_world_t *world = &game->world;
    bot_t bots[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bots[seat] = games_bot(trial.mixed && seat == 0 ? trial.first_skill : trial.skill,
                               options.seed, seat);
    }
    outcome_t outcome = {.first_loss = INT_MAX};
    int out[SEAT_COUNT] = {0};
    while (!outcome.finished && world->tick < PATIENCE &&
           (!trial.stages || world->stage < trial.stages)) {
        controls_t seats[SEAT_COUNT] = {0};
        for (int seat = 0; seat < trial.players; seat++) {
            seats[seat] = games_bot_controls(hop, game, seat, &bots[seat]);
            seats[seat].buttons &= trial.without_b ? ~BUTTON_B : UINT8_MAX;
        }
        hop->tick(game, seats, &(game_events_t){0});
        for (int seat = 0; seat < trial.players; seat++) {
            bool alive = world->frogs[seat].phase == FROG_ALIVE;
            out[seat] = alive ? 0 : out[seat] + hop_anyone_standing(world);
            outcome.longest_out = int_max(outcome.longest_out, out[seat]);
            outcome.first_loss =
                alive ? outcome.first_loss : int_min(outcome.first_loss, world->tick);
        }
        outcome.finished = hop->status(game).finished;
    }
    outcome.ticks = world->tick;
    outcome.stages = world->stage + 1;
    outcome.won = world->phase == STAGE_WON;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        outcome.scores[seat] = world->frogs[seat].score;
    }
    return outcome;
}

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int median(int *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

typedef struct {
    int ticks, stage; // medians
    double score;     // the first seat's mean
    int wins, unfinished, first_loss, longest_out;
} summary_t;

static summary_t summarise(trial_t trial, int seeds) {
    int ticks[MOST_SEEDS], stages[MOST_SEEDS];
    summary_t summary = {.first_loss = INT_MAX};
    for (int i = 0; i < seeds; i++) {
        outcome_t outcome = play(trial, i + 1);
        ticks[i] = outcome.ticks;
        stages[i] = outcome.stages;
        summary.score += (double)outcome.scores[0] / seeds;
        summary.wins += outcome.won;
        summary.unfinished += !outcome.finished;
        summary.first_loss = int_min(summary.first_loss, outcome.first_loss);
        summary.longest_out = int_max(summary.longest_out, outcome.longest_out);
    }
    summary.ticks = median(ticks, seeds);
    summary.stage = median(stages, seeds);
    printf("  %d %-6s %-9s median %4d s, stage %2d; beat the King %3d of %d; mean score %6.0f\n",
           trial.players, bot_names[trial.skill], trial.without_b ? "without B" : "",
           summary.ticks / SECOND, summary.stage, summary.wins, seeds, summary.score);
    return summary;
}

// Returns 1 if it missed.
static int check(const char *what, double value, double least, double most) {
    bool met = value >= least && value <= most;
    printf("%-6s %s: %.4g (at %s %.4g)\n", met ? "ok" : "MISSED", what, value,
           isinf(most) ? "least" : "most", isinf(most) ? least : most);
    return !met;
}

static int survey_whole_games(int seeds) {
    summary_t alone[BOT_SKILLS];
    int first_loss = INT_MAX, longest_out = 0, unfinished = 0, mashed_wins = 0;
    for (int players = 1; players <= SEAT_COUNT; players += SEAT_COUNT - 1) {
        for (bot_skill_t skill = 0; skill < BOT_SKILLS; skill++) {
            summary_t summary = summarise((trial_t){players, skill}, seeds);
            first_loss = int_min(first_loss, summary.first_loss);
            unfinished += summary.unfinished;
            // An idle frog does not wriggle, and is out of lives once its bubble has gone.
            longest_out = int_max(longest_out, skill == BOT_IDLE ? 0 : summary.longest_out);
            mashed_wins = skill == BOT_MASHER ? summary.wins : mashed_wins;
            alone[skill] = players == 1 ? summary : alone[skill];
        }
    }
    summary_t without_b = summarise((trial_t){1, BOT_GOOD, .without_b = true}, seeds);
    int missed =
        check("seconds before anybody loses a life", (double)first_loss / SECOND, 15, INFINITY);
    missed += check("good bot's score with B over without", alone[BOT_GOOD].score / without_b.score,
                    1.25, INFINITY);
    missed +=
        check("seconds for which one of four is out of play", (double)longest_out / SECOND, 0, 10);
    missed +=
        check("% of games in which four mashers beat the King", 100.0 * mashed_wins / seeds, 0, 10);
    missed += check("games that have not ended after 30 minutes", unfinished, 0, 0);
    missed += check("good bot's score over clumsy's",
                    alone[BOT_GOOD].score / alone[BOT_CLUMSY].score, 1.25, INFINITY);
    return missed + check("clumsy bot's score over masher's",
                          alone[BOT_CLUMSY].score / alone[BOT_MASHER].score, 1.5, INFINITY);
}

static double mashers_clearing(int rules, int seeds) {
    int cleared = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        cleared += play((trial_t){1, BOT_MASHER, .stages = 1, .rules = rules}, seed).stages > 1;
    }
    return 100.0 * cleared / seeds;
}

// Each seat's share of the wins; a tie is split.
static void count_wins(trial_t trial, int seeds, double shares[SEAT_COUNT]) {
    for (int seed = 1; seed <= seeds; seed++) {
        outcome_t outcome = play(trial, seed);
        int best = 0, tied = 0;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            best = int_max(best, outcome.scores[seat]);
        }
        int frogs = trial.players > 1 ? trial.players : SEAT_COUNT; // alone, it meets the computer
        for (int seat = 0; seat < frogs; seat++) {
            tied += outcome.scores[seat] == best;
        }
        for (int seat = 0; seat < frogs; seat++) {
            shares[seat] += outcome.scores[seat] == best ? 1.0 / tied / seeds : 0;
        }
    }
}

// By how many standard errors the luckiest seat beats its share.
static double seat_advantage(trial_t trial, int seeds) {
    double shares[SEAT_COUNT] = {0}, fair = 1.0 / trial.players, most = 0;
    count_wins(trial, seeds, shares);
    printf("  %s%s, %d %-6s wins by seat in %d games:", hop_mode_menu[trial.mode].name,
           trial.rules ? " under rules 1" : "", trial.players, bot_names[trial.skill], seeds);
    for (int seat = 0; seat < trial.players; seat++) {
        printf(" %.0f%%", 100 * shares[seat]);
        most = fmax(most, shares[seat]);
    }
    putchar('\n');
    return (most - fair) / sqrt(fair * (1 - fair) / seeds);
}

static int survey_seats(int seeds) {
    static const bot_skill_t skills[] = {BOT_CLUMSY, BOT_MASHER};
    double advantage = 0;
    for (int players = 2; players <= SEAT_COUNT; players++) {
        for (int i = 0; i < COUNT_OF(skills); i++) {
            trial_t stages = {players, skills[i], .stages = 2};
            trial_t versus = {players, skills[i], .mode = HOP_MODE_VERSUS, .party = true};
            advantage = fmax(advantage, seat_advantage(stages, seeds));
            advantage = fmax(advantage, seat_advantage(versus, seeds));
        }
    }
    seat_advantage((trial_t){SEAT_COUNT, BOT_CLUMSY, .stages = 2, .rules = 1}, seeds);
    // Among these 36 seats, chance alone passes 3.3 about once in 60 surveys.
    return check("standard errors by which the luckiest seat beats its share", advantage, 0, 3.3);
}

static double versus_wins(bot_skill_t skill, int players, bot_skill_t others, int seeds) {
    double shares[SEAT_COUNT] = {0};
    count_wins((trial_t){players, others, skill, true, .party = true, .mode = HOP_MODE_VERSUS},
               seeds, shares);
    printf("  versus: %s beats %s in %.0f%% of rounds\n", bot_names[skill],
           players > 1 ? bot_names[others] : "the computer", 100 * shares[0]);
    return 100 * shares[0];
}

static int survey_versus(int seeds) {
    for (bot_skill_t skill = 0; skill < BOT_SKILLS; skill++) {
        versus_wins(skill, 1, BOT_IDLE, seeds);
    }
    double wins = versus_wins(BOT_GOOD, 2, BOT_MASHER, seeds);
    wins = fmin(wins, versus_wins(BOT_GOOD, 2, BOT_CLUMSY, seeds));
    return check("% of Versus rounds that the good bot wins against a worse one", wins, 65,
                 INFINITY);
}

int hop_survey(int seeds) {
    seeds = int_clamp(seeds, 1, MOST_SEEDS);
    printf("Hop, on normal, %d seeds\n", seeds);
    int missed = survey_whole_games(seeds);
    printf("  under rules 1, %.0f%% of mashers clear stage 1\n", mashers_clearing(1, 25 * seeds));
    missed +=
        check("% of mashers who clear stage 1", mashers_clearing(0, 25 * seeds), 95, INFINITY);
    missed += survey_versus(5 * seeds);
    return missed + survey_seats(15 * seeds);
}
