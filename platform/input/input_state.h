// What the reading thread (input.c) and the scanning thread (scan.c) share.
#pragma once

#include "platform/input/evdev.h"
#include "platform/system/device_watch.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/types.h>

// A slot goes round these in turn. The scanner moves it on from the first and the last, and the
// reader from the other two, so neither ever waits for the other.
typedef enum { SLOT_FREE, SLOT_OPENED, SLOT_READING, SLOT_GONE } input_slot_state_t;

typedef struct {
    _Atomic input_slot_state_t state;
    _Atomic uint32_t rumble; // asked for and not yet played: strength << 16 | milliseconds
    evdev_t node;
    ino_t inode; // with the node's number: a new device can take an old one's name at once
} input_slot_t;

struct input {
    char folder[PATH_MAX];
    input_mode_t mode;
    input_slot_t slots[DEVICE_LIMIT];
    int ready_fd; // epoll, over the open nodes
    device_watch_t *watch;

    // The scanner's own.
    int64_t scan_due, announced_at;
    bool was_denied; // lack of permission is among the problems

    // The reader's own.
    int ready[DEVICE_LIMIT], ready_count;
    int arrived[DEVICE_LIMIT], arrived_count;
    bool polled; // since input_next last returned false

    pthread_mutex_t problems_lock;         // held only to copy them
    fault_t problems[INPUT_PROBLEM_LIMIT]; // each in a place of its own; empty if it has gone
};

// A device_watch_step_fn, whose context is the input: rumbles, closes what has gone and opens what
// is new.
int64_t input_scan(void *context, int64_t now, bool announced);
