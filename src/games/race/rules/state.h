// Everything that a race knows. `play` is hashed as it lies in memory, so all that it holds is
// built of four-byte fields, flags included.
#pragma once

#include "engine/game.h"
#include "games/race/rules/fleet.h"
#include "games/race/rules/layout.h"
#include "games/race/rules/racer.h"
#include "physics/flock.h"
#include "physics/tracker.h"

enum {
    RACE_SECOND = GAME_TICKS_PER_SECOND,
    RACE_DEFAULT_LAPS = 3,

    RACE_MAX_MISSILES = 8,
    RACE_MAX_INCIDENTS = 32,
    RACE_MAX_SLICKS = 12,
};

// Recordings hash these numbers: add new phases at the end.
enum {
    PHASE_CHOOSE,
    PHASE_COUNTDOWN,
    PHASE_RACING,
    PHASE_RESULTS,
    PHASE_STANDINGS,
    PHASE_OVER,
    PHASE_PODIUM
};

typedef struct {
    tracker_t tracker;
    int32_t life; // 0 for a free slot
    int32_t owner, target;
} missile_t;

// Spilt oil.
typedef struct {
    vec2_t position;
    int32_t life; // 0 for a free slot
    int32_t owner, node;
} slick_t;

// A sheep, dust devil, car or crater, as the track's look has it.
typedef struct {
    body_t body;
    int32_t node;
    int32_t struck; // ticks left for which it is harmless
} hazard_t;

// Knockout's one view, which is part of its rules.
typedef struct {
    body_t middle;
    int32_t bout;       // counted from 0
    int32_t bout_ticks; // negative while the buses wait to start
    int32_t winner;     // of the bout just over, or RACE_NOBODY while it is on
    int32_t won_at;
} knockout_t;

typedef struct {
    rng_t rng;
    int32_t ticks; // since the game began
    int32_t phase, phase_ticks;
    int32_t round, laps;
    int32_t clock;    // ticks since the green light
    int32_t deadline; // when players still racing are out; 0 until the first finishes
    int32_t linger;   // ticks for which the phase has had nothing left to wait for
    int32_t leader;
    int32_t scattered, scatterer; // ticks left for which the pigeons flee, and from whose horn
    entrant_t entrants[GAME_MAX_BUSES];
    racer_t racers[GAME_MAX_BUSES];
    missile_t missiles[RACE_MAX_MISSILES];
    int32_t stop_waits[TRACK_MAX_STOPS]; // ticks until someone is waiting there again

    // From here on is hashed only under rules that use it.
    int32_t held; // the buses may not move
    slick_t slicks[RACE_MAX_SLICKS];
    hazard_t hazards[LAYOUT_MAX_HAZARDS];
    knockout_t knockout;
} play_t;

typedef enum {
    INCIDENT_MOVE, // of a cursor
    INCIDENT_CHOOSE,
    INCIDENT_COUNT,
    INCIDENT_GO,
    INCIDENT_LAP,
    INCIDENT_FINISH,
    INCIDENT_BUMP,
    INCIDENT_JUMP,
    INCIDENT_LAND,
    INCIDENT_PICK_UP,
    INCIDENT_BOOST,
    INCIDENT_LAUNCH,
    INCIDENT_BLAST,
    INCIDENT_HORN,
    INCIDENT_SCATTER,
    INCIDENT_RESCUE,
    INCIDENT_WARNING,
    INCIDENT_OUT,
    INCIDENT_SPILL,
    INCIDENT_SLIP,
    INCIDENT_SHIELD,
    INCIDENT_BLOCK,
    INCIDENT_THROW,
    INCIDENT_THUNDER,
    INCIDENT_SPLASH,
    INCIDENT_FLUSH, // of pigeons from the road
    INCIDENT_JOLT,  // over a hump
    INCIDENT_BOARD,
    INCIDENT_DELIVER,
    INCIDENT_BOUT_WON,
    INCIDENT_KINDS
} incident_kind_t;

// Something that the rules did this tick, for sound and decoration to follow.
typedef struct {
    incident_kind_t kind;
    int racer; // or RACE_NOBODY
    vec2_t position;
    float strength; // 0 to 1
    int points;     // that it earned
} incident_t;

// Figures of one race for reports. No rule reads them.
typedef struct {
    struct {
        int ticks, alone_ticks; // of racing, and of those with no rival in view
        int pick_ups;
    } buses[GAME_MAX_BUSES];
    int lead_changes;
    int leader, challenger_ticks;
    int first_lap_leader;
} race_tally_t;

