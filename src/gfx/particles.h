// Sparks, smoke, rings, floating scores and screen shake: decoration that no rule depends on.
// Tick it with the game and leave it out of the hash. When it is full the oldest gives way.
#pragma once

#include "gfx/camera.h"
#include "math/rng.h"
#include "math/vec2.h"

enum { PARTICLES_MAX = 512 };

typedef enum {
    PARTICLE_DOT,   // shrinks away
    PARTICLE_PUFF,  // swells and thins: smoke, dust, exhaust
    PARTICLE_SPARK, // a streak along its path
    PARTICLE_LIGHT, // an added glow
    PARTICLE_RING,  // grows to its size
    PARTICLE_FIRE,  // a billow that cools from white through its colour to smoke, and hollows out
    PARTICLE_SCORE, // `number` as text
} particle_kind_t;

typedef struct {
    particle_kind_t kind;
    colour_t colour;
    vec2_t position, velocity; // in the world
    float size;                // a radius
    float gravity;
    float drag; // the share of its speed lost each tick
    int life;   // in ticks
    int number;
    int age;
} particle_t;

// Ready when zeroed.
typedef struct {
    particle_t all[PARTICLES_MAX];
    int next;
    rng_t rng;
    float shake;
    vec2_t shake_offset; // add it to the camera
} particles_t;

void particles_add(particles_t *particles, particle_t particle);

// Copies of `particle` flung every way at up to `speed`, with varied sizes and lives.
void particles_burst(particles_t *particles, particle_t particle, int count, float speed);

typedef struct {
    vec2_t position, velocity;
    float radius;
    colour_t colour; // of the fire
} explosion_t;

// A flash, a ring, embers, and billows of fire that cool to wisps of smoke, all over within a
// second. The caller keeps large ones under three a second: see docs/swarm.md on flashing.
void particles_explode(particles_t *particles, explosion_t explosion);

// Shakes by up to `distance`, dying away in about a third of a second.
void particles_shake(particles_t *particles, float distance);

void particles_tick(particles_t *particles);
void particles_draw(const particles_t *particles, const camera_t *camera);
