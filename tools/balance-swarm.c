// Prints how each kind of player fares in Swarm, as the tables of docs/swarm.md, and exits with 1
// if a figure misses its target. `balance-swarm N` plays version N of the rules.
#include "base/count.h"
#include "gfx/text.h"
#include "tests/support/swarm_survey.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SEEDS = 30,
    SHEPHERD_HABIT_SEEDS = 7,
    FAIRNESS_SEEDS = 120,
    SMALL = 1000,
    FULL = SWARM_FULL_FLOCK
};

static int rules = SWARM_RULES, missed;

static swarm_trial_t trial_of(bot_skill_t skill, int players, int trackers, int mode) {
    swarm_trial_t trial = {swarm_match_options(1, players, trackers), skill, .seeds = SEEDS};
    trial.options.mode = mode;
    trial.options.rules = rules;
    return trial;
}

static swarm_survey_t row(const char *name, swarm_trial_t trial) {
    swarm_survey_t survey =
        (trial.stick == STICK_BY_BOT ? swarm_survey : swarm_survey_habits)(trial);
    printf("| %s | %s | %d | %d to %d | %d | %s | %d | %d |\n", name,
           text_number(trial.options.trackers).text, survey.median, survey.shortest, survey.longest,
           survey.wave, text_number(survey.score).text, survey.endings, survey.longest_lull);
    fflush(stdout);
    return survey;
}

static swarm_survey_t bot_row(const char *name, bot_skill_t skill, int trackers, int mode) {
    return row(name, trial_of(skill, 1, trackers, mode));
}

static const char *const stick_names[SWARM_MODES][3] = {
    {"wedged", "circling", "circling by hand"},
    {"wedged, Storm", "circling, Storm", "circling by hand, Storm"},
    {"wedged, Shepherd", "circling, Shepherd", "circling by hand, Shepherd"}};

static swarm_survey_t stick_row(int kind, int mode) {
    swarm_trial_t trial = trial_of(BOT_IDLE, 1, SMALL, mode);
    trial.stick = (swarm_stick_t)(STICK_WEDGED + kind);
    trial.seeds = mode == SWARM_MODE_SHEPHERD ? SHEPHERD_HABIT_SEEDS : SEEDS;
    return row(stick_names[mode][kind], trial);
}

static char verdicts[4096];

static void check(const char *what, double figure, double least, double most) {
    static size_t used;
    bool met = figure >= least && figure <= most;
    missed += !met;
    used +=
        (size_t)snprintf(verdicts + used, sizeof verdicts - used, "%-6s %s: %.2f (%.2f to %.2f)\n",
                         met ? "met" : "MISSED", what, figure, least, most);
}

static void check_sticks(int mode, int clumsy) {
    for (int kind = 0; kind < COUNT_OF(stick_names[mode]); kind++) {
        char what[80];
        snprintf(what, sizeof what, "%s, against clumsy", stick_names[mode][kind]);
        check(what, (double)stick_row(kind, mode).median / clumsy, 0, 0.499);
    }
}

