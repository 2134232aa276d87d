// How each cue sounds.
#pragma once

#include "sound/cues.h"
#include "sound/synth.h"

void effects_start(voice_t *voices, int count, cue_t cue);
