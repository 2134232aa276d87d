// Real controllers as their drivers describe them, for the unit tests and the virtual cabinet.
// They are written from drivers' source and owners' dumps, and know nothing of our profiles.
#pragma once

#include "base/device.h"

enum { SPECIMEN_NODES = 4, SPECIMEN_FIELD_COUNT = 16 };

typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_A,
    CONTROL_B,
    CONTROL_START,
    CONTROL_COIN,
    CONTROL_COUNT,
} control_t;

// What the first node sends when a player works a control. All zero if there is no such control.
typedef struct {
    device_event_kind_t kind;
    int code;
    int32_t value;
} signal_t;

typedef struct {
    int code;
    int32_t minimum, maximum, fuzz, flat, rest;
} specimen_axis_t;

// Lists end at the first entry that is all zero.
typedef struct {
    const char *name;
    uint16_t keys[16][2]; // first and last of each run
    specimen_axis_t axes[9];
    uint16_t motions;
    uint32_t properties;
    bool rumbles;
    bool pushes_back; // a wheel with force feedback
} specimen_node_t;

typedef struct {
    const char *kind;
    uint16_t bus, vendor, product, version;
    specimen_node_t nodes[SPECIMEN_NODES];
    signal_t controls[CONTROL_COUNT];
    bool by_serial; // its driver gives a serial number, and no port
} specimen_t;

// The first SPECIMEN_FIELD_COUNT are the devices that builders most often own. The rest are their
// other forms, and things that are not controllers.
extern const specimen_t specimens[];
extern const int specimen_count;

// NULL if there is none.
const specimen_t *specimen_find(const char *kind);
int specimen_node_count(const specimen_t *specimen);
device_t specimen_device(const specimen_t *specimen, int node, int port);

static inline bool specimen_has(const specimen_t *specimen, control_t control) {
    return specimen->controls[control].code || specimen->controls[control].kind != DEVICE_KEY;
}

// What it sends when the control is let go.
signal_t specimen_release(const specimen_t *specimen, control_t control);
