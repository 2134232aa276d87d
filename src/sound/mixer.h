// Turns each tick's cues into samples: effects, drones and the tune, through a limiter, so that
// nothing clips however much happens at once. It never allocates. Use it from one thread.
#pragma once

#include "sound/band.h"
#include "sound/drones.h"

enum { MIXER_VOICES = 32 };

// No sample goes beyond this share of full scale.
#define MIXER_CEILING 0.9f

typedef struct {
    int all, music; // 0 to 100
} mixer_volume_t;

// Silent when zeroed.
typedef struct {
    mixer_volume_t volume;
    voice_t voices[MIXER_VOICES];
    drone_t wanted[DRONE_KINDS];
    drones_t drones;
    band_t band;
    int blocks_since_cues;
    float gain, loudest;
    synth_block_t block;
    int unread; // frames at the end of `block`
} mixer_t;

// Once a tick. If the ticks stop coming, the drones fall silent.
void mixer_take(mixer_t *mixer, const cues_t *cues, mixer_volume_t volume);

// Left and right in turn, at SYNTH_RATE.
void mixer_render(mixer_t *mixer, int16_t *samples, int frames);
