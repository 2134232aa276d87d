// The name in fat toy letters, with a wheel for its O.
#pragma once

#include "gfx/stamp.h"

enum { LOGO_LETTERS = 7, LOGO_WIDTH = 256, LOGO_HEIGHT = 58 };

typedef struct {
    sprite_t letters[LOGO_LETTERS][2], hub; // a letter is its back and its face
    stamp_t stamps[LOGO_LETTERS];
} logo_t;

void logo_bake(logo_t *logo, arena_t *arena);

// The letters drop in one by one from `age` 0, in ticks, and then ripple.
void logo_draw(const logo_t *logo, const canvas_t *canvas, vec2_t centre, float scale, float age);
// The same for a fraction of the work, so long as the scale is what it was last time.
void logo_draw_stamped(logo_t *logo, const canvas_t *canvas, vec2_t centre, float scale, float age);
