// One plugged-in node: what it is, where its switches and axes stand, and what that means.
#pragma once

#include "controls/panel.h"
#include "controls/profile.h"

// Contacts chatter for a few milliseconds, which polling can stretch to ten. The fastest coin
// mechanisms leave twenty between pulses.
#define NODE_BOUNCE_NANOSECONDS INT64_C(15000000)

typedef struct {
    bool present;
    device_t device;
    profile_t profile;
    layout_t layout;
    bool learned; // the layout is the wizard's
    bool changed; // it had a learned layout, but no longer has the same switches and axes

    uint64_t group;       // the same for all the nodes of one controller
    uint64_t model;       // the same for this node of every such controller
    uint64_t place;       // the model and its port
    int twin;             // tells apart nodes of one place, such as the halves of a split encoder
    uint64_t fingerprint; // of its switches and axes

    bool stranger;    // see panel_options_t.locked
    bool unconfirmed; // its layout is a guess that nobody has been asked about

    int seats[LAYOUT_PLAYERS];
    unsigned players;                  // a bit for each that the layout has
    bool chosen;                       // the owner picked the seats
    bool used;                         // somebody has worked it
    bool reserved;                     // its seats are kept for it, and are more than a forecast
    bool settled;                      // its seats stay as they are while it is plugged in
    int64_t played_at[LAYOUT_PLAYERS]; // a tick, or 0 for never

    uint8_t keys_down[DEVICE_KEYS / 8];
    int keys_held, held_ticks;
    int last_key; // to go down
    int32_t values[DEVICE_AXES];
    int32_t noticed[DEVICE_AXES];  // the value when it last moved by more than jitter
    uint64_t awake;                // axes that have moved since it was opened
    float motion[DEVICE_MOTIONS];  // counts in this tick
    uint32_t down[LAYOUT_PLAYERS]; // a bit for each action
    int64_t steady_at[LAYOUT_PLAYERS][ACTION_COUNT]; // before this time, a press is only a bounce
} node_t;

// Describes the node, with no layout or seat yet.
void node_plug(node_t *node, const device_t *device);
void node_set_layout(node_t *node, const layout_t *layout, const panel_options_t *options);

static inline uint64_t node_identity(const node_t *node) {
    return node->place + (uint64_t)node->twin;
}

static inline uint32_t node_device_number(const node_t *node) {
    return (uint32_t)node_identity(node) | 1u << 31;
}

static inline bool node_takes_own_seat(const node_t *node) {
    return node->profile.role >= ROLE_GAMEPAD;
}

static inline bool node_has_player(const node_t *node, int player) {
    return node->present && node->players >> player & 1;
}

static inline bool node_key_is_down(const node_t *node, int code) {
    return node->keys_down[code / 8] >> (code % 8) & 1;
}

static inline bool node_steers_with(const node_t *node, source_t source) {
    return node->profile.role == ROLE_WHEEL && source.kind == DEVICE_AXIS && !source_is_hat(source);
}

// Where it is plugged in, or its serial number if it has no port. Empty if it has neither.
void node_port(const device_t *device, char *port, size_t size);

typedef enum {
    NODE_UNCHANGED, // a repeat, or a code that the node does not have
    NODE_TREMBLED,
    NODE_MOVED, // by more than jitter
} node_change_t;

node_change_t node_take(node_t *node, const device_event_t *event);

// How far a binding's key or axis is pushed, from 0 to 1.
float node_level(const node_t *node, const binding_t *binding, const panel_options_t *options);

// Brings `down` up to date for one action. True if that is a new press, and not a bounce.
bool node_update(node_t *node, int player, action_t action, int64_t time,
                 const panel_options_t *options);
