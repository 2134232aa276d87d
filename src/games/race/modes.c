#include "games/race/modes.h"

#include "base/count.h"
#include "games/race/draw/gauges.h"
#include "games/race/rules/knockout.h"
#include "games/race/rules/round.h"
#include "games/race/rules/rush.h"
#include "games/race/rules/scores.h"
#include "games/race/rules/survival.h"

static const game_series_t cups[] = {
    {"Acorn Cup", {"acorn-green", "beach-road", "cactus-cross"}},
    {"Comet Cup", {"downtown", "elk-pass", "full-moon"}},
    {"Harbour Cup", {"goose-lane", "harbour-wall", "iron-gulch"}},
    {"Champion Cup", {"jam-street", "kettle-ridge", "lunar-leap"}},
};

const game_mode_t race_mode_menu[MODE_COUNT] = {
    [MODE_RACE] = {"race", "Single Race", "Beat five other buses to the flag.", SCORE_QUICKEST, 1,
                   .party = true},
    [MODE_CUP] = {"cup", "Cup", "Three races, with points for every place.", SCORE_POINTS, 3,
                  .series = cups, .series_count = COUNT_OF(cups)},
    [MODE_TRIAL] = {"trial", "Time Trial", "Chase the ghost of the record lap.", SCORE_QUICKEST, 1,
                    .scores_stand = true},
    [MODE_SURVIVAL] = {"survival", "Don't Slow Down", "Stay above a speed that keeps rising.",
                       SCORE_LONGEST, 1},
    [MODE_RUSH] =
        {"rush", "Rush Hour", "Pull up for passengers. Drive well for tips.", SCORE_POINTS, 1,
         .hints = {{"STICK", "Steer"}, {"A", "Go"}, {"DOWN", "Brake at stops"}, {"B", "Horn"}},
         .least_rules = 2},
    [MODE_KNOCKOUT] = {"knockout", "Knockout", "Fall off the screen and you are out.", SCORE_POINTS,
                       1, .least_rules = 2, .party = true},
};

#define OVER_LAPS .out_sign = "TIME UP", .judge = round_judge_laps

const race_mode_t race_modes[MODE_COUNT] = {
    [MODE_RACE] = {OVER_LAPS, .score = race_score_mean_lap},
    [MODE_CUP] = {OVER_LAPS, .score = race_score_cup},
    [MODE_TRIAL] = {OVER_LAPS, .score = race_score_best_lap, .against_clock = true},
    [MODE_SURVIVAL] = {.endless = true,
                       .leaves_wrecks = true,
                       .briefing = "KEEP YOUR SPEED PAST THE MARK!",
                       .out_sign = "BOOM!",
                       .judge = survival_judge,
                       .score = survival_score,
                       .least_speed = survival_least_speed,
                       .draw_gauge = gauges_draw_fuse},
    [MODE_RUSH] = {.field = 4,
                   .endless = true,
                   .passengers = true,
                   .briefing = "PULL BACK TO STOP IN THE BAYS!",
                   .out_sign = "TIME UP",
                   .judge = rush_judge,
                   .score = rush_points,
                   .points = rush_points,
                   .draw_gauge = gauges_draw_riders},
    [MODE_KNOCKOUT] = {.field = 4,
                       .endless = true,
                       .leaves_wrecks = true,
                       .one_view = true,
                       .briefing = "STAY ON THE SCREEN!",
                       .out_sign = "OUT!",
                       .judge = knockout_judge,
                       .score = knockout_score,
                       .line_up = knockout_line_up,
                       .step = knockout_step,
                       .points = knockout_points},
};
