// Prints how long each bot lasts in Swarm, and what it scores, as a table for docs/swarm.md.
#include "base/count.h"
#include "gfx/text.h"
#include "tests/support/swarm_match.h"

#include <stdio.h>

typedef struct {
    const char *name;
    bot_skill_t skill;
    int trackers, players, mode;
    difficulty_t difficulty;
} trial_t;

static const trial_t trials[] = {
    {"idle", BOT_IDLE, 1000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"idle", BOT_IDLE, 100000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"clumsy", BOT_CLUMSY, 1000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"clumsy", BOT_CLUMSY, 10000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"clumsy", BOT_CLUMSY, 100000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"good", BOT_GOOD, 1000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"good", BOT_GOOD, 100000, 1, .difficulty = DIFFICULTY_NORMAL},
    {"clumsy, easy", BOT_CLUMSY, 10000, 1, .difficulty = DIFFICULTY_EASY},
    {"clumsy, hard", BOT_CLUMSY, 10000, 1, .difficulty = DIFFICULTY_HARD},
    {"clumsy, Storm", BOT_CLUMSY, 10000, 1, SWARM_MODE_STORM, DIFFICULTY_NORMAL},
    {"four clumsy", BOT_CLUMSY, 10000, 4, .difficulty = DIFFICULTY_NORMAL},
};

int main(void) {
    puts("| Bot | Flock | Shortest (s) | Median (s) | Longest (s) | Median wave | Median score |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    for (int i = 0; i < COUNT_OF(trials); i++) {
        const trial_t *trial = &trials[i];
        game_options_t options = swarm_match_options(1, trial->players, trial->trackers);
        options.mode = trial->mode;
        options.difficulty = trial->difficulty;
        swarm_survey_t survey = swarm_survey(options, trial->skill, SWARM_SURVEY_SEEDS);
        printf("| %s | %s | %d | %d | %d | %d | %s |\n", trial->name,
               text_number(trial->trackers).text, survey.shortest, survey.median, survey.longest,
               survey.wave, text_number(survey.score).text);
        fflush(stdout);
    }
    return 0;
}
