// Computer drivers. They blend steering forces into a plan, and carry it out with the same controls
// that a player has.
#pragma once

#include "games/race/rules/state.h"

typedef struct {
    float heading;
    float throttle, brake; // 0 to 1
    bool use_item, sound_horn;
} driver_plan_t;

// `standing` runs from 0 for the best driver of a level to 1 for the worst.
driver_t driver_create(const race_t *race, difficulty_t level, float standing);

// With `short_cut` it takes the track's, if there is one.
driver_plan_t driver_plan(const race_t *race, int index, driver_t *driver, bool short_cut,
                          rng_t *rng);

// The plan on an analogue stick and pedals.
controls_t driver_controls(const race_t *race, int index, driver_plan_t plan);

// Where to point the bus to stay on the road, whatever else is about.
float driver_road_heading(const race_t *race, int index);

// The same, keeping to the side of the road that it is on.
float driver_lane_heading(const race_t *race, int index);
