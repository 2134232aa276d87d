// What the reading thread (input.c) and the keeper thread (keeper.c) share.
#pragma once

#include "platform/input/evdev.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/types.h>

// A slot goes round these in turn. The keeper moves it on from the first and the last, and the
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
    int wake_fd;  // an eventfd that the keeper waits on
    int watch_fd; // inotify
    pthread_t keeper;
    atomic_bool stopping;
    bool was_denied; // the keeper's own: lack of permission is among the problems

    // The reader's own.
    int ready[DEVICE_LIMIT], ready_count;
    int arrived[DEVICE_LIMIT], arrived_count;
    bool polled; // since input_next last returned false

    pthread_mutex_t problems_lock; // held only to copy them
    fault_t problems[INPUT_PROBLEM_LIMIT];
    int problem_count;
};

// Opens whatever is new in the folder. True if something should be tried again later. If the folder
// has `just_changed`, a refusal is not reported yet: udev may be about to give permission.
bool input_scan(input_t *input, bool just_changed);
void *input_watch(void *argument);
