// What the scenery's own files share.
#pragma once

#include "games/race/scenery/look.h"

enum { GRAIN_SIDE = 64 };

struct scenery_art {
    sprite_t props[TRACK_LOOK_COUNT][LOOK_PROPS];
    sprite_t chequer, grid_box, arrow, stand;
    // Light to add to each pixel. Rows repeat their start, so that four can be read from anywhere.
    uint32_t grain[GRAIN_SIDE][GRAIN_SIDE + 3];
};

struct scenery {
    const scenery_art_t *art; // NULL for a thumbnail
    const track_t *track;
    const look_t *look;
    uint32_t seed;
    colour_t surround; // beyond the edge of a picture
    bool has_stand;
    vec2_t stand;
    const race_layout_t *layout; // NULL for a thumbnail
};

// To the nearest road, a short cut included.
static inline float scenery_clearance(const scenery_t *scenery, vec2_t point) {
    return scenery->layout ? race_layout_edge_distance(scenery->layout, point)
                           : track_edge_distance(scenery->track, point);
}

// A piece of the world being painted.
typedef struct {
    const scenery_t *scenery;
    canvas_t canvas;
    int left, top;
    float zoom;
    vec2_t low, high; // its corners in the world
} scenery_patch_t;

static inline vec2_t patch_place(const scenery_patch_t *patch, vec2_t world) {
    return vec2(world.x * patch->zoom - (float)patch->left,
                world.y * patch->zoom - (float)patch->top);
}

static inline bool patch_near(const scenery_patch_t *patch, vec2_t world, float reach) {
    return world.x > patch->low.x - reach && world.x < patch->high.x + reach &&
           world.y > patch->low.y - reach && world.y < patch->high.y + reach;
}

// The first node from `node` on that is within `reach` of the patch, or the track's node_count.
int patch_next_node(const scenery_patch_t *patch, int node, float reach);

// The same random bits for the same cell, whichever patch asks.
static inline uint32_t scenery_dice(uint32_t seed, int x, int y) {
    uint32_t bits = seed + (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return bits ^ bits >> 15;
}

// How sharply the road turns over the `span` nodes after `node`: the sine of it, right positive.
static inline float scenery_bend(const track_t *track, int node, int span) {
    return vec2_cross(track->nodes[int_wrap(node, track->node_count)].along,
                      track->nodes[int_wrap(node + span, track->node_count)].along);
}

// How far into a region a point is that lies `clearance` from the road.
float ground_region(const scenery_t *scenery, vec2_t point, float clearance);

// Each paints over what the one before left.
void ground_paint(const scenery_patch_t *patch);
void picture_paint(const scenery_patch_t *patch);
void markings_paint(const scenery_patch_t *patch);
void props_paint(const scenery_patch_t *patch);

// The mean colour of a picture's border, over `under` where it is clear.
colour_t picture_surround(const image_t *picture, colour_t under);

void markings_bake(scenery_art_t *art, arena_t *arena);
sprite_t stand_bake(arena_t *arena);
enum { STAND_HALF_WIDTH = 112, STAND_HALF_DEPTH = 48 };
