#include "sound/band.h"

#include "base/assets.h"
#include "math/scalar.h"

#include <stdio.h>
#include <string.h>

enum { LIFT_SEMITONES = 2 };

#define ECHO 0.2f

typedef struct {
    voice_patch_t patch; // one with no hertz takes the note's, and its cutoff is a multiple of that
    float sustain;       // the share of the note for which it is held
    float pan;
} player_t;

static const player_t players[INSTRUMENTS] = {
    [INSTRUMENT_LEAD] =
        {{WAVE_REED, 0, 0.13f, 0.14f, .cutoff = 7, .vibrato = 0.004f, .waver = 5.5f}, 0.65f, 0.1f},
    [INSTRUMENT_FLUTE] = {{WAVE_TRIANGLE, 0, 0.26f, 0.16f, .attack = 0.012f, .vibrato = 0.006f,
                           .waver = 5},
                          0.6f,
                          -0.1f},
    [INSTRUMENT_PLUCK] = {{WAVE_SQUARE, 0, 0.075f, 0.17f, .cutoff = 5}, 0, -0.5f},
    [INSTRUMENT_PAD] = {{WAVE_SAW, 0, 0.07f, 0.5f, .attack = 0.15f, .cutoff = 3, .vibrato = 0.005f,
                         .waver = 4},
                        0.75f,
                        0.5f},
    [INSTRUMENT_BASS] = {{WAVE_SAW, 0, 0.28f, 0.09f, .cutoff = 8}, 0.5f},
    [INSTRUMENT_KICK] = {{WAVE_SINE, 190, 0.42f, 0.14f, .glide = 0.16f}},
    [INSTRUMENT_SNARE] = {{WAVE_NOISE, 9000, 0.2f, 0.14f, .glide = 0.6f, .cutoff = 7000}},
    [INSTRUMENT_HAT] = {{WAVE_NOISE, SYNTH_RATE, 0.06f, 0.04f}, 0, 0.4f},
};

void band_play(band_t *band, const char *name, float lift) {
    bool same = name && band->name && strcmp(name, band->name) == 0;
    if (name && !(same && band->playing)) {
        band->step = same ? band->step - band->step % TUNE_BAR : 0;
        band->wait = 0;
    }
    band->playing = name != NULL;
    band->wanted_lift = float_clamp(lift, 0, 1);
    if (!name || same) {
        return;
    }
    band->name = name;
    char path[64];
    snprintf(path, sizeof path, "tunes/%s.tune", name);
    const asset_t *asset = asset_find(path);
    fault_t fault;
    // The tests read every tune and check each that a game asks for; here a bad one is silence.
    if (!asset || !tune_read(&band->tune, path, (const char *)asset->bytes, &fault)) {
        band->tune.tempo = 0;
    }
}

static void play_note(band_t *band, instrument_t instrument, tune_note_t note, float step_seconds,
                      float level) {
    const player_t *player = &players[instrument];
    voice_patch_t patch = player->patch;
    if (patch.hertz == 0) {
        patch.hertz = synth_note_hertz(note.pitch + (band->lift >= 0.5f ? LIFT_SEMITONES : 0));
        patch.cutoff *= patch.hertz * (1 + 0.5f * band->lift);
    }
    patch.hold = player->sustain * step_seconds * (float)note.steps;
    // Notes between the beats are lighter, as a player's would be.
    patch.level *= level * (band->step % 4 == 0 ? 1 : 0.82f);
    voices_start(band->voices, BAND_VOICES, patch, player->pan);
}

// As the music lifts, the drums fill their rests: the kick on each beat, the snare on every other,
// and the hat throughout.
static bool fills_in(instrument_t instrument, int step) {
    return instrument == INSTRUMENT_HAT || (instrument == INSTRUMENT_KICK && step % 4 == 0) ||
           (instrument == INSTRUMENT_SNARE && step % 8 == 4);
}

static void play_step(band_t *band, float step_seconds) {
    for (instrument_t instrument = 0; instrument < INSTRUMENTS; instrument++) {
        tune_note_t note = tune_note_at(&band->tune, instrument, band->step);
        if (note.steps) {
            play_note(band, instrument, note, step_seconds, 1);
        } else if (band->lift > 0 && fills_in(instrument, band->step)) {
            play_note(band, instrument, note, step_seconds, band->lift);
        }
    }
    band->step++;
}

// Far below hearing; left to fade for ever, an echo would turn into slow denormal numbers.
static float hush(float sample) {
    return float_abs(sample) < 1e-7f ? 0 : sample;
}

void band_add(band_t *band, float level, synth_block_t *block) {
    if (band->playing && band->tune.tempo > 0) {
        band->wait -= SYNTH_BLOCK_SECONDS;
        if (band->wait <= 0) {
            // A change of key in mid-bar would sound like a wrong note.
            band->lift = band->step % TUNE_BAR ? band->lift : band->wanted_lift;
            float step_seconds =
                60.0f / 4 / (float)band->tune.tempo / (1 + BAND_LIFT_PACE * band->lift);
            band->wait += step_seconds;
            play_step(band, step_seconds);
        }
    }
    synth_block_t played = {0}, *echo = &band->echo[band->echo_at];
    band->echo_at = (band->echo_at + 1) % BAND_ECHO_BLOCKS;
    voices_add(band->voices, BAND_VOICES, &played);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float left = played.left[i] + ECHO * echo->right[i];
        float right = played.right[i] + ECHO * echo->left[i];
        echo->left[i] = hush(left);
        echo->right[i] = hush(right);
        block->left[i] += level * left;
        block->right[i] += level * right;
    }
}
