// Seeded random numbers (SplitMix64). Keep one stream for play and another for decoration, so that
// drawing never changes a game. C leaves the order of a call's arguments and of initialisers open,
// and compilers differ: draw at most one number per statement.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} rng_t;

static inline uint32_t rng_next(rng_t *rng) {
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits ^ (bits >> 31)) >> 32);
}

// Different streams of one seed are unrelated.
static inline rng_t rng_seed(uint64_t seed, uint32_t stream) {
    rng_t rng = {seed};
    uint64_t mixed = rng_next(&rng);
    return (rng_t){(seed ^ mixed << 32) + stream * UINT64_C(0xd1342543de82ef95)};
}

// 0 to count - 1.
static inline int rng_below(rng_t *rng, int count) {
    return (int)((uint64_t)rng_next(rng) * (uint32_t)count >> 32);
}

// From 0 up to, but not including, 1.
static inline float rng_unit(rng_t *rng) {
    return (float)(rng_next(rng) >> 8) * (1.0f / 16777216);
}

static inline float rng_range(rng_t *rng, float low, float high) {
    return low + (high - low) * rng_unit(rng);
}

static inline bool rng_chance(rng_t *rng, float probability) {
    return rng_unit(rng) < probability;
}
