#include "sound/mixer.h"

#include "math/scalar.h"
#include "sound/effects.h"

#include <string.h>

enum { PATIENCE_BLOCKS = SYNTH_RATE / SYNTH_BLOCK / 4 };

// The limiter lets go in about a fifth of a second.
#define RELEASE 0.9999f
#define MUSIC_LEVEL 0.8f

void mixer_take(mixer_t *mixer, const cues_t *cues, mixer_volume_t volume) {
    mixer->volume = volume;
    mixer->blocks_since_cues = 0;
    memcpy(mixer->wanted, cues->drones, sizeof mixer->wanted);
    band_play(&mixer->band, cues->tune, cues->lift);
    // Twins begun together would only be one sound, twice as loud.
    int twins[CUE_KINDS] = {0};
    for (int i = 0; i < cues->cue_count; i++) {
        if (twins[cues->cues[i].kind]++ < 2) {
            effects_start(mixer->voices, MIXER_VOICES, cues->cues[i]);
        }
    }
}

// Squared, so that the steps of the setting sound even.
static float gain_of(int volume) {
    return (float)(volume * volume) / (100 * 100);
}

static void limit(mixer_t *mixer) {
    synth_block_t *block = &mixer->block;
    float from = mixer->gain;
    mixer->gain = float_approach(from, gain_of(mixer->volume.all), 0.1f);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float peak = float_max(float_abs(block->left[i]), float_abs(block->right[i]));
        mixer->loudest = float_max(float_max(peak, mixer->loudest * RELEASE), MIXER_CEILING);
        float gain = float_lerp(from, mixer->gain, (float)i / SYNTH_BLOCK);
        gain *= MIXER_CEILING / mixer->loudest;
        block->left[i] *= gain;
        block->right[i] *= gain;
    }
}

static void make_block(mixer_t *mixer) {
    if (mixer->blocks_since_cues < PATIENCE_BLOCKS) {
        mixer->blocks_since_cues++;
    } else {
        memset(mixer->wanted, 0, sizeof mixer->wanted);
    }
    memset(&mixer->block, 0, sizeof mixer->block);
    voices_add(mixer->voices, MIXER_VOICES, &mixer->block);
    drones_add(&mixer->drones, mixer->wanted, &mixer->block);
    band_add(&mixer->band, MUSIC_LEVEL * gain_of(mixer->volume.music), &mixer->block);
    limit(mixer);
    mixer->unread = SYNTH_BLOCK;
}

void mixer_render(mixer_t *mixer, int16_t *samples, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        if (!mixer->unread) {
            make_block(mixer);
        }
        int at = SYNTH_BLOCK - mixer->unread--;
        *samples++ = (int16_t)(mixer->block.left[at] * INT16_MAX);
        *samples++ = (int16_t)(mixer->block.right[at] * INT16_MAX);
    }
}
