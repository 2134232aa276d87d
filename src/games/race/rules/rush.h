// Rush Hour: pull up at the stops. Those aboard for a stop get off there and score, and others get
// on for the stops ahead. Every bus has its own queues, so none can be robbed by the one in front.
#pragma once

#include "games/race/rules/state.h"

enum { RUSH_TICKS = 120 * RACE_SECOND, RUSH_SEATS = 9, RUSH_QUEUE = 4, RUSH_BOARDING_TICKS = 40 };
enum { RUSH_FULL_TIP = 300 };

// A bay is all within the radius of a line this far either way from its stop.
#define RUSH_BAY_HALF_LENGTH 85.0f
#define RUSH_BAY_RADIUS 52.0f
#define RUSH_HALT_SPEED 1.6f

// Where the passenger at that place in a stop's queue is going.
int rush_destination(const race_t *race, int stop, int passenger);

// The next stop ahead that the bus has not just served, and how far along the road it is.
int rush_next_stop(const race_t *race, int index);
float rush_distance_to_stop(const race_t *race, int index);

// What each who got off now would add to the fare. It is full as the bus leaves a stop and then
// runs down, much faster while the ride is rough: off the road, stalled by a hump or spinning.
int rush_tip(const racer_t *racer);
bool rush_ride_is_rough(const racer_t *racer);

// For race_mode_t.
int rush_judge(race_t *race, int index);
int32_t rush_points(const race_t *race, int index);
