// What each switch and axis of one node does.
#pragma once

#include "base/device.h"

// Stored by number: add only at the end.
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_A,
    ACTION_B,
    ACTION_C,
    ACTION_D,
    ACTION_START,
    ACTION_GO,
    ACTION_BRAKE,
    // The rest belong to the cabinet, not to a seat.
    ACTION_COIN,
    ACTION_SERVICE_CREDIT,
    ACTION_SERVICE,
    ACTION_PAUSE,
    ACTION_ESCAPE,
    ACTION_POWER,
    ACTION_COUNT,
    SEAT_ACTIONS = ACTION_COIN,
} action_t;

enum { LAYOUT_PLAYERS = 4, LAYOUT_LIMIT = 80 };

// A key, or one direction of an axis. An axis goes from `rest` to `full`, either way round. For
// motion, `rest` is 0 and `full` is the signed steps of the stick that one count is worth.
typedef struct {
    device_event_kind_t kind;
    int code;
    int32_t rest, full;
} source_t;

typedef struct {
    source_t source;
    action_t action;
    int player; // which of the node's players: most have only the first
} binding_t;

typedef struct {
    int count;
    binding_t bindings[LAYOUT_LIMIT];
} layout_t;

const char *action_name(action_t action);

static inline bool action_is_direction(action_t action) {
    return action <= ACTION_DOWN;
}

static inline bool source_is(source_t source, device_event_kind_t kind, int code) {
    return source.kind == kind && source.code == code;
}

bool source_is_hat(source_t source);
bool source_exists(source_t source, const device_t *device);
source_t source_of_motion(int code, int direction);

// The point that is `share` of the way from an axis's minimum to its maximum.
int32_t axis_point(const device_axis_t *axis, double share);
// How far apart two values are, as a share of the axis's range.
float axis_distance(const device_axis_t *axis, int32_t from, int32_t to);

// These do nothing if the device lacks the source or the layout is full.
void layout_bind(layout_t *layout, const device_t *device, binding_t binding);
void layout_bind_key(layout_t *layout, const device_t *device, int player, action_t action,
                     int code);
// Binds the low half to `negative` and the high half to the action after it.
void layout_bind_axis(layout_t *layout, const device_t *device, int player, action_t negative,
                      int code);

// The first binding of a key or axis, or NULL.
const binding_t *layout_find(const layout_t *layout, device_event_kind_t kind, int code);

// A bit for each player who has something that a game can use.
unsigned layout_players(const layout_t *layout);
