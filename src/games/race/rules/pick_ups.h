// Where pick-ups come from: a row of parcels across the road at each of the track's stops, or,
// where the layout has no parcels, a passenger at the stop itself.
#pragma once

#include "games/race/rules/state.h"

enum { PICK_UPS_STOP_WAIT_TICKS = 45 };

#define PICK_UPS_STOP_RADIUS 48.0f

int pick_ups_row_length(const race_layout_t *layout, int stop);
vec2_t pick_ups_parcel(const race_layout_t *layout, int stop, int parcel);

// Whether passengers wait at the stops with pick-ups.
static inline bool pick_ups_at_stops(const race_t *race) {
    return !race->reference && !race->mode->passengers && !race_layout(race)->parcels;
}

// Call once all buses have moved.
void pick_ups_step(race_t *race);
