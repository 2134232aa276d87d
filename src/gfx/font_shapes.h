// The shapes that the font is built from. Each is its rows from the top of a capital down, parted
// by spaces. Where there is no bold shape, the regular one is thickened.
#pragma once

#include <stdint.h>

extern const char *const FONT_ASCII[128], *const FONT_ASCII_BOLD[128];

typedef struct {
    uint32_t character;
    const char *regular, *bold;
} font_shape_t;

// In the order of their characters.
extern const font_shape_t FONT_SHAPES[];
extern const int FONT_SHAPE_COUNT;

// Threes: a character, the one whose shape it has, and a space.
extern const uint32_t FONT_LOOK_ALIKES[];
