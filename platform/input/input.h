// Every evdev node, with hot-plug. A thread of its own opens, closes and rumbles, since those
// allocate and can block; the functions here do neither, but for input_open and input_close.
// Call them all from one thread.
#pragma once

#include "base/device.h"
#include "base/fault.h"

typedef struct input input_t;

typedef enum {
    INPUT_CONSOLE, // reads everything, and grabs keyboards so that nothing else hears them
    INPUT_DESKTOP, // reads only joysticks, pads and wheels: keyboards and mice are the desktop's
    INPUT_INSPECT, // reads everything and keeps no grab, for `omnibus doctor`
} input_mode_t;

#define INPUT_FOLDER "/dev/input"

// The nodes already there are open when this returns, and their DEVICE_PLUGGED events are waiting.
// Having no node, or no folder yet, is not a failure.
input_t *input_open(const char *folder, input_mode_t mode, fault_t *fault);
void input_close(input_t *input);

// Takes one event, or returns false at once. Call it until then, just before each tick.
bool input_next(input_t *input, device_event_t *event);

// Strength is 0 to 1. A slot that is negative, empty or has no motor is ignored.
void input_rumble(input_t *input, int slot, float strength, int milliseconds);

// What is wrong now, each with its cure: no permission, a keyboard held by another program, too
// many nodes. Returns how many.
enum { INPUT_PROBLEM_LIMIT = 3 };
int input_problems(input_t *input, fault_t problems[INPUT_PROBLEM_LIMIT]);