static void play_survival(void) {
    const int mode = SWARM_MODE_SURVIVAL;
    check("idle, longest in seconds", bot_row("idle", BOT_IDLE, SMALL, mode).longest, 10, 59);
    bot_row("masher", BOT_MASHER, SMALL, mode);
    swarm_survey_t clumsy[2], good[2];
    clumsy[0] = bot_row("clumsy", BOT_CLUMSY, SMALL, mode);
    clumsy[1] = bot_row("clumsy", BOT_CLUMSY, FULL, mode);
    check_sticks(mode, clumsy[0].median);
    bot_row("late", BOT_LATE, SMALL, mode);
    good[0] = bot_row("good", BOT_GOOD, SMALL, mode);
    good[1] = bot_row("good", BOT_GOOD, FULL, mode);
    check("clumsy, median in seconds", clumsy[1].median, 60, 180);
    check("clumsy, full flock against small", (double)clumsy[1].median / clumsy[0].median, 0.85,
          1.15);
    check("good, full flock against small", (double)good[1].median / good[0].median, 0.85, 1.15);
    check("good, share of endings, small flock", (double)good[0].endings / SEEDS, 1.0 / 3, 2.0 / 3);
    check("good, share of endings, full flock", (double)good[1].endings / SEEDS, 1.0 / 3, 2.0 / 3);
    int lull = int_max(good[0].longest_lull, good[1].longest_lull);
    for (int i = 0; i < COUNT_OF(clumsy); i++) {
        lull = int_max(lull, clumsy[i].longest_lull);
    }
    check("longest with nothing new, in seconds", lull, 0, 30);
    swarm_trial_t trial = trial_of(BOT_CLUMSY, 1, SMALL, mode);
    trial.options.difficulty = DIFFICULTY_EASY;
    row("clumsy, easy", trial);
    trial.options.difficulty = DIFFICULTY_HARD;
    row("clumsy, hard", trial);
    row("four clumsy", trial_of(BOT_CLUMSY, SEAT_COUNT, SMALL, mode));
}

static void play_shepherd(void) {
    const int mode = SWARM_MODE_SHEPHERD;
    int blind = bot_row("idle, Shepherd", BOT_IDLE, SMALL, mode).score;
    for (int kind = 0; kind < COUNT_OF(stick_names[mode]); kind++) {
        blind = int_max(blind, stick_row(kind, mode).score);
    }
    int clumsy = bot_row("clumsy, Shepherd", BOT_CLUMSY, SMALL, mode).score;
    int good = bot_row("good, Shepherd", BOT_GOOD, SMALL, mode).score;
    check("Shepherd, idle, wedged or circling score against clumsy", (double)blind / clumsy, 0,
          0.999);
    check("Shepherd, the same against good", (double)blind / good, 0, 0.5);
}

// Of the 20 or so seats that are checked, one in a fair game passes 3 deviations once in 40 runs.
static void check_seats(int mode, int players, bool party) {
    swarm_trial_t trial = trial_of(BOT_CLUMSY, players, 200, mode);
    trial.options.party = party;
    trial.seeds = FAIRNESS_SEEDS;
    swarm_survey_t survey = swarm_survey(trial);
    char what[120];
    snprintf(what, sizeof what,
             "%s%s, wins by seat %.0f %.0f %.0f %.0f, deviations above a fair share",
             swarm_mode_list[mode].title, party ? " round" : "", survey.wins[0], survey.wins[1],
             survey.wins[2], survey.wins[3]);
    check(what, swarm_survey_bias(&survey, players), 0, 3);
}

int main(int argc, char **argv) {
    rules = argc > 1 ? (int)strtol(argv[1], NULL, 10) : rules;
    if (argc > 2 || rules < 1 || rules > SWARM_RULES) {
        fprintf(stderr, "usage: balance-swarm [RULES], where RULES is 1 to %d\n", SWARM_RULES);
        return 2;
    }
    printf(
        "Swarm, rules %d, seeds 1 to %d\n\n"
        "| Player | Flock | Median (s) | Range (s) | Wave | Score | Endings | Longest lull (s) |\n"
        "|---|--:|--:|--:|--:|--:|--:|--:|\n",
        rules, SEEDS);
    play_survival();
    check_sticks(SWARM_MODE_STORM,
                 bot_row("clumsy, Storm", BOT_CLUMSY, SMALL, SWARM_MODE_STORM).median);
    if (swarm_mode_list[SWARM_MODE_SHEPHERD].least_rules <= rules) {
        play_shepherd();
    }
    for (int mode = 0; mode < SWARM_MODES && swarm_mode_list[mode].least_rules <= rules; mode++) {
        check_seats(mode, SEAT_COUNT, false);
        if (swarm_mode_list[mode].party) {
            check_seats(mode, 2, true);
        }
    }
    printf("\n%s", verdicts);
    return missed > 0;
}
