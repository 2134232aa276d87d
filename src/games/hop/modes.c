#include "games/hop/modes.h"

#include "base/assert.h"

const game_mode_t hop_modes[HOP_MODES] = {
    [HOP_MODE_STAGES] = {"stages", "Stages", "Fourteen stages, then faster rounds.", SCORE_POINTS},
};

static const hop_rules_t rules[HOP_RULES] = {
    {.tongue_reach = 80, .wasp_points = 50},
};

const hop_rules_t *hop_rules(int number) {
    ASSERT(number >= 1 && number <= HOP_RULES);
    return &rules[number - 1];
}
