#include "sound/synth.h"

#include "math/angle.h"

#include <math.h>

// Even a hit takes this long to begin, or it would click.
#define SHORTEST_ATTACK 0.002f

// Rounds off a step in the wave, which would otherwise whistle at high pitches.
static float soften_step(float phase, float step) {
    if (phase < step) {
        float t = phase / step;
        return t * (2 - t) - 1;
    }
    if (phase > 1 - step) {
        float t = (phase - 1) / step;
        return t * (2 + t) + 1;
    }
    return 0;
}

static float pulse(float phase, float step, float width) {
    float fall = phase < width ? phase - width + 1 : phase - width;
    return (phase < width ? 1.0f : -1.0f) + soften_step(phase, step) - soften_step(fall, step) -
           (2 * width - 1);
}

static float sample_of(const oscillator_t *oscillator, wave_t wave, float step) {
    float phase = oscillator->phase;
    switch (wave) {
    case WAVE_SINE:
        return angle_sin(phase * ANGLE_TURN);
    case WAVE_TRIANGLE:
        return 1 - 4 * float_abs(phase - 0.5f);
    case WAVE_SQUARE:
        return pulse(phase, step, 0.5f);
    case WAVE_REED:
        return pulse(phase, step, 0.25f);
    case WAVE_SAW:
        return 2 * phase - 1 - soften_step(phase, step);
    default:
        return oscillator->held;
    }
}

void oscillator_add(oscillator_t *oscillator, tone_t tone, synth_block_t *block) {
    if (oscillator->level == 0 && tone.level == 0) {
        return;
    }
    float step = float_clamp(tone.hertz / SYNTH_RATE, 1e-5f, tone.wave == WAVE_NOISE ? 1 : 0.25f);
    float follow = tone.cutoff > 0 ? 1 - expf(-ANGLE_TURN * tone.cutoff / SYNTH_RATE) : 1;
    float rise = (tone.level - oscillator->level) / SYNTH_BLOCK;
    float left = float_clamp(1 - tone.pan, 0, 1), right = float_clamp(1 + tone.pan, 0, 1);
    float *filtered = oscillator->filtered;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        filtered[0] += (sample_of(oscillator, tone.wave, step) - filtered[0]) * follow;
        filtered[1] += (filtered[0] - filtered[1]) * follow;
        float sample = filtered[1] * (oscillator->level + rise * (float)(i + 1));
        block->left[i] += sample * left;
        block->right[i] += sample * right;
        oscillator->phase += step;
        if (oscillator->phase >= 1) {
            oscillator->phase -= 1;
            oscillator->held = rng_range(&oscillator->rng, -1, 1);
        }
    }
    oscillator->level = tone.level;
}

static float time_left(const voice_t *voice) {
    const voice_patch_t *patch = &voice->patch;
    return patch->delay + patch->attack + patch->hold + patch->decay - voice->age;
}

void voices_start(voice_t *voices, int count, voice_patch_t patch, float pan) {
    voice_t *chosen = voices;
    for (voice_t *voice = voices; voice < voices + count; voice++) {
        chosen = time_left(voice) < time_left(chosen) ? voice : chosen;
    }
    patch.attack = float_max(patch.attack, SHORTEST_ATTACK);
    *chosen = (voice_t){patch, {.rng = chosen->oscillator.rng}, pan};
}

static tone_t voice_tone(const voice_t *voice) {
    const voice_patch_t *patch = &voice->patch;
    float time = voice->age - patch->delay;
    float progress = time / (patch->attack + patch->hold + patch->decay);
    float bend = patch->glide > 0 ? powf(patch->glide, progress) : 1;
    bend *= 1 + patch->vibrato * angle_sin(ANGLE_TURN * patch->waver * time);
    float rise = float_clamp(time / patch->attack, 0, 1);
    float fall = float_clamp(time_left(voice) / patch->decay, 0, 1);
    return (tone_t){patch->wave, patch->hertz * bend, patch->cutoff * bend,
                    patch->level * rise * fall * fall, voice->pan};
}

void voices_add(voice_t *voices, int count, synth_block_t *block) {
    for (voice_t *voice = voices; voice < voices + count; voice++) {
        if (time_left(voice) > 0) {
            voice->age += SYNTH_BLOCK_SECONDS;
            oscillator_add(&voice->oscillator, voice_tone(voice), block);
        }
    }
}

float synth_note_hertz(int note) {
    return 440 * exp2f((float)(note - 69) / 12);
}
