// Craters, crystals and a base, with chasms open to the stars.
#include "games/race/scenery/look.h"

#define ROAD 0xff353a62U
#define DUST 0xff9894bcU

static const shape_t crater[] = {
    OVAL(0, 0, 36, 28, 0xffb0accfU, .bevel = 4),
    OVAL(0, 0, 28, 21, 0xff645e90U),
    OVAL(3, 4, 24, 16.5f, 0xff8480acU),
};

static const shape_t crystals[] = {
    PROP_SHADOW(4, 17, 21, 5),
    TRIANGLE(-19, -8, -12, 16, -2, 14, COLOUR_PINK, .round = 1.5f, .ink = 1.3f, .bevel = 3),
    TRIANGLE(18, -4, 2, 15, 12, 16, COLOUR_VIOLET, .round = 1.5f, .ink = 1.3f, .bevel = 3),
    TRIANGLE(1, -25, -6, 16, 7, 16, COLOUR_TEAL, .round = 1.5f, .ink = 1.3f, .bevel = 3),
};

static const shape_t rocket[] = {
    PROP_SHADOW(10, 40, 27, 7),
    TRIANGLE(0, 4, -22, 40, 22, 40, COLOUR_RED, .round = 1.5f, .ink = 1.5f, .bevel = 3),
    OVAL(0, -4, 13, 40, COLOUR_WHITE, .ink = 1.5f, .bevel = 4),
    TRIANGLE(0, -43, -8, -26, 8, -26, COLOUR_RED, .round = 1.4f),
    DISC(0, -10, 6, COLOUR_SKY, .ink = 1.6f, .bevel = 2),
    BOX(0, 14, 11.5f, 2.4f, 0, COLOUR_RED),
};

static const shape_t dome[] = {
    PROP_SHADOW(7, 24, 42, 9),
    OVAL(0, -2, 32, 28, COLOUR_SKY, .ink = 1.5f, .bevel = 5),
    DISC(-8, 3, 10, COLOUR_GREEN, .bevel = 2),
    DISC(9, 6, 8, COLOUR_LIME, .bevel = 2),
    OVAL(0, -2, 15, 27.5f, COLOUR_ALPHA(COLOUR_WHITE, 170), .hollow = 1.2f),
    BOX(0, 18, 37, 8, 4, COLOUR_CREAM, .ink = 1.5f, .bevel = 3),
    BOX(0, 19, 6, 6, 2, COLOUR_ORANGE, .ink = 1),
};

static const shape_t alien[] = {
    PROP_SHADOW(3, 13, 12, 4),
    LINE(-3, -9, -7, -18, 0.8f, COLOUR_INK),
    LINE(3, -9, 7, -18, 0.8f, COLOUR_INK),
    DISC(-7, -18, 2, COLOUR_YELLOW, .ink = 0.8f),
    DISC(7, -18, 2, COLOUR_YELLOW, .ink = 0.8f),
    LINE(7, 4, 15, -5, 1.8f, COLOUR_LIME, .ink = 1.1f),
    BOX(0, 1, 9, 12, 8, COLOUR_LIME, .ink = 1.3f, .bevel = 2.5f),
    DISC(0, -3, 4.4f, COLOUR_WHITE, .ink = 0.8f),
    DISC(0, -2.5f, 2, COLOUR_INK),
};

static const shape_t pit[] = {
    OVAL(0, 0, 9, 7, 0xffb0accfU),
    OVAL(0, 0, 6.6f, 5, 0xff706a9cU),
    OVAL(1, 1.2f, 5.2f, 3.6f, 0xff8884b0U),
};

static const shape_t stones[] = {
    OVAL(-4, 0, 3.6f, 2.8f, 0xff7c78a4U, .bevel = 1.2f),
    OVAL(5, 4, 2.4f, 1.9f, 0xffc0bcdcU, .bevel = 1),
};

static const shape_t stars[] = {
    LINE(-5, 0, 5, 0, 0.8f, COLOUR_CREAM), LINE(0, -5, 0, 5, 0.8f, COLOUR_CREAM),
    DISC(-24, 14, 1.4f, COLOUR_SKY),       DISC(22, -19, 1.6f, COLOUR_WHITE),
    DISC(17, 23, 1.1f, COLOUR_PINK),       DISC(-15, -24, 1, COLOUR_WHITE),
};

static const shape_t planet[] = {
    DISC(0, 0, 13, COLOUR_ORANGE, .bevel = 4),
    OVAL(0, 1, 24, 6, COLOUR_CREAM, .hollow = 1.8f, .angle = -0.3f),
    OVAL(-1.6f, -5, 11, 6.5f, COLOUR_ORANGE, .angle = -0.3f),
};

static const shape_t beacon[] = {
    OVAL(0, 3, 6, 4, COLOUR_SLATE, .ink = 1.1f),
    DISC(0, -1, 3.8f, 0xffb0fff4U, .ink = 1),
};

const look_t look_moon = {
    .ground = DUST,
    .dust = 0xffd0ccecU,
    .road = ROAD,
    .paint = 0xff60f0e0U,
    .lamp = COLOUR_ALPHA(COLOUR_TEAL, 52),
    .region_share = -0.05f,
    .layers =
        {
            {FIELD_PATCH, 16, 0xff8c88b4U},
            {FIELD_REGION, -8, 0xffbcb8d8U},
            {FIELD_REGION, 0, 0xff5c568cU},
            {FIELD_REGION, 10, 0xff38326cU},
            {FIELD_REGION, 20, 0xff14102cU},
            FENCE_LAYERS(COLOUR_VIOLET, 0xffd8c0ffU, DUST),
            ROAD_LAYERS(0xff6c6a9cU, 15, COLOUR_VIOLET, 0xff60f0e0U, ROAD),
        },
    .props =
        {
            PROP(crater, PLACE_LAND, 32),
            PROP(crystals, PLACE_LAND, 18),
            PROP(rocket, PLACE_LAND, 6),
            PROP(dome, PLACE_LAND, 8),
            PROP(alien, PLACE_LAND, 10),
            PROP(pit, PLACE_SCATTER, 14),
            PROP(stones, PLACE_SCATTER, 22),
            PROP(stars, PLACE_REGION, 88),
            PROP(planet, PLACE_REGION, 8),
            PROP(beacon, PLACE_ROADSIDE, 100),
        },
};