typedef struct race race_t;
struct race_view;

// How hard rivals try.
typedef struct {
    float slowest, usual, fastest; // speeds that they aim for
    float lag;                     // how much further back they are content to be
    float least_nerve, most_nerve; // see rivals_nerve
} pace_t;

// One version of the rules: see rules/versions.c.
typedef struct {
    struct {
        driver_t best, worst;
    } drivers[DIFFICULTY_COUNT];
    int steering[DIFFICULTY_COUNT]; // the default
    const pace_t *paces; // by difficulty, for named rivals who pace themselves; NULL for plain ones
    int most_pigeons;    // unless the flock is held at a size; 0 for no limit
    bool double_taps;    // of A and B use the pick-up and the horn, and B brakes
    bool help_drives;    // helped steering follows the road while the stick is at rest
    bool slipstream;
    bool parcels; // rows of all six pick-ups, in place of stops that give two
    bool hazards; // with surfaces and roosting pigeons
    bool shuffled_grid;
    bool school_on_easy; // the default bus, even with no menu
    bool podium;
    bool hashes_all; // of racer_t and play_t
} race_rules_t;

// One way to play: see modes.c.
typedef struct {
    int field; // buses, if not a full field
    // Each races only the clock: no computer buses, pigeons, contact or missiles. There is a ghost,
    // and the best lap decides.
    bool against_clock;
    bool endless;         // no number of laps finishes it
    bool leaves_wrecks;   // a bus that is out has blown up
    bool one_view;        // all share the screen, and a bus that is out comes back
    bool passengers;      // buses call at the stops, and there are no pick-ups
    const char *briefing; // under the track's name at the start, or NULL
    const char *out_sign;
    // Each tick, for a bus that is racing: its FATE_.
    int (*judge)(race_t *race, int racer);
    // In the mode's unit; 0 if the racer has earned no place in a table.
    int32_t (*score)(const race_t *race, int racer);

    // The rest may be NULL.
    void (*line_up)(race_t *race); // once the buses are on the grid
    void (*step)(race_t *race);    // at the end of each tick of racing
    // Ranks the buses, ahead of how far they have come. Such a mode sets no lap records.
    int32_t (*points)(const race_t *race, int racer);
    float (*least_speed)(const race_t *race); // to stay above
    // An instrument at the foot of a pane, which ends `map_width` short of its right edge.
    void (*draw_gauge)(const race_t *race, const struct race_view *view, int map_width);
} race_mode_t;

struct race {
    play_t play;
    const race_rules_t *rules;
    const race_mode_t *mode;

    game_options_t options;
    game_host_t host;
    int racer_count, player_count, rounds;
    // A lone standard bus that nothing but the reference rules may move.
    bool reference;
    fleet_model_t models[FLEET_MODELS];
    race_layout_t layouts[GAME_MAX_TRACKS];
    race_tally_t tally;

    flock_t pigeons;
    struct laps *best_laps;
    struct scene *scene; // NULL if the game is never drawn

    incident_t incidents[RACE_MAX_INCIDENTS];
    int incident_count;
};

static inline float race_least_speed(const race_t *race) {
    return race->mode->least_speed ? race->mode->least_speed(race) : 0;
}

static inline const race_layout_t *race_layout(const race_t *race) {
    return &race->layouts[race->play.round];
}

static inline const waypoints_t *race_waypoints(const race_t *race) {
    return &race_layout(race)->line;
}

static inline const track_t *race_track(const race_t *race) {
    return race_waypoints(race)->track;
}

static inline const fleet_model_t *race_model(const race_t *race, int racer) {
    return &race->models[race->play.entrants[racer].model];
}

static inline bool race_is_player(const race_t *race, int racer) {
    return racer >= 0 && racer < race->player_count;
}

// From the racer on round the lap to `node`.
static inline int race_nodes_ahead(const race_t *race, int racer, int node) {
    return int_wrap(node - race->play.racers[racer].progress.node, race_track(race)->node_count);
}

static inline void race_note_at(race_t *race, incident_t incident) {
    if (race->incident_count < RACE_MAX_INCIDENTS) {
        race->incidents[race->incident_count++] = incident;
    }
}

// An incident at full strength, where the racer is.
static inline void race_note(race_t *race, incident_kind_t kind, int racer) {
    vec2_t position = race->play.racers[int_max(racer, 0)].bus.body.position;
    race_note_at(race, (incident_t){kind, racer, position, 1});
}
