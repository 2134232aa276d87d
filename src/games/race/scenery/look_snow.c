// Drifts, firs, snowmen and penguins on the ice.
#include "games/race/scenery/look.h"

#define ROAD 0xff5a688cU
#define FIR 0xff238468U
#define BOUGH(top, foot, half)                                                                     \
    TRIANGLE(0, top, half, foot, -(half), foot, FIR, .round = 2, .ink = 1.5f, .bevel = 4)

static const shape_t fir[] = {
    PROP_SHADOW(9, 36, 27, 8), BOX(0, 30, 4.5f, 8, 1, COLOUR_BROWN, .ink = 1.5f),
    BOUGH(-8, 25, 27),         LINE(-23, 24, -9, 25, 2, COLOUR_WHITE),
    BOUGH(-23, 7, 21),         LINE(5, 7, 18, 6, 2, COLOUR_WHITE),
    BOUGH(-39, -11, 14),       TRIANGLE(0, -39, 6, -26, -6, -26, COLOUR_WHITE, .round = 2),
};

static const shape_t snowman[] = {
    PROP_SHADOW(5, 21, 16, 5),
    LINE(-19, -7, 19, 1, 0.9f, COLOUR_BROWN),
    DISC(0, 9, 13, COLOUR_WHITE, .ink = 1.3f, .bevel = 3),
    DISC(0, -9, 9, COLOUR_WHITE, .ink = 1.3f, .bevel = 2),
    LINE(-7, -1, 7, -1, 2, COLOUR_RED),
    BOX(0, -21, 5.5f, 5, 1, COLOUR_INK),
    LINE(-9, -16, 9, -16, 1.2f, COLOUR_INK),
    DISC(-3, -11, 1.1f, COLOUR_INK),
    DISC(3, -11, 1.1f, COLOUR_INK),
    TRIANGLE(0, -9, 0, -6, 9, -7, COLOUR_ORANGE),
    DISC(0, 7, 1.3f, COLOUR_INK),
    DISC(0, 13, 1.3f, COLOUR_INK),
};

static const shape_t cabin[] = {
    PROP_SHADOW(8, 31, 43, 9),
    BOX(0, 14, 33, 18, 2, COLOUR_BROWN, .ink = 1.5f, .bevel = 3),
    LINE(-32, 12, 32, 12, 0.6f, 0xff643c28U),
    LINE(-32, 22, 32, 22, 0.6f, 0xff643c28U),
    BOX(-19, -30, 5, 8, 1, COLOUR_RED, .ink = 1.5f),
    BOX(0, -12, 39, 16, 10, COLOUR_WHITE, .ink = 1.5f, .bevel = 4),
    BOX(14, 21, 6.5f, 11, 2, COLOUR_RED, .ink = 1.2f),
    BOX(-14, 17, 8, 6, 1, COLOUR_YELLOW, .ink = 1.2f),
    LINE(-14, 11, -14, 23, 0.6f, COLOUR_INK),
};

static const shape_t rock[] = {
    PROP_SHADOW(4, 11, 21, 5),
    BOX(0, 1, 17, 11, 8, 0xff8890b0U, .ink = 1.5f, .bevel = 3),
    OVAL(-1, -5, 14, 5.5f, COLOUR_WHITE),
};

static const shape_t tracks[] = {
    OVAL(-11, 6, 2.4f, 1.5f, 0xffb4c8e8U, .angle = -0.5f),
    OVAL(-3, 5, 2.4f, 1.5f, 0xffb4c8e8U, .angle = -0.5f),
    OVAL(1, -2, 2.4f, 1.5f, 0xffb4c8e8U, .angle = -0.5f),
    OVAL(10, -3, 2.4f, 1.5f, 0xffb4c8e8U, .angle = -0.5f),
};

static const shape_t glint[] = {
    LINE(-4, 0, 4, 0, 0.8f, COLOUR_WHITE),
    LINE(0, -4, 0, 4, 0.8f, COLOUR_WHITE),
};

static const shape_t penguin[] = {
    PROP_SHADOW(3, 13, 12, 4),
    OVAL(0, 13, 7, 2, COLOUR_ORANGE),
    LINE(-12, 4, 0, -4, 2, COLOUR_NIGHT),
    LINE(12, 4, 0, -4, 2, COLOUR_NIGHT),
    OVAL(0, 0, 8.5f, 13, COLOUR_NIGHT, .ink = 1.1f),
    OVAL(0, 3.5f, 5.6f, 8.5f, COLOUR_WHITE),
    DISC(-2.6f, -8, 1.3f, COLOUR_WHITE),
    DISC(2.6f, -8, 1.3f, COLOUR_WHITE),
    TRIANGLE(-2.4f, -6, 2.4f, -6, 0, -2, COLOUR_ORANGE),
};

static const shape_t crack[] = {
    LINE(-22, -8, -4, 0, 0.8f, COLOUR_WHITE),
    LINE(-4, 0, 6, -10, 0.8f, COLOUR_WHITE),
    LINE(-4, 0, 4, 9, 0.8f, COLOUR_WHITE),
    LINE(4, 9, 22, 7, 0.8f, COLOUR_WHITE),
};

static const shape_t pole[] = {
    PROP_SHADOW(3, 10, 7, 3),
    LINE(0, 9, 0, -15, 2, COLOUR_WHITE, .ink = 1.1f),
    BOX(0, -12, 2, 3, 0, COLOUR_RED),
    BOX(0, 0, 2, 3, 0, COLOUR_RED),
};

const look_t look_snow = {
    .ground = 0xffd6e4f8U,
    .dust = COLOUR_WHITE,
    .road = ROAD,
    .paint = 0xffd8ecffU,
    .region_share = -0.25f,
    .layers =
        {
            {FIELD_PATCH, -8, 0xffe4eefcU},
            {FIELD_PATCH, 24, 0xfff2f8ffU},
            {FIELD_REGION, -7, COLOUR_WHITE},
            {FIELD_REGION, 0, 0xff74b4e4U},
            {FIELD_REGION, 6, 0xff9cd4f4U},
            {FIELD_REGION, 40, 0xff8ac8f0U},
            FENCE_LAYERS(0xff3868c0U, COLOUR_WHITE, 0xffdce8faU),
            ROAD_LAYERS(COLOUR_WHITE, 17, COLOUR_RED, 0xffd8ecffU, ROAD),
        },
    .props =
        {
            PROP(fir, PLACE_LAND, 52),
            PROP(snowman, PLACE_LAND, 10),
            PROP(cabin, PLACE_LAND, 6),
            PROP(rock, PLACE_LAND, 10),
            PROP(tracks, PLACE_SCATTER, 9),
            PROP(glint, PLACE_SCATTER, 22),
            PROP(penguin, PLACE_REGION, 35),
            PROP(crack, PLACE_REGION, 35),
            PROP(pole, PLACE_ROADSIDE, 100),
        },
};
