// One bus and its driver. These are hashed as they lie in memory, so all that they hold is built of
// four-byte fields, flags included.
#pragma once

#include "math/angle.h"
#include "physics/bus.h"
#include "track/track.h"

enum { RACE_SECTORS = 3, RACE_NOBODY = -1 };

enum {
    ITEM_NONE,
    ITEM_BOOST,
    ITEM_MISSILE,
    ITEM_OIL,
    ITEM_SHIELD,
    ITEM_BREAD,
    ITEM_STORM,
    ITEM_KINDS
};
enum { FATE_RACING, FATE_FINISHED, FATE_OUT };

enum {
    STEERING_CLASSIC, // left and right turn the bus
    STEERING_HELPED,  // the same, with the help that the rules give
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

    // From here on is hashed only under rules that use it.
    float draft;           // 0 to 1: how far it is into a slipstream
    int32_t bubble;        // ticks left of a shield
    int32_t bread, storm;  // ticks left, the first of which are a warning
    int32_t bread_from;    // who threw it
    int32_t flurry;        // ticks left of pigeons that it has put up from the road
    int32_t stall;         // ticks on the ground for which a hump has cut its engine
    int32_t pressed_aloft; // buttons pressed during a rescue, to act on landing
    int32_t overruled;     // ticks for which helped steering has held the stick back
    int32_t surface;       // the SURFACE_ under any of its wheels
    int32_t last_stop;     // where it last took a parcel or passengers, counted from 1
    int32_t in_short_cut, wants_short_cut;
    int32_t has_driven;              // its pedal has been pressed
    int32_t points;                  // Knockout and Rush Hour
    int32_t boarding;                // Rush Hour: ticks left of standing at a stop
    int32_t pulling_in;              // Rush Hour: it is near its stop
    float tip;                       // Rush Hour: 1 falling to 0
    int32_t riders[TRACK_MAX_STOPS]; // Rush Hour: passengers aboard for each stop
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

// Whether hazards, missiles and stops can touch it.
static inline bool racer_solid(const racer_t *racer) {
    return racer->fate == FATE_RACING && !racer->rescue && !racer->shielded && !racer->boarding &&
           !racer_airborne(racer);
}

// Whether other buses can. All make for the same bays, and none may be kept out of one.
static inline bool racer_in_the_way(const racer_t *racer) {
    return racer_solid(racer) && !racer->pulling_in;
}

static inline int racer_load(const racer_t *racer) {
    int load = 0;
    for (int stop = 0; stop < TRACK_MAX_STOPS; stop++) {
        load += racer->riders[stop];
    }
    return load;
}
