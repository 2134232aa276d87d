// An input device and its events as plain data: what platform/input reads and src/controls
// interprets. Codes are evdev's, from linux/input-event-codes.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    DEVICE_LIMIT = 96, // nodes open at once; each has a slot below this
    DEVICE_KEYS = 768,
    DEVICE_AXES = 64,
    DEVICE_MOTIONS = 16,
};

typedef struct {
    int32_t minimum, maximum, fuzz, flat, resolution;
    int32_t value; // when the node was opened, which may be before the device first reported
} device_axis_t;

// One /dev/input/event node. A controller may have several.
typedef struct {
    char name[128], phys[96], uniq[64]; // as the kernel gives them: any bytes, perhaps empty
    int number;                         // N of eventN
    uint16_t bus, vendor, product, version;
    uint32_t properties;           // a bit for each INPUT_PROP_
    uint8_t keys[DEVICE_KEYS / 8]; // a bit for each KEY_ and BTN_
    uint64_t axes;                 // a bit for each ABS_
    uint16_t motions;              // a bit for each REL_
    bool rumbles;
    device_axis_t axis[DEVICE_AXES];
} device_t;

typedef enum {
    DEVICE_KEY,    // value is 1 for down and 0 for up; 2, a repeat, is ignored
    DEVICE_AXIS,   // value is a position
    DEVICE_MOTION, // value is a distance
    DEVICE_PLUGGED,
    DEVICE_UNPLUGGED,
} device_event_kind_t;

typedef struct {
    device_event_kind_t kind;
    int slot, code;
    int32_t value;
    int64_t time;           // when it happened, in nanoseconds on a clock that only goes forward
    const device_t *device; // with DEVICE_PLUGGED; lasts until the next event is read
} device_event_t;

static inline bool device_has_key(const device_t *device, int code) {
    return device->keys[code / 8] >> (code % 8) & 1;
}

static inline void device_add_key(device_t *device, int code) {
    device->keys[code / 8] |= (uint8_t)(1 << (code % 8));
}

static inline bool device_has_axis(const device_t *device, int code) {
    return device->axes >> code & 1;
}

static inline bool device_has_motion(const device_t *device, int code) {
    return device->motions >> code & 1;
}

static inline bool device_has_property(const device_t *device, int property) {
    return device->properties >> property & 1;
}

// How many of the codes from `first` to `last` it has.
int device_count_keys(const device_t *device, int first, int last);

// Could be typed on. Keyboard encoders are keyboards too.
bool device_is_keyboard(const device_t *device);

// Has the buttons of a joystick, gamepad or wheel.
bool device_has_joystick_buttons(const device_t *device);
