// Hop's modes, and each version of its rules. A row that has been released never changes.
#pragma once

#include "engine/game.h"
#include "games/hop/rules/stages.h"

enum { HOP_MODE_STAGES, HOP_MODE_VERSUS, HOP_MODES };
enum { HOP_RULES = 2 };

typedef struct hop hop_t;

typedef struct {
    size_t hashed;              // how many bytes of hop_world_t these rules use
    const hop_stage_t *opening; // HOP_OPENING_STAGES that replace the first ones, or NULL
    const hop_stage_t *finale;  // follows the last stage; with NULL they come round again
    int safe_ticks;             // from the start of the game, nobody can be hurt
    int start_shield;           // the same from the start of each later stage
    int stages_per_ball; // after the opening, a further large ball for every so many; 0 for none
    int fruit_per_stage;
    int swats_per_stage; // after these, the wasp puts out spikes and cannot be squashed
    int miss_ticks;      // before a tongue that caught nothing can flick again, in Stages
    int pops_per_gift;   // 0 for no power-ups
    bool swallows;       // the tongue takes small balls, to be spat at others
    bool revives;        // a frog with no lives waits in a bubble for its friends
    bool share_lives;    // a stage's extra life goes to one frog, not to each
    bool shuffles;       // who starts where, and who is first in a dead heat, go by lot
} hop_rules_t;

typedef struct {
    void (*begin)(hop_t *game);
    // All that follows the frogs' own moves.
    void (*tick)(hop_t *game);
    controls_t (*bot)(const hop_t *game, int seat, bot_t *bot);
    bool rivals;   // frogs flatten and grab each other, and have no lives to lose
    float spacing; // between frogs at the start
} hop_mode_t;

extern const game_mode_t hop_mode_menu[HOP_MODES];
extern const hop_mode_t hop_modes[HOP_MODES];

// `number` is 1 to HOP_RULES.
const hop_rules_t *hop_rules(int number);
