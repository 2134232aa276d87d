#include "games/race/modes.h"

#include "games/race/draw/hud.h"
#include "games/race/rules/round.h"
#include "games/race/rules/scores.h"
#include "games/race/rules/survival.h"

const game_mode_t race_mode_menu[MODE_COUNT] = {
    [MODE_RACE] = {"race", "Single Race", "Beat five other buses to the flag.", SCORE_QUICKEST, 1},
    [MODE_CUP] = {"cup", "Cup", "Three races, with points for every place.", SCORE_POINTS, 3},
    [MODE_TRIAL] = {"trial", "Time Trial", "Chase the ghost of the record lap.", SCORE_QUICKEST, 1},
    [MODE_SURVIVAL] = {"survival", "Don't Slow Down", "Stay above a speed that keeps rising.",
                       SCORE_LONGEST, 1},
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
                       .draw_gauge = race_hud_draw_fuse},
};
