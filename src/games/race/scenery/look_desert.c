// Dunes, cactuses and red mesas.
#include "games/race/scenery/look.h"

#define ROAD 0xff6e5a62U
#define CACTUS 0xff48a860U
#define ROCK 0xffc46a48U

static const shape_t saguaro[] = {
    PROP_SHADOW(12, 32, 22, 6),
    LINE(-16, -12, -16, 4, 4.6f, CACTUS, .ink = 1.5f),
    LINE(-16, 5, 0, 7, 4.6f, CACTUS, .ink = 1.5f),
    LINE(-16, -12, -16, 4, 4.6f, CACTUS, .bevel = 2),
    LINE(15, -20, 15, -4, 4.6f, CACTUS, .ink = 1.5f),
    LINE(15, -3, 0, -1, 4.6f, CACTUS, .ink = 1.5f),
    LINE(15, -20, 15, -4, 4.6f, CACTUS, .bevel = 2),
    LINE(0, -27, 0, 26, 7, CACTUS, .ink = 1.5f, .bevel = 3),
    LINE(0, -24, 0, 26, 0.6f, 0xff2c7c48U),
};

static const shape_t barrel_cactus[] = {
    PROP_SHADOW(4, 10, 14, 4),
    OVAL(0, 1, 11, 10, CACTUS, .ink = 1.5f, .bevel = 3),
    OVAL(0, 1, 5, 9.5f, 0xff2c7c48U, .hollow = 1),
    DISC(0, -10, 3.8f, COLOUR_PINK, .ink = 1),
    DISC(0, -10, 1.4f, COLOUR_YELLOW),
};

static const shape_t boulders[] = {
    PROP_SHADOW(6, 15, 30, 7),
    BOX(-5, 0, 19, 16, 10, ROCK, .ink = 1.5f, .bevel = 5, .angle = -0.15f),
    BOX(16, 9, 10, 8, 5, 0xffd88458U, .ink = 1.5f, .bevel = 3, .angle = 0.2f),
    LINE(-8, -6, -2, 3, 0.7f, 0xff8c4434U),
};

static const shape_t water_tower[] = {
    PROP_SHADOW(10, 36, 28, 7),
    LINE(-15, 10, 15, 32, 1, COLOUR_BROWN, .ink = 0.9f),
    LINE(15, 10, -15, 32, 1, COLOUR_BROWN, .ink = 0.9f),
    LINE(-14, 4, -18, 36, 2, COLOUR_BROWN, .ink = 1.2f),
    LINE(14, 4, 18, 36, 2, COLOUR_BROWN, .ink = 1.2f),
    BOX(0, -8, 20, 16, 4, 0xffb88048U, .ink = 1.5f, .bevel = 4),
    BOX(0, -13, 20, 1.2f, 0, COLOUR_SLATE),
    BOX(0, 0, 20, 1.2f, 0, COLOUR_SLATE),
    TRIANGLE(-23, -23, 23, -23, 0, -38, COLOUR_TEAL, .round = 1, .ink = 1.5f, .bevel = 3),
};

static const shape_t adobe[] = {
    PROP_SHADOW(8, 26, 40, 8),
    BOX(14, -4, 18, 28, 4, 0xfff8dcb0U, .ink = 1.5f, .bevel = 4),
    BOX(-12, 9, 22, 17, 4, 0xfff8dcb0U, .ink = 1.5f, .bevel = 4),
    BOX(-16, 16, 6, 10, 4, COLOUR_BLUE, .ink = 1.2f),
    BOX(16, -16, 5, 5, 1, COLOUR_NIGHT, .ink = 1),
    BOX(0, 8, 4, 4, 1, COLOUR_NIGHT, .ink = 1),
    LINE(-28, -2, 4, -2, 1, ROCK),
};

static const shape_t pebbles[] = {
    OVAL(-4, 0, 4, 3, 0xffd08850U, .bevel = 1.2f),
    OVAL(5, 4, 2.6f, 2, 0xffd08850U, .bevel = 1),
};

static const shape_t bone[] = {
    LINE(-6, 0, 6, 0, 1.4f, COLOUR_CREAM),
    DISC(-7, 1.6f, 2, COLOUR_CREAM, .mirror = true),
    DISC(7, 1.6f, 2, COLOUR_CREAM, .mirror = true),
};

static const shape_t scrub[] = {
    LINE(0, 4, 1, -6, 0.9f, 0xffa88440U),
    LINE(-1, 4, -7, -2, 0.9f, 0xffa88440U),
    LINE(1, 4, 7, -1, 0.9f, 0xffa88440U),
};

static const shape_t drum[] = {
    PROP_SHADOW(3, 9, 11, 4),
    BOX(0, 0, 7.5f, 10, 3, COLOUR_TEAL, .ink = 1.3f, .bevel = 2.2f),
    BOX(0, 2, 7.5f, 2, 0, COLOUR_CREAM),
    OVAL(0, -7, 6.5f, 2.6f, 0xff80e4d8U),
};

const look_t look_desert = {
    .ground = 0xffeeb060U,
    .dust = 0xfff8d090U,
    .road = ROAD,
    .paint = COLOUR_YELLOW,
    .region_share = -0.2f,
    .stripe_wobble = 1.1f,
    .layers =
        {
            {FIELD_STRIPE, 2, 0xfff4be70U},
            {FIELD_REGION, -7, COLOUR_ALPHA(COLOUR_INK, 50), .blur = 6},
            {FIELD_REGION, -1.5f, 0xff6c3430U},
            {FIELD_REGION, 0, 0xffa44c3cU},
            {FIELD_REGION, 14, ROCK},
            {FIELD_REGION, 34, 0xffb05840U},
            {FIELD_REGION, 42, 0xffdc8454U},
            FENCE_LAYERS(0xff8c5434U, 0xffd0a070U, 0xffe8a85cU),
            ROAD_LAYERS(0xffd89450U, 17, COLOUR_TEAL, COLOUR_YELLOW, ROAD),
        },
    .props =
        {
            PROP(saguaro, PLACE_LAND, 26),
            PROP(barrel_cactus, PLACE_LAND, 16),
            PROP(boulders, PLACE_LAND, 13),
            PROP(water_tower, PLACE_LAND, 3),
            PROP(adobe, PLACE_LAND, 5),
            PROP(pebbles, PLACE_SCATTER, 20),
            PROP(bone, PLACE_SCATTER, 3),
            PROP(scrub, PLACE_SCATTER, 14),
            PROP(barrel_cactus, PLACE_REGION, 25),
            PROP(drum, PLACE_ROADSIDE, 50),
        },
};
