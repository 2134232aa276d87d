#include "controls/node.h"

#include "base/hash.h"
#include "math/scalar.h"

#include <stdio.h>
#include <string.h>

// Shares of an axis's whole range.
#define WAKING_TRAVEL 0.015f
#define JITTER 0.06f

// Shares of the way from rest to full. The kernel's `flat` is no guide: it is 0 for pads that
// drift, and over fifty degrees for a wheel.
#define STICK_DEAD_ZONE 0.18f
#define PEDAL_DEAD_ZONE 0.03f
#define WHEEL_DEAD_ZONE 0.005f
#define PRESSED_ABOVE 0.52f
#define RELEASED_BELOW 0.4f

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

// Over Bluetooth, `phys` names the adapter, which all pads share.
static const char *address(const device_t *device) {
    bool wired = device->phys[0] && device->bus != DEVICE_BUS_BLUETOOTH;
    return wired || !device->uniq[0] ? device->phys : device->uniq;
}

void node_port(const device_t *device, char *port, size_t size) {
    const char *text = address(device), *interface = strstr(text, "/input");
    snprintf(port, size, "%.*s", (int)(interface ? (size_t)(interface - text) : strlen(text)),
             text);
}

static uint64_t fingerprint(const device_t *device) {
    uint64_t hash = hash_bytes(HASH_START, device->keys, sizeof device->keys);
    hash = hash_number(hash_number(hash, device->axes), device->motions);
    for (int code = 0; code < DEVICE_AXES; code++) {
        if (device_has_axis(device, code)) {
            hash = hash_number(hash, (uint32_t)device->axis[code].minimum);
            hash = hash_number(hash, (uint32_t)device->axis[code].maximum);
        }
    }
    return hash;
}

void node_plug(node_t *node, const device_t *device) {
    *node = (node_t){.present = true, .device = *device, .fingerprint = fingerprint(device)};
    char port[sizeof device->phys];
    node_port(device, port, sizeof port);
    uint64_t ids = hash_number(HASH_START, (uint64_t)device->bus << 32 |
                                               (uint64_t)device->vendor << 16 | device->product);
    node->group = hash_text(ids, port[0] ? port : device->name);
    // Some encoders give their keyboard, mouse and joystick nodes one name.
    unsigned kind = (device->axes != 0) | (device->motions != 0) << 1;
    node->model = hash_number(hash_text(ids, device->name), kind);
    node->place = hash_text(node->model, address(device));
    for (int code = 0; code < DEVICE_AXES; code++) {
        node->values[code] = node->noticed[code] = device->axis[code].value;
    }
    for (int player = 0; player < LAYOUT_PLAYERS; player++) {
        node->seats[player] = PANEL_NONE;
    }
}

void node_set_layout(node_t *node, const layout_t *layout, const panel_options_t *options) {
    node->layout = *layout;
    node->players = layout_players(layout);
    memset(node->down, 0, sizeof node->down);
    for (int i = 0; i < layout->count; i++) {
        node_update(node, layout->bindings[i].player, layout->bindings[i].action, 0, options);
    }
}

static node_change_t take_key(node_t *node, int code, int32_t value) {
    if (value > 1 || (value == 1) == node_key_is_down(node, code)) {
        return NODE_UNCHANGED;
    }
    node->keys_down[code / 8] ^= (uint8_t)(1 << (code % 8));
    node->keys_held += value == 1 ? 1 : -1;
    node->held_ticks = 0;
    node->last_key = value == 1 ? code : 0;
    return NODE_MOVED;
}

static node_change_t take_axis(node_t *node, int code, int32_t value) {
    const device_axis_t *axis = &node->device.axis[code];
    value = int_clamp(value, axis->minimum, axis->maximum);
    node->values[code] = value;
    if (axis_distance(axis, axis->value, value) > WAKING_TRAVEL) {
        node->awake |= UINT64_C(1) << code;
    }
    if (axis_distance(axis, node->noticed[code], value) <= JITTER) {
        return NODE_TREMBLED;
    }
    node->noticed[code] = value;
    return NODE_MOVED;
}

node_change_t node_take(node_t *node, const device_event_t *event) {
    if (!source_exists((source_t){event->kind, event->code}, &node->device)) {
        return NODE_UNCHANGED;
    }
    if (event->kind == DEVICE_MOTION) {
        node->motion[event->code] += (float)event->value;
        return event->value ? NODE_MOVED : NODE_UNCHANGED;
    }
    return event->kind == DEVICE_KEY ? take_key(node, event->code, event->value)
                                     : take_axis(node, event->code, event->value);
}

float node_level(const node_t *node, const binding_t *binding, const panel_options_t *options) {
    source_t source = binding->source;
    if (source.kind == DEVICE_KEY) {
        return node_key_is_down(node, source.code) ? 1 : 0;
    }
    // Until an axis moves, its value may be one that the driver made up.
    if (source.kind != DEVICE_AXIS || !(node->awake >> source.code & 1) ||
        source.full == source.rest) {
        return 0;
    }
    float travel = (float)(((double)node->values[source.code] - source.rest) /
                           ((double)source.full - source.rest));
    float dead = binding->action > ACTION_AIM_DOWN ? PEDAL_DEAD_ZONE : STICK_DEAD_ZONE, full = 1;
    if (binding->action <= ACTION_RIGHT && node_steers_with(node, source)) {
        dead = WHEEL_DEAD_ZONE;
        full = (float)options->steering_lock / 100;
    }
    return float_clamp((travel - dead) / (full - dead), 0, 1);
}

bool node_update(node_t *node, int player, action_t action, int64_t time,
                 const panel_options_t *options) {
    float level = 0;
    for (int i = 0; i < node->layout.count; i++) {
        const binding_t *binding = &node->layout.bindings[i];
        if (binding->player == player && binding->action == action) {
            level = float_max(level, node_level(node, binding, options));
        }
    }
    bool was_down = node->down[player] >> action & 1;
    if (was_down == (level > (was_down ? RELEASED_BELOW : PRESSED_ABOVE))) {
        return false;
    }
    node->down[player] ^= 1u << action;
    if (was_down) {
        node->steady_at[player][action] = time + NODE_BOUNCE_NANOSECONDS;
    }
    return !was_down && time >= node->steady_at[player][action];
}
