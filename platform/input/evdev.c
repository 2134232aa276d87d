#include "platform/input/evdev.h"

#include "platform/system/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

_Static_assert(KEY_CNT == DEVICE_KEYS && ABS_CNT == DEVICE_AXES && REL_CNT == DEVICE_MOTIONS,
               "device_t must hold every code");

static void copy_text(char *out, size_t size, const char *text) {
    snprintf(out, size, "%s", text ? text : "");
}

static void describe_codes(const struct libevdev *library, device_t *device) {
    for (unsigned code = 0; code < DEVICE_KEYS; code++) {
        if (libevdev_has_event_code(library, EV_KEY, code)) {
            device_add_key(device, (int)code);
        }
    }
    for (unsigned code = 0; code < DEVICE_AXES; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(library, code);
        if (axis) {
            device->axes |= UINT64_C(1) << code;
            device->axis[code] = (device_axis_t){axis->minimum, axis->maximum,    axis->fuzz,
                                                 axis->flat,    axis->resolution, axis->value};
        }
    }
    for (unsigned code = 0; code < DEVICE_MOTIONS; code++) {
        device->motions |= (uint16_t)(libevdev_has_event_code(library, EV_REL, code) << code);
    }
    for (unsigned property = 0; property < INPUT_PROP_CNT; property++) {
        device->properties |= (uint32_t)libevdev_has_property(library, property) << property;
    }
}

static void describe(const struct libevdev *library, device_t *device) {
    copy_text(device->name, sizeof device->name, libevdev_get_name(library));
    copy_text(device->phys, sizeof device->phys, libevdev_get_phys(library));
    copy_text(device->uniq, sizeof device->uniq, libevdev_get_uniq(library));
    device->bus = (uint16_t)libevdev_get_id_bustype(library);
    device->vendor = (uint16_t)libevdev_get_id_vendor(library);
    device->product = (uint16_t)libevdev_get_id_product(library);
    device->version = (uint16_t)libevdev_get_id_version(library);
    describe_codes(library, device);
}

static bool belongs_to_desktop(const device_t *device) {
    bool pedals = device_has_axis(device, ABS_X) && !device_count_keys(device, 0, KEY_MAX);
    return device_is_keyboard(device) || !(device_has_joystick_buttons(device) || pedals);
}

// Scan codes would take a third of the kernel's queue, which for a keyboard holds only 64 events.
// A sensor sends up to a thousand reports a second, none of which is of use.
static void mask_unused_events(const evdev_t *node) {
    ioctl(node->fd, EVIOCSMASK, &(struct input_mask){.type = EV_MSC});
    if (device_has_property(&node->device, INPUT_PROP_ACCELEROMETER)) {
        ioctl(node->fd, EVIOCSMASK, &(struct input_mask){.type = EV_ABS});
    }
}

// The kernel offers rumble on a force-feedback wheel too, and plays it with the steering motor.
static bool has_rumble_motor(const struct libevdev *library) {
    return libevdev_has_event_code(library, EV_FF, FF_RUMBLE) &&
           !libevdev_has_event_code(library, EV_FF, FF_CONSTANT);
}

int evdev_open(evdev_t *node, const char *path, int number, input_mode_t mode) {
    *node = (evdev_t){.device.number = number, .effect = -1};
    node->fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    bool writable = node->fd >= 0; // only rumble needs it
    if (!writable && (errno == EACCES || errno == EPERM || errno == EROFS)) {
        node->fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    if (node->fd < 0) {
        return errno;
    }
    int error = -libevdev_new_from_fd(node->fd, &node->library);
    if (error) {
        close(node->fd);
        return error;
    }
    describe(node->library, &node->device);
    if (mode == INPUT_DESKTOP && belongs_to_desktop(&node->device)) {
        evdev_close(node);
        return EMEDIUMTYPE;
    }
    node->device.rumbles = writable && has_rumble_motor(node->library);
    // The default is the time of day, which jumps when a Pi finds the network.
    libevdev_set_clock_id(node->library, CLOCK_MONOTONIC);
    mask_unused_events(node);
    evdev_grab(node, mode);
    return 0;
}

void evdev_close(evdev_t *node) {
    libevdev_free(node->library);
    close(node->fd); // which also ends the grab and erases the effect
}

// The console listens to any node with such a key: GPIO panels and television remotes too.
static bool needs_grab(const device_t *device) {
    return device_count_keys(device, KEY_ESC, KEY_DELETE) > 0;
}

void evdev_grab(evdev_t *node, input_mode_t mode) {
    if (mode == INPUT_DESKTOP || !needs_grab(&node->device)) {
        return;
    }
    // Not through libevdev, whose state belongs to the thread that reads.
    node->grab_refused = ioctl(node->fd, EVIOCGRAB, 1UL) != 0 && errno == EBUSY;
    if (mode == INPUT_INSPECT && !node->grab_refused) {
        ioctl(node->fd, EVIOCGRAB, 0UL);
    }
}

static bool translate(const struct input_event *raw, device_event_t *event) {
    *event = (device_event_t){
        .kind = raw->type == EV_KEY   ? DEVICE_KEY
                : raw->type == EV_ABS ? DEVICE_AXIS
                                      : DEVICE_MOTION,
        .code = raw->code,
        .value = raw->value,
        .time =
            (int64_t)raw->input_event_sec * CLOCK_SECOND + (int64_t)raw->input_event_usec * 1000,
    };
    return raw->type == EV_KEY || raw->type == EV_ABS || raw->type == EV_REL;
}

evdev_result_t evdev_next(evdev_t *node, device_event_t *event) {
    for (;;) {
        struct input_event raw;
        unsigned flag = node->syncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL;
        int status = libevdev_next_event(node->library, flag, &raw);
        if (status == -EAGAIN && !node->syncing) {
            return EVDEV_EMPTY;
        }
        if (status < 0 && status != -EAGAIN && status != -EINTR) {
            return EVDEV_GONE;
        }
        // After SYN_DROPPED, libevdev gives the changes that were missed, and then EAGAIN.
        node->syncing = status == LIBEVDEV_READ_STATUS_SYNC;
        if (status >= 0 && translate(&raw, event)) {
            return EVDEV_EVENT;
        }
    }
}

void evdev_rumble(evdev_t *node, uint16_t strength, uint16_t milliseconds) {
    struct ff_effect effect = {
        .type = FF_RUMBLE,
        .id = (int16_t)node->effect,
        .replay.length = milliseconds,
        .u.rumble = {.strong_magnitude = strength, .weak_magnitude = strength},
    };
    if (!node->device.rumbles || ioctl(node->fd, EVIOCSFF, &effect) != 0) {
        return;
    }
    node->effect = effect.id;
    struct input_event play = {.type = EV_FF, .code = (uint16_t)effect.id, .value = 1};
    // A pad that has just gone is noticed by the thread that reads.
    (void)!write(node->fd, &play, sizeof play);
}
