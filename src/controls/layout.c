#include "controls/layout.h"

#include "base/assert.h"

#include <linux/input-event-codes.h>
#include <stddef.h>

// A scroll wheel has about 24 counts in a turn, and a spinner or trackball about a thousand.
enum { STEPS_PER_NOTCH = 381, STEPS_PER_COUNT = 10 };

const char *action_name(action_t action) {
    static const char *const names[ACTION_COUNT] = {
        "LEFT",     "RIGHT", "UP",     "DOWN",    "AIM LEFT", "AIM RIGHT", "AIM UP",
        "AIM DOWN", "A",     "B",      "C",       "D",        "START",     "GO",
        "BRAKE",    "COIN",  "CREDIT", "SERVICE", "PAUSE",    "ESCAPE",    "POWER",
    };
    ASSERT(action < ACTION_COUNT);
    return names[action];
}

bool source_is_hat(source_t source) {
    return source.kind == DEVICE_AXIS && source.code >= ABS_HAT0X && source.code <= ABS_HAT3Y;
}

bool source_exists(source_t source, const device_t *device) {
    if (source.code < 0) {
        return false;
    }
    switch (source.kind) {
    case DEVICE_KEY:
        return source.code < DEVICE_KEYS && device_has_key(device, source.code);
    case DEVICE_AXIS:
        return source.code < DEVICE_AXES && device_has_axis(device, source.code);
    case DEVICE_MOTION:
        return source.code < DEVICE_MOTIONS && device_has_motion(device, source.code);
    default:
        return false;
    }
}

source_t source_of_motion(int code, int direction) {
    bool notched = code == REL_WHEEL || code == REL_HWHEEL || code == REL_DIAL;
    int steps = notched ? STEPS_PER_NOTCH : STEPS_PER_COUNT;
    return (source_t){DEVICE_MOTION, code, 0, direction < 0 ? -steps : steps};
}

int32_t axis_point(const device_axis_t *axis, double share) {
    return (int32_t)(axis->minimum + ((double)axis->maximum - axis->minimum) * share);
}

float axis_distance(const device_axis_t *axis, int32_t from, int32_t to) {
    double range = (double)axis->maximum - axis->minimum;
    return range > 0 ? (float)(__builtin_fabs((double)to - from) / range) : 0;
}

void layout_bind(layout_t *layout, const device_t *device, binding_t binding) {
    ASSERT(binding.action < ACTION_COUNT && binding.player < LAYOUT_PLAYERS);
    if (layout->count < LAYOUT_LIMIT && source_exists(binding.source, device)) {
        layout->bindings[layout->count++] = binding;
    }
}

void layout_bind_key(layout_t *layout, const device_t *device, int player, action_t action,
                     int code) {
    if (code != KEY_RESERVED) {
        layout_bind(layout, device, (binding_t){{DEVICE_KEY, code, 0, 1}, action, player});
    }
}

void layout_bind_axis(layout_t *layout, const device_t *device, int player, action_t negative,
                      int code) {
    const device_axis_t *axis = &device->axis[code];
    source_t half = {DEVICE_AXIS, code, axis_point(axis, 0.5), axis->minimum};
    layout_bind(layout, device, (binding_t){half, negative, player});
    half.full = axis->maximum;
    layout_bind(layout, device, (binding_t){half, (action_t)(negative + 1), player});
}

const binding_t *layout_find(const layout_t *layout, device_event_kind_t kind, int code) {
    for (int i = 0; i < layout->count; i++) {
        if (source_is(layout->bindings[i].source, kind, code)) {
            return &layout->bindings[i];
        }
    }
    return NULL;
}

unsigned layout_players(const layout_t *layout) {
    unsigned players = 0;
    for (int i = 0; i < layout->count; i++) {
        if (layout->bindings[i].action < SEAT_ACTIONS) {
            players |= 1u << layout->bindings[i].player;
        }
    }
    return players;
}
