// What the stick and buttons mean. Players and computer drivers both come through here.
#pragma once

#include "games/race/rules/state.h"

// Shares of full lock, throttle and brake.
typedef struct {
    float lock, throttle, brake;
} cab_wish_t;

// One tick: uses the pick-up or the horn if they were asked for. `steering` is a STEERING_ style.
cab_wish_t cab_read(race_t *race, int index, controls_t controls, int steering);

// In place of cab_read while a bus cannot be driven: a press waits until it can.
void cab_remember(race_t *race, int index, controls_t controls);

// Radians a tick at full lock, at the bus's present speed.
float cab_turn_rate(const race_t *race, int index);

// Where to hold the stick, -1 to 1, to come round to `heading` without swinging past it.
float cab_stick_toward(const race_t *race, int index, float heading);
