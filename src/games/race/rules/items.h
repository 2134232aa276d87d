// What pick-ups do, and what stops them.
#pragma once

#include "games/race/rules/state.h"

enum {
    ITEMS_BOOST_TICKS = 70,
    ITEMS_BUBBLE_TICKS = 8 * RACE_SECOND,
    ITEMS_SLICK_TICKS = 20 * RACE_SECOND,
    // Bread and storms are seen coming for this long, and then last for the rest of their ticks.
    ITEMS_WARNING_TICKS = 40,
    ITEMS_BREAD_TICKS = ITEMS_WARNING_TICKS + 7 * RACE_SECOND / 2,
    ITEMS_STORM_TICKS = ITEMS_WARNING_TICKS + 2 * RACE_SECOND,
};

#define ITEMS_MISSILE_SPEED 13.5f
#define ITEMS_SLICK_RADIUS 22.0f
#define ITEMS_HORN_REACH 230.0f // for missiles
// About one whole turn by the time that it dies away, so a child ends up facing the right way.
#define ITEMS_FULL_SPIN 0.4f

static inline bool items_bread_landed(const racer_t *racer) {
    return racer->bread > 0 && racer->bread <= ITEMS_BREAD_TICKS - ITEMS_WARNING_TICKS;
}

static inline bool items_raining(const racer_t *racer) {
    return racer->storm > 0 && racer->storm <= ITEMS_STORM_TICKS - ITEMS_WARNING_TICKS;
}

// Uses what the bus carries, if anything.
void items_use(race_t *race, int index);

// Whom a missile from this bus would chase: the nearest ahead in the race, or RACE_NOBODY.
int items_target(const race_t *race, int index);

// Spins and slows a bus, ends its boost, and spares it further harm for a second. False if its
// shield took the blow instead.
bool items_strike(race_t *race, int index, vec2_t from, float spin, float speed_kept);

// A horn shakes off bread, and sets off any missile that is close behind.
void items_hear_horn(race_t *race, int index);

// Call once all buses have moved.
void items_step(race_t *race);
