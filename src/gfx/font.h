// The pixel font's letter shapes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Three rows for accents, seven for a capital, two for tails.
enum { FONT_ABOVE = 3, FONT_ROWS = 12 };

typedef struct {
    uint16_t rows[FONT_ROWS]; // bit 0 is the leftmost pixel
    int width;
} glyph_t;

glyph_t font_glyph(uint32_t character, bool bold);
