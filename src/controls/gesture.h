// Watches raw events for a control that goes and comes back, which is how the wizard is answered.
// Where it comes back to is its rest, whatever the device said when it was opened.
#pragma once

#include "controls/node.h"

enum { NODE_LIMIT = DEVICE_LIMIT + 1 }; // the last is the desktop window's keyboard

typedef struct {
    int slot;
    source_t source;
} gesture_t;

typedef struct {
    int32_t rest;
    int32_t other_rest; // where it may really rest, until it has been seen to come back
    bool has_other_rest, trusted, confirmed;
    int32_t low, high; // reached since the last gesture
    int32_t still_at;
    int still_ticks;
} axis_watch_t;

typedef struct {
    bool listening;
    axis_watch_t axes[DEVICE_AXES];
    float motion[DEVICE_MOTIONS];
} node_watch_t;

typedef struct {
    node_watch_t nodes[NODE_LIMIT];
    gesture_t key; // the first one pressed
    bool has_key;
    int quiet_ticks;  // since a key or a spinner last moved
    int waited_ticks; // for other axes to come to rest
    bool held;        // something is on its way
} gesture_watch_t;

// Takes every axis to be at rest where it now stands.
void gesture_listen(gesture_watch_t *watch, const node_t *nodes, int slot);

// Forgets whatever has moved so far.
void gesture_clear(gesture_watch_t *watch, const node_t *nodes);

// Call after the node has taken the event.
void gesture_event(gesture_watch_t *watch, const node_t *nodes, const device_event_t *event);

// True once, when a gesture is over. If one movement worked several controls, as a trigger that is
// both a key and an axis does, it gives the axis that went furthest.
bool gesture_tick(gesture_watch_t *watch, const node_t *nodes, gesture_t *gesture);
