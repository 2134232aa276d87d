// Mown grass, oaks, sheep and a duck pond.
#include "games/race/scenery/look.h"

#define ROAD 0xff676b7eU
#define LEAF 0xff2f9e50U

static const shape_t oak[] = {
    PROP_SHADOW(8, 34, 34, 11),
    BOX(0, 24, 6, 13, 3, COLOUR_BROWN, .ink = 1.5f, .bevel = 2.5f),
    DISC(-19, 2, 19, LEAF, .ink = 1.5f),
    DISC(19, 2, 19, LEAF, .ink = 1.5f),
    DISC(0, -17, 23, LEAF, .ink = 1.5f),
    DISC(-19, 2, 19, LEAF, .bevel = 4),
    DISC(19, 2, 19, LEAF, .bevel = 4),
    DISC(0, 5, 17, LEAF, .bevel = 4),
    DISC(-2, -18, 20, COLOUR_GREEN, .bevel = 4),
};

static const shape_t apple_tree[] = {
    PROP_SHADOW(7, 29, 26, 9),
    BOX(0, 20, 4.5f, 11, 2, COLOUR_BROWN, .ink = 1.5f, .bevel = 2),
    OVAL(0, -7, 27, 24, 0xff6cc444U, .ink = 1.5f, .bevel = 5),
    DISC(-13, -9, 3.4f, COLOUR_RED, .ink = 0.9f, .bevel = 1),
    DISC(3, -19, 3.4f, COLOUR_RED, .ink = 0.9f, .bevel = 1),
    DISC(15, -5, 3.4f, COLOUR_RED, .ink = 0.9f, .bevel = 1),
    DISC(-2, 4, 3.4f, COLOUR_RED, .ink = 0.9f, .bevel = 1),
};

static const shape_t cottage[] = {
    PROP_SHADOW(8, 32, 44, 10),
    BOX(0, 14, 34, 19, 2, COLOUR_CREAM, .ink = 1.5f, .bevel = 3),
    BOX(20, -31, 5, 9, 1, COLOUR_BROWN, .ink = 1.5f),
    BOX(0, -13, 40, 16, 7, 0xffe2603cU, .ink = 1.5f, .bevel = 4),
    LINE(-34, -17, 34, -17, 0.7f, 0xffb04430U),
    LINE(-34, -8, 34, -8, 0.7f, 0xffb04430U),
    BOX(0, 22, 6.5f, 11, 3, COLOUR_TEAL, .ink = 1.2f),
    BOX(-20, 16, 6, 6, 1, COLOUR_SKY, .ink = 1.2f, .bevel = 2),
    BOX(20, 16, 6, 6, 1, COLOUR_SKY, .ink = 1.2f, .bevel = 2),
};

static const shape_t sheep[] = {
    PROP_SHADOW(3, 13, 18, 5),
    LINE(-7, 6, -7, 13, 1.6f, COLOUR_INK),
    LINE(6, 6, 6, 13, 1.6f, COLOUR_INK),
    DISC(-7, 0, 9, COLOUR_WHITE, .ink = 1.3f),
    DISC(5, 0, 9, COLOUR_WHITE, .ink = 1.3f),
    OVAL(-1, -1, 12, 9.5f, COLOUR_WHITE, .bevel = 2),
    OVAL(14, -2, 5, 6, COLOUR_SLATE, .ink = 1.2f),
    DISC(15, -4, 1.3f, COLOUR_WHITE),
};

static const shape_t bush[] = {
    PROP_SHADOW(4, 10, 21, 6),
    DISC(-9, 2, 10, LEAF, .ink = 1.5f),
    DISC(10, 3, 9, LEAF, .ink = 1.5f, .bevel = 3),
    DISC(0, -3, 12, COLOUR_GREEN, .ink = 1, .bevel = 3),
    DISC(-9, 2, 10, LEAF, .bevel = 3),
    DISC(3, -6, 2, COLOUR_PINK),
    DISC(-10, 1, 2, COLOUR_PINK),
};

