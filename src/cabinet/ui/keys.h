// Seats' controls as a menu wants them: presses, and steps that repeat while the stick is held.
#pragma once

#include "controls/panel.h"

#include <stdbool.h>

enum { KEYS_ALL_SEATS = (1 << SEAT_COUNT) - 1 };

static inline bool has_seat(int seats, int seat) {
    return seats >> seat & 1;
}

static inline int count_seats(int seats) {
    return __builtin_popcount((unsigned)seats);
}

typedef struct {
    int x, y;    // -1, 0 or 1, and never both at once
    int step;    // x or y, for a list that a wheel must be able to work too
    bool repeat; // the step comes from holding
    bool choose; // A or START
    bool start, back;
    bool sideways; // from a seat that has no up and down
} press_t;

typedef struct {
    press_t press;
    int32_t buttons;
    int x, y, held_ticks;
} seat_keys_t;

// Ready when zeroed.
typedef struct {
    seat_keys_t seats[SEAT_COUNT];
} keys_t;

void keys_tick(keys_t *keys, const panel_tick_t *input);

// Whether any seat has one of these buttons down.
bool keys_held(const keys_t *keys, int buttons);

// What any of these seats, a bit each, did in this tick.
press_t keys_press(const keys_t *keys, int seats);
