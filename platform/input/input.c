#include "platform/input/input.h"

#include "math/scalar.h"
#include "platform/input/input_state.h"
#include "platform/system/clock.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

static void release(input_t *input) {
    for (input_slot_t *slot = input->slots; slot < input->slots + DEVICE_LIMIT; slot++) {
        if (slot->state != SLOT_FREE) {
            evdev_close(&slot->node);
        }
    }
    close(input->ready_fd);
    pthread_mutex_destroy(&input->problems_lock);
    free(input);
}

input_t *input_open(const char *folder, input_mode_t mode, fault_t *fault) {
    input_t *input = calloc(1, sizeof *input);
    if (!input) {
        fault_set(fault, "There is no memory to read controllers with. Close other programs.");
        return NULL;
    }
    snprintf(input->folder, sizeof input->folder, "%s", folder);
    input->mode = mode;
    pthread_mutex_init(&input->problems_lock, NULL);
    input->ready_fd = epoll_create1(EPOLL_CLOEXEC);
    if (input->ready_fd < 0 || !(input->watch = device_watch_start("input", input_scan, input))) {
        fault_set(fault, "Cannot watch %s for controllers: %s. Close other programs.", folder,
                  strerror(errno));
        release(input);
        return NULL;
    }
    return input;
}

void input_close(input_t *input) {
    if (input) {
        device_watch_stop(input->watch);
        release(input);
    }
}

static void find_arrivals(input_t *input) {
    for (int index = DEVICE_LIMIT - 1; index >= 0; index--) {
        if (input->slots[index].state == SLOT_OPENED) {
            input->arrived[input->arrived_count++] = index;
        }
    }
}

static bool next_arrival(input_t *input, device_event_t *event) {
    if (input->arrived_count == 0) {
        return false;
    }
    int index = input->arrived[--input->arrived_count];
    input_slot_t *slot = &input->slots[index];
    slot->state = SLOT_READING;
    *event = (device_event_t){
        .kind = DEVICE_PLUGGED, .slot = index, .time = clock_now(), .device = &slot->node.device};
    return true;
}

static void find_ready(input_t *input) {
    struct epoll_event ready[DEVICE_LIMIT];
    int count = epoll_wait(input->ready_fd, ready, DEVICE_LIMIT, 0);
    for (int i = 0; i < count; i++) {
        if (input->slots[ready[i].data.u32].state == SLOT_READING) {
            input->ready[input->ready_count++] = (int)ready[i].data.u32;
        }
    }
}

static bool next_from_ready(input_t *input, device_event_t *event) {
    while (input->ready_count > 0) {
        int index = input->ready[input->ready_count - 1];
        input_slot_t *slot = &input->slots[index];
        evdev_result_t result = evdev_next(&slot->node, event);
        input->ready_count -= result != EVDEV_EVENT;
        if (result == EVDEV_GONE) {
            *event = (device_event_t){.kind = DEVICE_UNPLUGGED, .time = clock_now()};
            epoll_ctl(input->ready_fd, EPOLL_CTL_DEL, slot->node.fd, NULL);
            slot->state = SLOT_GONE;
            device_watch_wake(input->watch);
        }
        if (result != EVDEV_EMPTY) {
            event->slot = index;
            return true;
        }
    }
    return false;
}

// Arrivals are looked for first and told last, so that a replugged controller has always left
// before it comes back. Otherwise it would be taken for its own twin.
bool input_next(input_t *input, device_event_t *event) {
    if (!input->polled) {
        find_arrivals(input);
        find_ready(input);
    }
    input->polled = next_from_ready(input, event) || next_arrival(input, event);
    return input->polled;
}

void input_rumble(input_t *input, int slot, float strength, int milliseconds) {
    if (slot < 0 || slot >= DEVICE_LIMIT || input->slots[slot].state != SLOT_READING ||
        !input->slots[slot].node.device.rumbles || milliseconds <= 0) {
        return;
    }
    uint32_t magnitude = (uint32_t)(float_clamp(strength, 0, 1) * UINT16_MAX);
    input->slots[slot].rumble = magnitude << 16 | (uint32_t)int_min(milliseconds, INT16_MAX);
    device_watch_wake(input->watch);
}

int input_problems(input_t *input, fault_t problems[INPUT_PROBLEM_LIMIT]) {
    int count = 0;
    pthread_mutex_lock(&input->problems_lock);
    for (int i = 0; i < INPUT_PROBLEM_LIMIT; i++) {
        problems[count] = input->problems[i];
        count += problems[count].text[0] != 0;
    }
    pthread_mutex_unlock(&input->problems_lock);
    return count;
}
