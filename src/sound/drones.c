#include "sound/drones.h"

#include "math/angle.h"

// The share of the way that level and rate move in a block: about 30 ms to settle.
#define EASE 0.06f
#define INAUDIBLE 1e-4f

typedef struct {
    tone_t layers[DRONE_LAYERS]; // at rate 0
    float rise;                  // pitch and filter are this many times as high at rate 1
    float wobble_hertz;          // rises with the pitch
    float wobble_level, wobble_pitch;
} recipe_t;

static const recipe_t engine = {
    {{WAVE_SAW, 52, 420, 0.2f}, {WAVE_SQUARE, 26, 300, 0.07f}, {WAVE_NOISE, 700, 350, 0.05f}},
    .rise = 3,
    .wobble_hertz = 13,
    .wobble_level = 0.25f};
static const recipe_t skid = {{{WAVE_TRIANGLE, 830, 0, 0.07f},
                               {WAVE_TRIANGLE, 1130, 0, 0.04f},
                               {WAVE_NOISE, 6000, 2600, 0.1f}},
                              .rise = 1.4f,
                              .wobble_hertz = 23,
                              .wobble_level = 0.3f,
                              .wobble_pitch = 0.03f};
static const recipe_t thrust = {{{WAVE_NOISE, 1500, 500, 0.26f}, {WAVE_SAW, 48, 220, 0.07f}},
                                .rise = 2};
// Three voices slightly out of tune beat against each other like many wings.
static const recipe_t flock = {{{WAVE_SAW, 110, 600, 0.08f, -0.7f},
                                {WAVE_SAW, 111.7f, 600, 0.08f, 0.7f},
                                {WAVE_SAW, 165.9f, 800, 0.05f}},
                               .rise = 2,
                               .wobble_hertz = 5,
                               .wobble_level = 0.2f,
                               .wobble_pitch = 0.012f};

static const recipe_t *recipe_of(int kind) {
    return kind == DRONE_SKID     ? &skid
           : kind == DRONE_THRUST ? &thrust
           : kind == DRONE_FLOCK  ? &flock
                                  : &engine;
}

static void add_drone(drones_t *drones, int kind, synth_block_t *block) {
    const recipe_t *recipe = recipe_of(kind);
    float pitch = float_lerp(1, recipe->rise, drones->now[kind].rate);
    if (recipe == &engine) {
        // Each seat's engine has a note of its own, so that a player can pick it out.
        pitch *= 1 + 0.07f * (float)(kind - DRONE_ENGINE);
    }
    float *phase = &drones->wobble[kind];
    *phase = angle_wrap(*phase + ANGLE_TURN * recipe->wobble_hertz * pitch * SYNTH_BLOCK_SECONDS);
    float wobble = angle_sin(*phase);
    for (int layer = 0; layer < DRONE_LAYERS; layer++) {
        tone_t tone = recipe->layers[layer];
        tone.hertz *= pitch * (1 + recipe->wobble_pitch * wobble);
        tone.cutoff *= pitch;
        tone.level *= drones->now[kind].level * (1 + recipe->wobble_level * wobble);
        oscillator_add(&drones->oscillators[kind][layer], tone, block);
    }
}

static float ease_toward(float now, float wanted) {
    now = float_lerp(now, float_clamp(wanted, 0, 1), EASE);
    return now < INAUDIBLE ? 0 : now;
}

void drones_add(drones_t *drones, const drone_t wanted[DRONE_KINDS], synth_block_t *block) {
    for (int kind = 0; kind < DRONE_KINDS; kind++) {
        drone_t *now = &drones->now[kind];
        now->level = ease_toward(now->level, wanted[kind].level);
        now->rate = ease_toward(now->rate, wanted[kind].rate);
        add_drone(drones, kind, block);
    }
}
