// Plays one tune at a time on the synthesiser, with a little echo.
#pragma once

#include "sound/synth.h"
#include "sound/tune.h"

enum { BAND_VOICES = 20, BAND_ECHO_BLOCKS = 230 };

// The share by which a full lift quickens the tempo.
#define BAND_LIFT_PACE 0.06f

// Silent when zeroed.
typedef struct {
    const char *name; // of the last tune asked for, or NULL
    bool playing;
    float lift, wanted_lift;
    tune_t tune;
    int step;
    float wait; // seconds until that step
    voice_t voices[BAND_VOICES];
    synth_block_t echo[BAND_ECHO_BLOCKS];
    int echo_at;
} band_t;

// `name` and `lift` are as in cues_t. Asking for the tune that is playing changes nothing, and one
// that comes back after a silence takes up the bar where it stopped. From the next bar, `lift`
// makes it quicker, brighter and busier, and from a half up it is a tone higher.
void band_play(band_t *band, const char *name, float lift);

void band_add(band_t *band, float level, synth_block_t *block);
