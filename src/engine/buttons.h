// What a seat has newly done. Each `held` is a number in the game's own state, which these keep up
// to date: call them once a tick.
#pragma once

#include "controls/controls.h"

#include <stdbool.h>

// Start `held` at this, and a button still down from a menu or from joining is not a press.
enum { BUTTONS_ALL_HELD = UINT8_MAX };

// The buttons that went down in this tick.
static inline int buttons_pressed(int32_t *held, controls_t controls) {
    int pressed = controls.buttons & ~*held;
    *held = controls.buttons;
    return pressed;
}

// -1 or 1 in the tick when one axis of the stick passes half way; otherwise 0.
static inline int buttons_pushed(int32_t *held, int axis) {
    int push = (axis > CONTROLS_STICK_MAX / 2) - (axis < -CONTROLS_STICK_MAX / 2);
    int fresh = push != *held ? push : 0;
    *held = push;
    return fresh;
}

// Whether a seat drops in now: see game_t.joinable.
static inline bool buttons_join(int pressed, bool playing) {
    return !playing && pressed & BUTTON_SEATED;
}
