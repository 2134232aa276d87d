// Many games of Swarm by one kind of player, for `make balance` and the slow tests.
#pragma once

#include "tests/support/swarm_match.h"

// Players who do not look at the screen. All hold A. A wedged stick has eight habits, one for each
// direction, and a circling one 17, from 0.3 to 44 seconds a circle. The seed picks the way round.
typedef enum {
    STICK_BY_BOT,
    STICK_WEDGED,
    STICK_CIRCLING,
    STICK_CIRCLING_BY_HAND, // each eighth of the circle is up to a quarter early or late
} swarm_stick_t;

typedef struct {
    game_options_t options;
    bot_skill_t skill;
    swarm_stick_t stick;
    int seeds; // 1 to this; at most SWARM_SURVEY_MOST_SEEDS
    int habit; // of the stick
} swarm_trial_t;

typedef struct {
    int shortest, median, longest; // seconds
    int score, wave;               // medians; the score is the first seat's
    int endings;                   // games that reached the ending
    int longest_lull;              // seconds with nothing new, before the ending, in any game
    double wins[SEAT_COUNT];       // a tie is shared
} swarm_survey_t;

enum { SWARM_SURVEY_MOST_SEEDS = 1000, SWARM_SURVEY_LIMIT = 30 * 60 };

// Plays on every core, each game to its end or for SWARM_SURVEY_LIMIT seconds.
swarm_survey_t swarm_survey(swarm_trial_t trial);

// Surveys each habit of the trial's stick apart, and gives the highest of each figure, so that no
// habit hides in the median of the others. `shortest` is still the least.
swarm_survey_t swarm_survey_habits(swarm_trial_t trial);

// How many standard deviations the luckiest seat's wins lie above an equal share.
double swarm_survey_bias(const swarm_survey_t *survey, int players);
