// What one seat is doing during one tick: all that a game ever learns of a player. People, bots
// and recordings all speak in these.
#pragma once

#include "math/vec2.h"

#include <stdint.h>

enum { SEAT_COUNT = 4, CONTROLS_STICK_MAX = 127, CONTROLS_PEDAL_MAX = 255 };

// Every game and menu must work with the stick, A and B alone.
enum {
    BUTTON_A = 1 << 0, // go, fire, jump, choose
    BUTTON_B = 1 << 1, // pick-up, bomb, tongue, back
    BUTTON_C = 1 << 2, // C and D are short cuts for one of B's jobs each
    BUTTON_D = 1 << 3,
    BUTTON_START = 1 << 4,
    // Not a switch: the cabinet holds it for as long as the seat is in the game, so that joining
    // in mid-game is recorded like any other control.
    BUTTON_SEATED = 1 << 5,
};

typedef struct {
    int8_t x, y;         // the stick, negative left and up; a digital one gives only the ends and 0
    int8_t aim_x, aim_y; // a second stick, where there is one
    uint8_t go, brake;   // analogue triggers or pedals; past half way they also press A and B
    uint8_t buttons;
} controls_t;

// At most 1 long.
static inline vec2_t controls_stick(controls_t controls) {
    return vec2_limit(vec2_scale(vec2(controls.x, controls.y), 1.0f / CONTROLS_STICK_MAX), 1);
}

static inline vec2_t controls_aim(controls_t controls) {
    return controls_stick((controls_t){.x = controls.aim_x, .y = controls.aim_y});
}

// 0 to 1: the pedal if it is in use, otherwise its button.
static inline float controls_pedal(uint8_t pedal, int button_down) {
    return pedal ? (float)pedal / CONTROLS_PEDAL_MAX : button_down ? 1.0f : 0.0f;
}
