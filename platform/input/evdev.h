// One open evdev node.
#pragma once

#include "base/device.h"
#include "platform/input/input.h"

struct libevdev;

typedef struct {
    int fd;
    struct libevdev *library;
    device_t device;
    bool grab_refused; // another program has it, so no event will come
    bool syncing;      // catching up after the kernel dropped events
    int effect;        // the rumble that was uploaded, or -1
} evdev_t;

// Returns 0 or an errno. EMEDIUMTYPE means that in this mode the node is not ours to read.
int evdev_open(evdev_t *node, const char *path, int number, input_mode_t mode);
void evdev_close(evdev_t *node);

// Grabs the node if it is one that should be, and sets `grab_refused`.
void evdev_grab(evdev_t *node, input_mode_t mode);

typedef enum { EVDEV_EVENT, EVDEV_EMPTY, EVDEV_GONE } evdev_result_t;

// Neither waits nor allocates. Fills in all of the event but its slot.
evdev_result_t evdev_next(evdev_t *node, device_event_t *event);

// Safe while another thread is in evdev_next.
void evdev_rumble(evdev_t *node, uint16_t strength, uint16_t milliseconds);
