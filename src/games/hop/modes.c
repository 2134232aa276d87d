#include "games/hop/modes.h"

#include "base/assert.h"
#include "games/hop/bot.h"
#include "games/hop/rules/rules.h"

#include <limits.h>

const game_mode_t hop_mode_menu[HOP_MODES] = {
    [HOP_MODE_STAGES] = {"stages", "Stages", "Fourteen stages, then the King.", SCORE_POINTS},
    [HOP_MODE_VERSUS] = {"versus", "Versus", "Land on the other frogs' heads!", SCORE_POINTS,
                         .party = true, .least_rules = 2},
};

const hop_mode_t hop_modes[HOP_MODES] = {
    [HOP_MODE_STAGES] = {hop_flow_begin, hop_flow_tick, hop_bot_stages, .spacing = 32},
    [HOP_MODE_VERSUS] = {hop_versus_begin, hop_versus_tick, hop_bot_versus, .rivals = true,
                         .spacing = 84},
};

static const hop_rules_t rules[HOP_RULES] = {
    {.hashed = offsetof(hop_world_t, turns),
     .fruit_per_stage = INT_MAX,
     .swats_per_stage = INT_MAX},
    {.hashed = offsetof(hop_world_t, end_of_hash),
     .opening = hop_kind_opening,
     .finale = &hop_finale,
     .safe_ticks = 16 * GAME_TICKS_PER_SECOND,
     .start_shield = HOP_READY_TICKS + 40,
     .stages_per_ball = 3,
     .fruit_per_stage = 12,
     .swats_per_stage = 3,
     .miss_ticks = GAME_TICKS_PER_SECOND,
     .pops_per_gift = 13,
     .swallows = true,
     .revives = true,
     .share_lives = true,
     .shuffles = true},
};

const hop_rules_t *hop_rules(int number) {
    ASSERT(number >= 1 && number <= HOP_RULES);
    return &rules[number - 1];
}
