// Everything that a race knows. `play` is hashed as it lies in memory, so all that it holds is
// built of four-byte fields, flags included.
#pragma once

#include "engine/game.h"
#include "games/race/rules/fleet.h"
#include "games/race/rules/waypoints.h"
#include "math/angle.h"
#include "physics/tracker.h"

enum {
    RACE_SECOND = GAME_TICKS_PER_SECOND,
    RACE_DEFAULT_LAPS = 3,
    RACE_SECTORS = 3,
    RACE_MAX_MISSILES = 8,
    RACE_MAX_INCIDENTS = 32,
    RACE_NOBODY = -1,
};

enum { PHASE_CHOOSE, PHASE_COUNTDOWN, PHASE_RACING, PHASE_RESULTS, PHASE_STANDINGS, PHASE_OVER };
enum { ITEM_NONE, ITEM_BOOST, ITEM_MISSILE };
enum { FATE_RACING, FATE_FINISHED, FATE_OUT };

enum {
    STEERING_CLASSIC, // left and right turn the bus
    STEERING_HELPED,  // the same, and with the stick at rest the bus leans toward the road
    STEERING_POINT,   // the bus turns to face where the stick points
    STEERING_STYLES
};

// A computer driver's character and memory.
typedef struct {
    float daring;    // the share of the greatest cornering speed that it tries
    float cruise;    // the speed that it is content with
    float alertness; // the chance each tick that it acts on a horn or a pick-up worth using
    float habit;     // how far right of the line it likes to be
    float shift;     // how far right of the line it is aiming now
} driver_t;

// How far round a bus is, in nodes as waypoints.h counts them.
typedef struct {
    int32_t node;
    float distance;          // the same, with a fraction
    int32_t furthest;        // the greatest `node` so far
    int32_t safe;            // the greatest reached on the road: where a lost bus is put back
    int32_t checkpoints;     // passed, over all laps
    int32_t stalled;         // ticks since `furthest` grew
    int32_t wrong_way, lost; // for how many ticks
} progress_t;

// Times are in ticks of the race's clock.
typedef struct {
    int32_t sectors;   // begun, over all laps: 0 until the line is first crossed
    int32_t laps;      // completed
    int32_t lap_start; // when this lap began
    int32_t best_lap;
    int32_t splits[RACE_SECTORS], best_splits[RACE_SECTORS]; // from the lap's start
    int32_t lap_total;                                       // of all completed laps
    // The latest split, when it was set, and how much later it was than in the best lap.
    int32_t split, split_at, split_gap, split_compared;
} timing_t;

// One bus in one race.
typedef struct {
    bus_t bus, before; // now and a tick ago
    bus_input_t input; // what the last tick used
    float wheel;       // -1 to 1: follows the stick
    float spin;        // radians a tick, from bumps and blasts
    body_t flight;     // height above the road, in y, which is negative in the air
    int32_t skidding;
    int32_t item, boost, horn_wait;         // the last two in ticks left
    float mobbed;                           // 0 to 1: how thick the pigeons are
    float fuse;                             // Don't Slow Down: 1 falling to 0
    int32_t rescue;                         // ticks left of being carried back
    int32_t shielded;                       // ticks left in which nothing can hit it
    int32_t buttons, since_go, since_brake; // for telling presses and double taps
    progress_t progress;
    timing_t timing;
    driver_t driver;
    int32_t fate, ended_at, place;
    uint32_t wheel_samples, grass_samples;
} racer_t;

// One competitor, from race to race of a cup. Players come first, in the order of their seats.
typedef struct {
    int32_t seat; // or RACE_NOBODY for the computer
    int32_t model, livery, steering;
    int32_t ready;                     // has chosen a bus
    int32_t changed_at;                // when the choice last changed
    int32_t stick_x, stick_y, buttons; // last tick, for menus
    int32_t points, gained, rank;      // in the cup; `gained` in the last race
    float pace;                        // mean speeds in finished races, summed
} entrant_t;

typedef struct {
    tracker_t tracker;
    int32_t life; // 0 for a free slot
    int32_t owner, target;
} missile_t;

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
    INCIDENT_KINDS
} incident_kind_t;

// Something that the rules did this tick, for sound and decoration to follow.
typedef struct {
    incident_kind_t kind;
    int racer; // or RACE_NOBODY
    vec2_t position;
    float strength; // 0 to 1
} incident_t;

typedef struct race race_t;
struct race_view;

// One version of the rules: see rules/versions.c.
typedef struct {
    struct {
        driver_t best, worst;
    } drivers[DIFFICULTY_COUNT];
} race_rules_t;

// One way to play: see modes.c.
typedef struct {
    // Each races only the clock: no computer buses, pigeons, contact or missiles. There is a ghost,
    // and the best lap decides.
    bool against_clock;
    bool endless;         // no number of laps finishes it
    bool leaves_wrecks;   // a bus that is out has blown up
    const char *briefing; // under the track's name at the start, or NULL
    const char *out_sign;
    // Each tick, for a bus that is racing: its FATE_.
    int (*judge)(race_t *race, int racer);
    // In the mode's unit; 0 if the racer has earned no place in a table.
    int32_t (*score)(const race_t *race, int racer);
    // Optional: the speed to stay above.
    float (*least_speed)(const race_t *race);
    // Optional: an instrument at the foot of a pane, which ends `map_width` short of its right
    // edge.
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
    waypoints_t waypoints[GAME_MAX_TRACKS];

    struct pigeons *pigeons;
    struct laps *best_laps;
    struct scene *scene; // NULL if the game is never drawn

    incident_t incidents[RACE_MAX_INCIDENTS];
    int incident_count;
};

static inline float race_least_speed(const race_t *race) {
    return race->mode->least_speed ? race->mode->least_speed(race) : 0;
}

static inline const waypoints_t *race_waypoints(const race_t *race) {
    return &race->waypoints[race->play.round];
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

static inline float racer_speed(const racer_t *racer) {
    return vec2_length(racer->bus.body.velocity);
}

// How fast it is moving sideways.
static inline float racer_slide(const racer_t *racer) {
    return float_abs(vec2_cross(angle_direction(racer->bus.heading), racer->bus.body.velocity));
}

static inline bool racer_airborne(const racer_t *racer) {
    return racer->flight.position.y < 0;
}

// Whether buses, missiles and stops can touch it.
static inline bool racer_solid(const racer_t *racer) {
    return racer->fate == FATE_RACING && !racer->rescue && !racer->shielded &&
           !racer_airborne(racer);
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
