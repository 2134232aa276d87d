// The synthesiser: one oscillator with a glide, a filter and an envelope. Every note, effect and
// drone is made of these; there are no samples.
#pragma once

#include "math/rng.h"

// Pitch and loudness move once a block.
enum { SYNTH_RATE = 48000, SYNTH_BLOCK = 48 };
#define SYNTH_BLOCK_SECONDS ((float)SYNTH_BLOCK / SYNTH_RATE)

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_REED, WAVE_SAW, WAVE_NOISE } wave_t;

typedef struct {
    float left[SYNTH_BLOCK], right[SYNTH_BLOCK];
} synth_block_t;

// What an oscillator does during one block.
typedef struct {
    wave_t wave;
    float hertz;  // for noise, how often it takes a new value
    float cutoff; // of a low-pass filter, in hertz; 0 for none
    float level;  // reached by the end of the block
    float pan;    // -1 to 1
} tone_t;

// Ready when zeroed.
typedef struct {
    float phase, held, filtered[2], level;
    rng_t rng;
} oscillator_t;

void oscillator_add(oscillator_t *oscillator, tone_t tone, synth_block_t *block);

// A sound that ends by itself. Times are in seconds.
typedef struct {
    wave_t wave;
    float hertz, level;
    float decay; // from full level to nothing, after the attack and the hold
    float delay, attack, hold;
    float glide;   // the pitch ends this many times as high; 0 keeps it
    float cutoff;  // as in tone_t; it follows the pitch
    float vibrato; // the share by which the pitch wavers
    float waver;   // how many times a second
} voice_patch_t;

// Idle when zeroed.
typedef struct {
    voice_patch_t patch;
    oscillator_t oscillator;
    float pan, age;
} voice_t;

// Takes an idle voice, or else the one nearest to its end.
void voices_start(voice_t *voices, int count, voice_patch_t patch, float pan);
void voices_add(voice_t *voices, int count, synth_block_t *block);

// Note 69 is 440 Hz.
float synth_note_hertz(int note);
