#include "games/swarm/modes.h"

#include "base/count.h"

static const swarm_plan_t plain_waves[] = {
    {RAMP_EMBERS, 3}, {RAMP_ICE, 4}, {RAMP_ORCHID, 5}, {RAMP_VENOM, 6}, {RAMP_SUNSET, 7},
    {RAMP_EMBERS, 8}, {RAMP_ICE, 8}, {RAMP_ORCHID, 8}, {RAMP_VENOM, 8}, {RAMP_SUNSET, 8},
};

// Each brings something new.
static const swarm_plan_t story_waves[] = {
    {RAMP_EMBERS, 3, .title = "CHASERS", "They come straight for you"},
    {RAMP_ICE, 3, KIND_FLANKERS, .title = "FLANKERS", "They come at you from both sides"},
    {RAMP_ORCHID, 4, KIND_CHASERS, ENTRY_WALL, .title = "THE WALL", "Shoot a way through"},
    {RAMP_SUNSET, 4, KIND_RINGERS, .title = "RINGERS", "Break out before the ring closes"},
    {RAMP_VENOM, 3, KIND_CHASERS, ENTRY_BOSS, FIGURE_SERPENT, "THE SERPENT", "Carve it apart"},
    {RAMP_EMBERS, 5, KIND_CHASERS, ENTRY_NOOSE, .title = "THE NOOSE", "They come from all round"},
    {RAMP_ICE, 5, KIND_DODGERS, .title = "DODGERS", "They slip out of your line of fire"},
    {RAMP_VENOM, 3, KIND_SPLITTERS, .title = "SPLITTERS", "Each one that you shoot becomes two"},
    {RAMP_SUNSET, 5, KIND_COMETS, ENTRY_VOLLEYS, .title = "COMETS", "Fast, but slow to turn"},
    {RAMP_ICE, 5, KIND_CHASERS, ENTRY_BOSS, FIGURE_WHIRLPOOL, "THE WHIRLPOOL", "It pulls you in"},
    {RAMP_ORCHID, 8, KIND_WEAVERS, .title = "WEAVERS", "They zigzag through your fire"},
    {RAMP_VENOM, 6, KIND_CREEPERS, .title = "CREEPERS", "They attack when your back is turned"},
    {RAMP_SUNSET, 6, KIND_FLANKERS, ENTRY_ROAMING, .title = "ROAMING GATES", "No corner is safe"},
    {RAMP_ORCHID, 8, KIND_SHIFTERS, .title = "SHIFTERS", "They know every trick"},
    {RAMP_EMBERS, 8, KIND_FLANKERS, ENTRY_BOSS, FIGURE_BUS, "THE OMNIBUS", "Mind the wheels!"},
};

static const swarm_plan_t herds[] = {
    {RAMP_ICE, 8, .title = "CHASERS", "They come straight for you"},
    {RAMP_VENOM, 8, KIND_CHASERS, ENTRY_WALL, .title = "THE WALL", "Gather them up first"},
    {RAMP_ORCHID, 8, KIND_WEAVERS, .title = "WEAVERS", "They zigzag after you"},
    {RAMP_SUNSET, 8, KIND_COMETS, ENTRY_VOLLEYS, .title = "COMETS", "Fast, but slow to turn"},
    {RAMP_ICE, 8, KIND_FLANKERS, .title = "FLANKERS", "They come at you from both sides"},
    {RAMP_VENOM, 8, KIND_RINGERS, .title = "RINGERS", "Drag their ring over a hole"},
    {RAMP_ORCHID, 8, KIND_CHASERS, ENTRY_ROAMING, .title = "ROAMING GATES", "No corner is safe"},
    {RAMP_SUNSET, 8, KIND_SHIFTERS, .title = "SHIFTERS", "They know every trick"},
    {RAMP_EMBERS, 8, KIND_CHASERS, ENTRY_NOOSE, .title = "STAMPEDE", "They come from all round"},
};

const swarm_rules_t swarm_rules[SWARM_RULES] = {
    {{plain_waves, COUNT_OF(plain_waves), 5},
     .menace = 2.2f,
     .menace_growth = 0.4f,
     .quickening = 0.04f,
     .mend = 0.001f,
     .stragglers = 0.25f,
     .escort = 1,
     .crowd = 2,
     .timed_waves = true},
    {{story_waves, COUNT_OF(story_waves)},
     .menace = 2.2f,
     .menace_growth = 0.3f,
     .late_menace = 0.2f,
     .quickening = 0.06f,
     .mend = 0.0006f,
     .stragglers = 0.15f,
     .escort = 0.55f,
     .crowd = 5,
     .last_wave = COUNT_OF(story_waves),
     .snares = true,
     .evens_flocks = true,
     .keeps_bombs = true,
     .jostling = true,
     .shuffled_seats = true,
     .take_turns = true,
     .room_for_scores = true,
     .hashes_arc = true},
};

const game_mode_t swarm_mode_list[SWARM_MODES] = {
    {"survival", "Survival", "Three ships against fifteen waves and three bosses.", SCORE_POINTS},
    {"storm", "Storm", "The whole swarm at once, and full guns.", SCORE_POINTS, .party = true},
    {"shepherd", "Shepherd", "No guns: lure the swarm into the black holes.", SCORE_POINTS,
     .party = true, .least_rules = 2,
     .hints = {{"STICK", "Fly"}, {"A", "Whistle and brake"}, {"B", "Shoo"}}},
};

#define ARMED                                                                                      \
    .hole_size = 1, .goal = "SHOOT THE SWARM", .goal_hint = "Never let it catch you!",             \
    .tips = {"STICK: FLY   [A]: FIRE   [B]: BOMB", "Catch green cells for bigger guns",            \
             "Lure them into the black hole", "Swing close round a hole to escape",                \
             "Fly off one edge, back at the other"}

const swarm_mode_t swarm_modes[SWARM_MODES] = {
    {.first_wave = 1, .party_waves = {1, 1, 1}, .snare_harm = 0.35f, .snare_grace = 8, ARMED},
    {.first_wave = SWARM_FULL_WAVE,
     .party_waves = {5, 10, 15},
     .snare_harm = 0.55f,
     .snare_grace = 4,
     ARMED},
    {.first_wave = 1,
     .party_waves = {1, 1, 1},
     .seconds = 180,
     .waves = {herds, COUNT_OF(herds)},
     .wave_seconds = 20,
     .level = SWARM_FULL_WAVE,
     .unarmed = true,
     .hole_size = 1.4f,
     .snare_harm = 0.35f,
     .snare_grace = 8,
     .goal = "FEED THE HOLES",
     .goal_hint = "Hide behind a hole and hold [A]",
     .tips = {"STICK: FLY   [A]: WHISTLE   [B]: SHOO", "Whistle inside a ring for full points",
              "A wreck costs you your multiplier"}},
};
