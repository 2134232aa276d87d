// A causeway of sand through the sea: palms, parasols and boats.
#include "games/race/scenery/look.h"

#define ROAD 0xff74809aU
#define FROND(x, y, turn)                                                                          \
    OVAL(x, y, 20, 6.5f, COLOUR_GREEN, .angle = (turn), .ink = 1.3f, .bevel = 2.5f)

static const shape_t palm[] = {
    PROP_SHADOW(10, 33, 24, 7),
    LINE(-4, 32, 0, 10, 3.6f, 0xffb88048U, .ink = 1.5f),
    LINE(0, 10, 2, -12, 3.2f, 0xffb88048U, .ink = 1.5f, .bevel = 2),
    FROND(-13, -6, -0.6f),
    FROND(17, -6, 0.6f),
    FROND(-14, -20, 0.3f),
    FROND(18, -20, -0.3f),
    DISC(-1, -10, 3.4f, COLOUR_BROWN, .ink = 1),
    DISC(5, -10, 3.4f, COLOUR_BROWN, .ink = 1),
};

static const shape_t parasol[] = {
    PROP_SHADOW(4, 15, 20, 6),
    BOX(10, 15, 14, 6, 1, COLOUR_SKY, .ink = 1, .angle = -0.15f),
    LINE(0, 16, 0, -6, 1.1f, COLOUR_CREAM, .ink = 1),
    OVAL(0, -8, 22, 13, COLOUR_RED, .ink = 1.4f, .bevel = 3),
    TRIANGLE(0, -11, -15, 1, -5, 4.5f, COLOUR_CREAM),
    TRIANGLE(0, -11, 15, 1, 5, 4.5f, COLOUR_CREAM),
    TRIANGLE(0, -11, -7, -20, 7, -20, COLOUR_CREAM),
    DISC(0, -11, 1.8f, COLOUR_YELLOW, .ink = 0.8f),
};

static const shape_t hut[] = {
    PROP_SHADOW(6, 24, 25, 7),
    BOX(0, 8, 18, 17, 1, COLOUR_TEAL, .ink = 1.5f),
    BOX(-11, 8, 2.6f, 17, 0, COLOUR_CREAM),
    BOX(11, 8, 2.6f, 17, 0, COLOUR_CREAM),
    BOX(0, 14, 5, 11, 2, COLOUR_YELLOW, .ink = 1.1f),
    TRIANGLE(-22, -8, 22, -8, 0, -25, COLOUR_PINK, .round = 1.5f, .ink = 1.5f, .bevel = 3),
};

static const shape_t sandcastle[] = {
    PROP_SHADOW(3, 11, 18, 4),
    LINE(0, -8, 0, -20, 0.7f, COLOUR_INK),
    TRIANGLE(0, -21, 9, -17, 0, -14, COLOUR_RED),
    BOX(0, 0, 6, 11, 1, 0xffe4b468U, .ink = 1.1f, .bevel = 2),
    BOX(-10, 4, 4.5f, 7, 1, 0xffe4b468U, .ink = 1.1f, .bevel = 2),
    BOX(10, 4, 4.5f, 7, 1, 0xffe4b468U, .ink = 1.1f, .bevel = 2),
    BOX(0, 7, 2.2f, 4, 2, COLOUR_BROWN),
};

static const shape_t crab[] = {
    LINE(-8, 4, 8, 4, 0.8f, COLOUR_RED),
    DISC(-7, -4, 2.4f, COLOUR_RED, .ink = 0.7f),
    DISC(7, -4, 2.4f, COLOUR_RED, .ink = 0.7f),
    OVAL(0, 1, 6, 4, COLOUR_RED, .ink = 0.8f, .bevel = 1.2f),
    DISC(-2, -3, 1.3f, COLOUR_WHITE, .ink = 0.6f),
    DISC(2, -3, 1.3f, COLOUR_WHITE, .ink = 0.6f),
};

static const shape_t shells[] = {
    OVAL(-4, 0, 3.6f, 2.8f, COLOUR_WHITE, .bevel = 1),
    OVAL(5, 4, 2.8f, 2.2f, 0xffffb8c0U, .bevel = 1),
    DISC(4, -6, 1.3f, 0xffd8b070U),
};

