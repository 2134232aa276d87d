// Which screen is showing, and the change from one to the next.
#pragma once

#include "cabinet/screen.h"

enum { FLOW_DEPTH = 6 };
enum { WIPE_TICKS = 12 }; // to close, and as many to open

typedef struct route route_t;

// Ready when zeroed.
typedef struct {
    const screen_t *open[FLOW_DEPTH]; // each was opened by the one before
    int top;
    const route_t *pending; // waiting behind a closing wipe, or NULL
    int wipe;               // ticks into it; 0 when there is none
    _Alignas(16) uint8_t states[FLOW_DEPTH][SCREEN_STATE_BYTES];
} flow_t;

// Shows the title, or gets ready for a game if the visit has players already.
void flow_start(flow_t *flow, context_t *context);

// Ticks the screen, unless there is an `interruption` to follow in its place.
void flow_tick(flow_t *flow, context_t *context, outcome_t interruption);