static const shape_t tuft[] = {
    LINE(0, 4, 0, -5, 1.1f, 0xff469e42U),
    LINE(-2, 4, -6, -2, 1.1f, 0xff469e42U),
    LINE(2, 4, 6, -3, 1.1f, 0xff469e42U),
};

static const shape_t daisies[] = {
    DISC(-6, -3, 3.4f, COLOUR_WHITE), DISC(-6, -3, 1.4f, COLOUR_YELLOW),
    DISC(6, 3, 3, COLOUR_WHITE),      DISC(6, 3, 1.2f, COLOUR_YELLOW),
    DISC(3, -8, 2.2f, COLOUR_YELLOW),
};

static const shape_t duck[] = {
    OVAL(0, 5, 17, 6, COLOUR_ALPHA(COLOUR_WHITE, 130), .hollow = 1.3f),
    TRIANGLE(-14, -5, -4, -3, -7, 4, COLOUR_YELLOW, .ink = 1.2f),
    OVAL(-1, 1, 10, 6, COLOUR_YELLOW, .ink = 1.2f, .bevel = 2),
    OVAL(13, -6, 4, 1.8f, COLOUR_ORANGE, .ink = 1),
    DISC(7, -7, 4.8f, COLOUR_YELLOW, .ink = 1.2f),
    DISC(8, -8, 1, COLOUR_INK),
};

static const shape_t lily[] = {
    OVAL(0, 0, 12, 9, COLOUR_GREEN, .ink = 1, .bevel = 2),
    TRIANGLE(1, 0, 15, -5, 15, 3, COLOUR_INK, .erase = true),
    DISC(-3, -2, 3.6f, COLOUR_PINK, .ink = 0.8f),
    DISC(-3, -2, 1.3f, COLOUR_YELLOW),
};

static const shape_t hay[] = {
    PROP_SHADOW(3, 7, 15, 5),
    BOX(0, 0, 13, 8, 3, 0xfff2c858U, .ink = 1.3f, .bevel = 2.5f),
    LINE(-5, -7, -5, 7, 0.7f, COLOUR_BROWN),
    LINE(5, -7, 5, 7, 0.7f, COLOUR_BROWN),
};

static const shape_t ripple[] = {PROP_RIPPLE(0xffa0e0f8U)};

const look_t look_meadow = {
    .ground = 0xff6cc24cU,
    .dust = 0xffa8945aU,
    .road = ROAD,
    .paint = COLOUR_CREAM,
    .region_share = -0.3f,
    .layers =
        {
            {FIELD_STRIPE, 0, 0xff76ca52U},
            {FIELD_PATCH, 30, COLOUR_ALPHA(LEAF, 44)},
            {FIELD_REGION, -9, 0xffe6d494U},
            {FIELD_REGION, 0, 0xff86d8f0U},
            {FIELD_REGION, 9, 0xff4cb4ecU},
            {FIELD_REGION, 42, 0xff3ea0e4U},
            FENCE_LAYERS(0xffb88048U, 0xfff0cc90U, 0xff7cce56U),
            ROAD_LAYERS(0xff96d660U, 15, COLOUR_RED, COLOUR_CREAM, ROAD),
        },
    .props =
        {
            PROP(oak, PLACE_LAND, 28),
            PROP(apple_tree, PLACE_LAND, 14),
            PROP(cottage, PLACE_LAND, 7),
            PROP(sheep, PLACE_LAND, 14),
            PROP(bush, PLACE_LAND, 12),
            PROP(tuft, PLACE_SCATTER, 34),
            PROP(daisies, PLACE_SCATTER, 16),
            PROP(duck, PLACE_REGION, 22),
            PROP(lily, PLACE_REGION, 30),
            PROP(ripple, PLACE_RIPPLE, 22),
            PROP(hay, PLACE_ROADSIDE, 45),
        },
};
