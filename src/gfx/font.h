// The pixel font's letters: Latin, Greek and Cyrillic, with their accents, and some signs.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Three rows for accents, seven for a capital, two for tails.
enum { FONT_ABOVE = 3, FONT_ROWS = 12 };

typedef struct {
    uint16_t rows[FONT_ROWS]; // bit 0 is the leftmost pixel
    int width;                // -1 for what takes no room, such as an emoji
    bool missing;             // a letter or digit of another script, drawn as a question mark
} glyph_t;

// Steps past one character and the accents that follow it, so that a letter looks the same whether
// it is stored composed or, as a Mac stores file names, in parts. Allocates nothing.
glyph_t font_next(const char **text, bool bold);
