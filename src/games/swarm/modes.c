#include "games/swarm/modes.h"

const game_mode_t swarm_mode_list[SWARM_MODES] = {
    {"survival", "Survival", "Three ships against ever larger waves.", SCORE_POINTS},
    {"storm", "Storm", "The whole swarm at once, and full guns.", SCORE_POINTS},
};

const swarm_mode_t swarm_modes[SWARM_MODES] = {{.first_wave = 1}, {.first_wave = SWARM_FULL_WAVE}};
