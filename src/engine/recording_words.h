// The vocabulary that the writer and the reader of recordings share.
#pragma once

#include "engine/game.h"

#include <stddef.h>

#define RECORDING_HEADING "omnibus recording"
#define RECORDING_DIFFICULTIES "easy|normal|hard"

// One byte of controls_t: `name=N`, or a word of its own for either end of a stick.
typedef struct {
    const char *name, *low, *high;
    size_t offset;
    int least, most;
} recording_axis_t;

static const recording_axis_t recording_axes[] = {
    {"x", "left", "right", offsetof(controls_t, x), -CONTROLS_STICK_MAX, CONTROLS_STICK_MAX},
    {"y", "up", "down", offsetof(controls_t, y), -CONTROLS_STICK_MAX, CONTROLS_STICK_MAX},
    {"aim_x", NULL, NULL, offsetof(controls_t, aim_x), -CONTROLS_STICK_MAX, CONTROLS_STICK_MAX},
    {"aim_y", NULL, NULL, offsetof(controls_t, aim_y), -CONTROLS_STICK_MAX, CONTROLS_STICK_MAX},
    {"go", NULL, NULL, offsetof(controls_t, go), 0, CONTROLS_PEDAL_MAX},
    {"brake", NULL, NULL, offsetof(controls_t, brake), 0, CONTROLS_PEDAL_MAX},
};

// Each word flips its bit, starting from a seated player with nothing pressed.
static const struct {
    const char *word;
    uint8_t bit;
} recording_buttons[] = {{"a", BUTTON_A}, {"b", BUTTON_B},         {"c", BUTTON_C},
                         {"d", BUTTON_D}, {"start", BUTTON_START}, {"out", BUTTON_SEATED}};

// A seat's controls until a line says otherwise.
static inline controls_t recording_at_rest(const game_options_t *options, int seat) {
    return (controls_t){.buttons = game_has_seat(options, seat) ? BUTTON_SEATED : 0};
}
