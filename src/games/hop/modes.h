// Hop's modes, and each version of its rules. A row that has been released never changes.
#pragma once

#include "engine/game.h"

enum { HOP_MODE_STAGES, HOP_MODES };
enum { HOP_RULES = 1 };

typedef struct {
    float tongue_reach;
    int wasp_points;
} hop_rules_t;

extern const game_mode_t hop_modes[HOP_MODES];

// `number` is 1 to HOP_RULES.
const hop_rules_t *hop_rules(int number);
