// Swarm as data: its waves, its modes and each version of its rules.
#pragma once

#include "engine/game.h"

enum { SWARM_MODE_SURVIVAL, SWARM_MODE_STORM, SWARM_MODE_SHEPHERD, SWARM_MODES };
enum { SWARM_RULES = 2 };
enum { SWARM_FULL_WAVE = 6 }; // the first with the whole flock

// How a wave's trackers fly: see rules/kinds.c.
typedef enum {
    KIND_CHASERS,
    KIND_FLANKERS,
    KIND_RINGERS,
    KIND_DODGERS,
    KIND_SPLITTERS,
    KIND_COMETS,
    KIND_WEAVERS,
    KIND_CREEPERS,
    KIND_SHIFTERS,
    KIND_COUNT
} swarm_kind_t;

// How they come onto the field: see rules/gates.c.
typedef enum {
    ENTRY_GATES,
    ENTRY_WALL,
    ENTRY_NOOSE,
    ENTRY_VOLLEYS,
    ENTRY_ROAMING,
    ENTRY_BOSS,
    ENTRY_COUNT
} swarm_entry_t;

// What the flock can form itself into: see rules/figures.c.
typedef enum {
    FIGURE_NONE,
    FIGURE_SERPENT,
    FIGURE_WHIRLPOOL,
    FIGURE_BUS,
    FIGURE_VICTORY,
    FIGURE_COUNT
} swarm_figure_t;

typedef enum {
    RAMP_EMBERS,
    RAMP_ICE,
    RAMP_ORCHID,
    RAMP_VENOM,
    RAMP_SUNSET,
    SWARM_RAMPS
} swarm_ramp_t;

typedef struct {
    swarm_ramp_t ramp;
    int length; // against one player it brings half this many flocks
    swarm_kind_t kind;
    swarm_entry_t entry;
    swarm_figure_t boss;
    const char *title, *hint; // NULL for the wave's number and size
} swarm_plan_t;

// After the last plan, they come round again from the one at index `again`.
typedef struct {
    const swarm_plan_t *plans;
    int count, again;
} swarm_plans_t;

typedef struct {
    swarm_plans_t waves;
    float menace, menace_growth; // the shields that a whole flock wears out, and more each wave
    float late_menace;           // and this times the square of the waves after the first full one
    float quickening;            // how much faster the flock is with each wave
    float mend;                  // the share of a shield that comes back in a tick
    float stragglers;            // the share of a wave that may outlive it
    float escort;                // how many hunters and turrets come, against the first rules
    int crowd;                   // each further player lengthens a wave by one part in this many
    int last_wave;               // the ending follows it; 0 for none
    bool timed_waves;            // waves also end by the clock, and no pause follows them
    bool snares;                 // for a ship whose stick does the same thing over and over
    bool evens_flocks;           // shots and bites are rounded to be alike in any size of flock
    bool keeps_bombs;            // none is dropped on an empty field before a wave
    bool jostling;               // ships push each other aside, so that none is hidden
    bool shuffled_seats;         // else lower seats get the best starts and every tie
    bool take_turns;             // as in flock_forces_t
    bool room_for_scores;        // the field is shaped to leave a strip for them
    bool hashes_arc;             // some rule depends on swarm_arc_t
} swarm_rules_t;

typedef struct {
    int first_wave;
    int party_waves[3]; // a Party round begins at one of these, and stays as hard as the first full
                        // wave
    int seconds;        // with ships without end; 0 to play until they are all lost
    // These replace the rules' waves, each for `wave_seconds` and as hard as wave `level`.
    swarm_plans_t waves;
    int wave_seconds, level;
    bool unarmed; // A whistles, B shoos, and the points are for feeding the holes
    float hole_size;
    float snare_harm; // a share of the shield
    int snare_grace;  // seconds for a new player to find the stick
    const char *goal, *goal_hint;
    const char *tips[5]; // one for each of the first waves
} swarm_mode_t;

// Scores have a strip of their own above the field, where no ship goes: one row of this many units,
// or two on a screen narrower than SWARM_STRIP_WIDTH.
enum { SWARM_STRIP_ROW = 20, SWARM_STRIP_WIDTH = 320 };

// About how much of a screen of that shape the strip takes.
static inline float swarm_strip_share(int shape) {
    return shape > 1200 ? 0.078f : 0.15f * (float)int_min(shape, 1000) / 1000;
}

extern const game_mode_t swarm_mode_list[SWARM_MODES];
extern const swarm_mode_t swarm_modes[SWARM_MODES];
extern const swarm_rules_t swarm_rules[SWARM_RULES];
