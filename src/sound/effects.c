#include "sound/effects.h"

#include "math/scalar.h"

enum { LAYERS = 6 };

// A bright note that begins `at` seconds in.
#define CHIME(hertz, at, length)                                                                   \
    { WAVE_SQUARE, hertz, 0.13f, length, .delay = (at), .hold = 0.03f, .cutoff = 5000 }
#define BRASS(hertz, at, length)                                                                   \
    {                                                                                              \
        WAVE_SAW, hertz, 0.2f, 0.2f, .delay = (at), .hold = (length), .cutoff = 3200,              \
                                     .vibrato = 0.006f, .waver = 6                                 \
    }

// Each layer is a wave, hertz, level and decay, and then whatever else it needs. Anything low has a
// layer above 200 Hz too, since that is all that a television's speaker gives.
static const voice_patch_t effects[CUE_KINDS][LAYERS] = {
    [CUE_MOVE] = {{WAVE_TRIANGLE, 880, 0.3f, 0.07f}},
    [CUE_CHOOSE] = {CHIME(659, 0, 0.07f), CHIME(988, 0.06f, 0.18f)},
    [CUE_BACK] = {CHIME(587, 0, 0.06f), CHIME(392, 0.06f, 0.12f)},
    [CUE_REFUSE] = {{WAVE_REED, 147, 0.2f, 0.04f, .hold = 0.06f, .cutoff = 1800},
                    {WAVE_REED, 139, 0.2f, 0.06f, .delay = 0.12f, .hold = 0.1f, .cutoff = 1800}},
    [CUE_COIN] = {{WAVE_NOISE, 14000, 0.14f, 0.04f},
                  CHIME(1175, 0.02f, 0.06f),
                  CHIME(1480, 0.07f, 0.06f),
                  CHIME(2349, 0.12f, 0.5f)},
    // A bus's bell.
    [CUE_JOIN] = {{WAVE_SINE, 1568, 0.3f, 0.4f},
                  {WAVE_SINE, 4230, 0.07f, 0.15f},
                  {WAVE_SINE, 1568, 0.3f, 0.7f, .delay = 0.17f},
                  {WAVE_SINE, 4230, 0.07f, 0.2f, .delay = 0.17f}},
    [CUE_COUNT_DOWN] = {{WAVE_SQUARE, 523, 0.18f, 0.08f, .hold = 0.16f, .cutoff = 3000}},
    [CUE_GO] = {{WAVE_SQUARE, 1047, 0.16f, 0.3f, .hold = 0.35f, .cutoff = 4500},
                {WAVE_TRIANGLE, 523, 0.2f, 0.3f, .hold = 0.35f}},
    [CUE_LAP] = {CHIME(784, 0, 0.1f), CHIME(1047, 0.09f, 0.1f), CHIME(1319, 0.18f, 0.35f)},
    [CUE_FANFARE] = {BRASS(523, 0, 0.05f), BRASS(698, 0.13f, 0.05f), BRASS(587, 0.26f, 0.05f),
                     BRASS(784, 0.39f, 0.1f), BRASS(1047, 0.62f, 0.5f), BRASS(659, 0.62f, 0.5f)},
    [CUE_GAME_OVER] = {BRASS(440, 0, 0.14f), BRASS(349, 0.28f, 0.14f), BRASS(392, 0.56f, 0.14f),
                       BRASS(294, 0.84f, 0.6f), BRASS(147, 0.84f, 0.6f)},
    [CUE_WARNING] = {{WAVE_SAW, 440, 0.16f, 0.08f, .hold = 0.16f, .glide = 1.5f, .cutoff = 2200},
                     {WAVE_SAW, 440, 0.16f, 0.08f, 0.28f, 0, 0.16f, 1.5f, 2200}},
    [CUE_HORN] = {{WAVE_REED, 311, 0.2f, 0.08f, 0, 0.015f, 0.32f, .cutoff = 2400},
                  {WAVE_REED, 392, 0.2f, 0.08f, 0, 0.015f, 0.32f, .cutoff = 2400}},
    [CUE_FLUTTER] = {{WAVE_NOISE, 2600, 0.3f, 0.7f, 0, 0.05f, .cutoff = 1300, .vibrato = 0.9f,
                      .waver = 17}},
    [CUE_BUMP] = {{WAVE_SINE, 170, 0.45f, 0.14f, .glide = 0.35f},
                  {WAVE_NOISE, 3200, 0.35f, 0.13f, .glide = 0.4f, .cutoff = 2600}},
    [CUE_EXPLOSION] = {{WAVE_NOISE, 4200, 0.55f, 0.65f, .glide = 0.1f, .cutoff = 3600},
                       {WAVE_SINE, 120, 0.4f, 0.35f, .glide = 0.3f}},
    [CUE_BOMB] = {{WAVE_NOISE, 6000, 0.6f, 1.4f, .glide = 0.04f, .cutoff = 5000},
                  {WAVE_SINE, 110, 0.45f, 0.9f, .glide = 0.25f},
                  {WAVE_SAW, 1400, 0.1f, 0.6f, .glide = 0.08f}},
    [CUE_SHOT] = {{WAVE_REED, 1300, 0.1f, 0.1f, .glide = 0.3f, .cutoff = 5000}},
    [CUE_MISSILE] = {{WAVE_NOISE, 2500, 0.3f, 0.45f, 0, 0.04f, .glide = 3.5f, .cutoff = 1400},
                     {WAVE_SAW, 220, 0.08f, 0.4f, .glide = 3, .cutoff = 1500}},
    [CUE_BOOST] = {{WAVE_SAW, 160, 0.2f, 0.4f, 0, 0.04f, 0.15f, 5, 900},
                   {WAVE_NOISE, 3000, 0.2f, 0.5f, 0, 0.1f, .glide = 3, .cutoff = 1500}},
    [CUE_PICK_UP] = {CHIME(1047, 0, 0.04f), CHIME(1568, 0.05f, 0.16f)},
    [CUE_POWER_UP] = {CHIME(440, 0, 0.08f), CHIME(659, 0.06f, 0.08f), CHIME(880, 0.12f, 0.08f),
                      CHIME(1109, 0.18f, 0.08f), CHIME(1319, 0.24f, 0.08f),
                      CHIME(1760, 0.3f, 0.4f)},
    [CUE_HURT] = {{WAVE_SAW, 380, 0.22f, 0.16f, .glide = 0.5f, .vibrato = 0.2f, .waver = 45}},
    [CUE_LIFE_LOST] = {{WAVE_SQUARE, 740, 0.17f, 0.4f, 0, 0, 0.4f, 0.16f, 3500, 0.07f, 13},
                       {WAVE_NOISE, 3500, 0.4f, 0.4f, .glide = 0.15f, .cutoff = 3000}},
    [CUE_JUMP] = {{WAVE_REED, 260, 0.15f, 0.11f, .hold = 0.04f, .glide = 2.8f, .cutoff = 1500}},
    [CUE_LAND] = {{WAVE_TRIANGLE, 240, 0.3f, 0.07f, .glide = 0.45f},
                  {WAVE_NOISE, 2000, 0.1f, 0.05f, .cutoff = 1200}},
    [CUE_BOUNCE] = {{WAVE_TRIANGLE, 220, 0.35f, 0.16f, .glide = 1.7f, .vibrato = 0.06f,
                     .waver = 28}},
    [CUE_POP] = {{WAVE_SINE, 480, 0.45f, 0.1f, .glide = 3.2f}, {WAVE_NOISE, 9000, 0.28f, 0.05f}},
    [CUE_SPLASH] = {{WAVE_NOISE, 9000, 0.3f, 0.4f, 0, 0.02f, .glide = 0.3f, .cutoff = 4000},
                    {WAVE_SINE, 330, 0.22f, 0.1f, .glide = 2.5f},
                    {WAVE_SINE, 520, 0.14f, 0.08f, .delay = 0.11f, .glide = 2}},
    [CUE_SWALLOW] = {{WAVE_TRIANGLE, 520, 0.3f, 0.4f, 0, 0.03f, .glide = 0.16f, .vibrato = 0.12f,
                      .waver = 22}},
    [CUE_TEST_TONE] = {{WAVE_SINE, 440, 0.5f, 0.02f, 0, 0.01f, 0.97f}},
};

void effects_start(voice_t *voices, int count, cue_t cue) {
    float pitch = cue.pitch > 0 ? float_clamp(cue.pitch, 0.125f, 8) : 1;
    for (int layer = 0; layer < LAYERS && effects[cue.kind][layer].level > 0; layer++) {
        voice_patch_t patch = effects[cue.kind][layer];
        patch.level *= float_clamp(cue.level, 0, 1);
        patch.hertz *= pitch;
        patch.cutoff *= pitch;
        voices_start(voices, count, patch, float_clamp(cue.pan, -1, 1));
    }
}
