// What a tick gives out to be heard and felt.
#pragma once

#include "controls/controls.h"
#include "sound/cues.h"

// The caller zeroes it before each tick.
typedef struct {
    cues_t sound;
    float rumble[SEAT_COUNT]; // a short jolt of this strength, 0 to 1
} game_events_t;

// A cue from `across` the screen: 0 is its left edge and 1 its right.
static inline void events_sound(game_events_t *events, cue_kind_t kind, float across, float level,
                                float pitch) {
    cues_add(&events->sound,
             (cue_t){kind, level, 0.7f * float_clamp(2 * across - 1, -1, 1), pitch});
}

// The strongest of a tick's jolts is the one felt.
static inline void events_rumble(game_events_t *events, int seat, float strength) {
    events->rumble[seat] = float_clamp(strength, events->rumble[seat], 1);
}
