// The name in fat toy letters, with a wheel for its O.
#pragma once

#include "gfx/sprite.h"

enum { LOGO_LETTERS = 7, LOGO_WIDTH = 256, LOGO_HEIGHT = 58 };

typedef struct {
    sprite_t backs[LOGO_LETTERS], faces[LOGO_LETTERS], hub;
} logo_t;

void logo_bake(logo_t *logo, arena_t *arena);

// The letters drop in one by one from `age` 0, in ticks, and then ripple.
void logo_draw(const logo_t *logo, const canvas_t *canvas, vec2_t centre, float scale, float age);
