// The pigeons. The nearest of the flock are drawn as outlined birds, and those above them as the
// small shadows that they cast. Those that roost on the road are the picture of a rule, and have
// no place in the flock.
#pragma once

#include "engine/camera.h"
#include "games/race/draw/art.h"

enum {
    BIRDS_HEADINGS = 16,
    BIRDS_STAMP_SIDE = 32,
    BIRDS_TO_A_ROOST = 20,
    BIRDS_NEAR = 150,
    BIRDS_FAR = 1100
};

// A flying bird as a list of opaque pixels, which is many times quicker than a sprite.
typedef struct {
    int count;
    struct {
        int8_t x, y;
    } places[BIRDS_STAMP_SIDE * BIRDS_STAMP_SIDE / 2];
    uint32_t colours[BIRDS_STAMP_SIDE * BIRDS_STAMP_SIDE / 2];
} bird_stamp_t;

typedef struct {
    vec2_t home, away; // where it stands, and the way that it flies off
    int aloft;         // ticks left
} roosting_bird_t;

// Ready for birds_settle when zeroed.
typedef struct {
    bird_stamp_t stamps[BIRDS_HEADINGS][ART_FLAPS];
    float zoom; // that the stamps are for
    int reach;  // of any stamp from its middle
    int stale;  // stamps still to be made for that zoom
    roosting_bird_t roosting[LAYOUT_MAX_ROOSTS][BIRDS_TO_A_ROOST];
} birds_t;

// At the start of a race, after each tick, and before each frame. While the picture is `moving`, a
// change of zoom takes a few frames.
void birds_settle(birds_t *birds, const race_t *race);
void birds_follow(birds_t *birds, const race_t *race);
void birds_prepare(birds_t *birds, const race_art_t *art, float zoom, bool moving);

// The flock goes under the buses, so that it never hides one. Over them go the few that fly up
// from the road or circle a roof.
void birds_draw_under(const birds_t *birds, const race_t *race, const camera_t *camera);
void birds_draw_over(const birds_t *birds, const race_t *race, const camera_t *camera);