static const shape_t yacht[] = {
    OVAL(0, 22, 36, 8, COLOUR_ALPHA(COLOUR_WHITE, 120), .hollow = 1.6f),
    BOX(0, 17, 26, 6.5f, 6, COLOUR_RED, .ink = 1.5f, .bevel = 2.5f),
    LINE(0, 10, 0, -32, 1.1f, COLOUR_BROWN, .ink = 1),
    TRIANGLE(-3, -29, -3, 6, -24, 6, COLOUR_WHITE, .ink = 1.3f, .bevel = 2.5f),
    TRIANGLE(3, -24, 3, 6, 20, 6, COLOUR_YELLOW, .ink = 1.3f, .bevel = 2.5f),
};

static const shape_t rubber_ring[] = {
    OVAL(0, 2, 18, 12, COLOUR_ALPHA(COLOUR_WHITE, 120), .hollow = 1.3f),
    OVAL(0, 0, 12, 9, COLOUR_PINK, .hollow = 5.5f, .ink = 1.1f),
    BOX(0, -6.2f, 2.4f, 2.6f, 0, COLOUR_WHITE, .mirror = true),
};

static const shape_t whale[] = {
    OVAL(0, 12, 38, 9, COLOUR_ALPHA(COLOUR_WHITE, 120), .hollow = 1.6f),
    TRIANGLE(-18, 10, -36, -6, -24, -8, 0xff4468c8U, .round = 1.5f, .ink = 1.5f),
    OVAL(2, 2, 26, 14, 0xff4468c8U, .ink = 1.5f, .bevel = 4),
    DISC(17, 2, 2.6f, COLOUR_WHITE),
    DISC(17.6f, 2, 1.3f, COLOUR_INK),
    LINE(8, -14, 8, -24, 1.4f, COLOUR_WHITE),
    DISC(2, -25, 3, COLOUR_WHITE),
    DISC(14, -25, 3, COLOUR_WHITE),
};

static const shape_t flag[] = {
    PROP_SHADOW(3, 9, 7, 3),
    LINE(0, 9, 0, -17, 1, COLOUR_CREAM, .ink = 1),
    TRIANGLE(1, -18, 16, -12, 1, -6, COLOUR_ORANGE, .ink = 1.1f, .bevel = 1.5f),
};

static const shape_t ripple[] = {PROP_RIPPLE(0xffa8f0f4U)};

const look_t look_seaside = {
    .ground = 0xfff6dc9aU,
    .dust = 0xfffff0c0U,
    .road = ROAD,
    .paint = COLOUR_WHITE,
    .region_share = 0.35f,
    .stripe_wobble = 1,
    .layers =
        {
            {FIELD_PATCH, 12, 0xfffbe6aeU},
            {FIELD_REGION, -14, 0xffe2c282U},
            {FIELD_REGION, 0, COLOUR_WHITE},
            {FIELD_REGION, 5, 0xff7ce4dcU},
            {FIELD_REGION, 26, 0xff3cc8dcU},
            {FIELD_REGION, 62, 0xff26aadcU},
            FENCE_LAYERS(COLOUR_ORANGE, COLOUR_CREAM, 0xfff2d692U),
            ROAD_LAYERS(0xffe8c888U, 15, COLOUR_BLUE, COLOUR_WHITE, ROAD),
        },
    .props =
        {
            PROP(palm, PLACE_LAND, 32),
            PROP(parasol, PLACE_LAND, 28),
            PROP(hut, PLACE_LAND, 14),
            PROP(sandcastle, PLACE_LAND, 14),
            PROP(crab, PLACE_SCATTER, 7),
            PROP(shells, PLACE_SCATTER, 26),
            PROP(yacht, PLACE_REGION, 11),
            PROP(rubber_ring, PLACE_REGION, 8),
            PROP(whale, PLACE_REGION, 4),
            PROP(ripple, PLACE_RIPPLE, 22),
            PROP(flag, PLACE_ROADSIDE, 80),
        },
};
