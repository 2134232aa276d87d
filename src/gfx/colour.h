// Colours, and the palette that gives every game one look: toy-box shapes in flat, bright colours
// with a dark ink outline, one highlight, one shade and a soft shadow to the lower right.
#pragma once

#include "math/scalar.h"

#include <stdint.h>

// 0xAARRGGBB with straight alpha: 0xff is opaque.
typedef uint32_t colour_t;

#define COLOUR_INK 0xff1b1630U
#define COLOUR_NIGHT 0xff262450U
#define COLOUR_SLATE 0xff4a4e78U
#define COLOUR_MIST 0xffa3abcfU
#define COLOUR_CREAM 0xfffff4dcU
#define COLOUR_WHITE 0xffffffffU
#define COLOUR_RED 0xffee3f46U
#define COLOUR_ORANGE 0xffff8a30U
#define COLOUR_YELLOW 0xffffd23eU
#define COLOUR_LIME 0xffa6e04aU
#define COLOUR_GREEN 0xff3fb85aU
#define COLOUR_TEAL 0xff24c4b4U
#define COLOUR_SKY 0xff6fd0ffU
#define COLOUR_BLUE 0xff3584f0U
#define COLOUR_VIOLET 0xff9260eeU
#define COLOUR_PINK 0xffff74b4U
#define COLOUR_BROWN 0xff96603aU

// A constant expression, for tables: the same colour with an alpha of 0 to 255.
#define COLOUR_ALPHA(colour, alpha) (((colour)&0xffffffU) | (uint32_t)(alpha) << 24)

// `weight` runs from 0 (all a) to 256 (all b). Mixes alpha too.
static inline colour_t colour_blend(colour_t a, colour_t b, uint32_t weight) {
    uint32_t rest = 256 - weight;
    uint32_t red_blue = ((a & 0xff00ffU) * rest + (b & 0xff00ffU) * weight) >> 8 & 0xff00ffU;
    uint32_t alpha_green = (a >> 8 & 0xff00ffU) * rest + (b >> 8 & 0xff00ffU) * weight;
    return red_blue | (alpha_green & 0xff00ff00U);
}

// Its alpha as a weight for colour_blend.
static inline uint32_t colour_weight(colour_t colour) {
    return (colour >> 24) + (colour >> 31);
}

static inline colour_t colour_mix(colour_t a, colour_t b, float t) {
    return colour_blend(a, b, (uint32_t)(float_clamp(t, 0, 1) * 256));
}

// Multiplies its alpha by `opacity`, 0 to 1.
static inline colour_t colour_fade(colour_t colour, float opacity) {
    return COLOUR_ALPHA(colour, (float)(colour >> 24) * float_clamp(opacity, 0, 1));
}

static inline colour_t colour_lighten(colour_t colour, float amount) {
    return colour_mix(colour, COLOUR_ALPHA(COLOUR_WHITE, colour >> 24), amount);
}

static inline colour_t colour_darken(colour_t colour, float amount) {
    return colour_mix(colour, COLOUR_ALPHA(COLOUR_INK, colour >> 24), amount);
}

// A bright colour from round the wheel; 1 is a full turn.
colour_t colour_wheel(float turn);
