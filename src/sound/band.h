// Plays one tune at a time on the synthesiser, with a little echo.
#pragma once

#include "sound/synth.h"
#include "sound/tune.h"

enum { BAND_VOICES = 20, BAND_ECHO_BLOCKS = 230 };

// Silent when zeroed.
typedef struct {
    const char *name; // of the tune that is playing, or NULL
    tune_t tune;
    int step;
    float wait; // seconds until that step
    voice_t voices[BAND_VOICES];
    synth_block_t echo[BAND_ECHO_BLOCKS];
    int echo_at;
} band_t;

// `name` is as in cues_t. Asking for the tune that is playing changes nothing.
void band_play(band_t *band, const char *name);

void band_add(band_t *band, float level, synth_block_t *block);
