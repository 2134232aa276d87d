// Pictures baked once from shapes, then drawn smoothly at any place, angle and size.
#pragma once

#include "base/arena.h"
#include "base/count.h"
#include "gfx/canvas.h"
#include "gfx/shape.h"

enum { SPRITE_LEVELS = 4, SPRITE_BORDER = 2 };

typedef struct {
    // Premultiplied, each half the size of the one before, with a clear border.
    image_t levels[SPRITE_LEVELS];
    vec2_t low, high; // the corners of what is painted, in the sprite's units
    float density;    // the first level's pixels to a unit
} sprite_t;

// All but `at` may be left zero.
typedef struct {
    vec2_t at;      // where the pivot goes
    float angle;    // clockwise
    float scale;    // canvas pixels to a unit; 0 means 1
    vec2_t stretch; // further scale along the sprite's own axes; negative flips, 0 means 1
    float fade;     // 0 solid to 1 invisible
    colour_t tint;  // mixed in by its alpha: white for a hit, ink with some fade for a shadow
} pose_t;

// `density` is the largest scale at which it stays sharp. Takes about 6 bytes for each pixel of
// its size at that scale.
sprite_t sprite_bake(arena_t *arena, const shape_t *shapes, int count, float density);
#define SPRITE_BAKE(arena, shapes, density) sprite_bake(arena, shapes, COUNT_OF(shapes), density)

// A unit is a pixel, and the pivot is in the middle.
sprite_t sprite_of_image(arena_t *arena, image_t image);

// Draws nothing on a canvas less than four pixels wide.
void sprite_draw(const canvas_t *canvas, const sprite_t *sprite, pose_t pose);

// Its silhouette as a shadow, moved by `offset` canvas pixels.
void sprite_draw_shadow(const canvas_t *canvas, const sprite_t *sprite, pose_t pose, vec2_t offset);
