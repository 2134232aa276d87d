// Streets at night: lit windows, street lamps and a canal.
#include "games/race/scenery/look.h"

#define ROAD 0xff3a3c5aU
#define LIT 0xffffdc78U
#define UNLIT 0xff2c2c54U

// Four windows across, each with its own colour.
#define STOREY(y, a, b, c, d)                                                                      \
    BOX(-33, y, 6, 5, 1, a), BOX(-11, y, 6, 5, 1, b), BOX(11, y, 6, 5, 1, c), BOX(33, y, 6, 5, 1, d)

// A flat roof seen from above, and the front wall below it.
#define BLOCK(wall, roof, eaves)                                                                   \
    BOX(6, 6, 52, 52, 4, COLOUR_ALPHA(COLOUR_INK, 90), .blur = 4),                                 \
        BOX(0, 0, 50, 51, 3, wall, .ink = 1.6f),                                                   \
        BOX(0, ((eaves)-51) / 2.0f, 50, ((eaves) + 51) / 2.0f, 3, roof, .ink = 1.3f, .bevel = 4)

static const shape_t offices[] = {
    BLOCK(0xff485490U, 0xff6c78b0U, -14),
    BOX(-24, -33, 11, 8, 2, COLOUR_MIST, .ink = 1.2f, .bevel = 2),
    DISC(-24, -33, 5, COLOUR_SLATE),
    LINE(26, -26, 26, -54, 1, COLOUR_MIST, .ink = 0.9f),
    DISC(26, -55, 2.6f, COLOUR_RED, .ink = 0.9f),
    STOREY(0, LIT, UNLIT, LIT, LIT),
    STOREY(18, UNLIT, LIT, COLOUR_SKY, UNLIT),
    STOREY(36, LIT, LIT, UNLIT, LIT),
};

static const shape_t flats[] = {
    BLOCK(0xff8c4c68U, 0xff645078U, 2),
    BOX(-16, -24, 22, 14, 3, 0xff2c8060U, .ink = 1.2f, .bevel = 2),
    DISC(-24, -26, 7, COLOUR_GREEN, .ink = 1, .bevel = 2),
    DISC(-6, -21, 5, COLOUR_PINK, .ink = 1, .bevel = 2),
    DISC(28, -28, 11, COLOUR_BROWN, .ink = 1.3f, .bevel = 3),
    STOREY(16, UNLIT, LIT, LIT, UNLIT),
    STOREY(36, LIT, UNLIT, COLOUR_ORANGE, LIT),
};

static const shape_t diner[] = {
    BLOCK(0xff2c8490U, 0xff444878U, 10),
    BOX(0, -21, 34, 17, 8, COLOUR_ALPHA(COLOUR_PINK, 90), .blur = 12),
    BOX(0, -21, 30, 13, 6, COLOUR_PINK, .hollow = 2.4f),
    DISC(-15, -21, 5, COLOUR_WHITE, .hollow = 2),
    DISC(0, -21, 5, COLOUR_YELLOW, .hollow = 2),
    DISC(15, -21, 5, COLOUR_SKY, .hollow = 2),
    BOX(-14, 35, 28, 9, 2, LIT, .ink = 1.2f),
    BOX(32, 38, 8, 12, 2, COLOUR_ORANGE, .ink = 1.2f),
    BOX(0, 19, 52, 5, 3, COLOUR_RED, .ink = 1.2f, .bevel = 2),
};

static const shape_t hospital[] = {
    BLOCK(0xff7c84b0U, 0xff50588cU, 16),    DISC(0, -17, 25, COLOUR_YELLOW, .hollow = 2.4f),
    LINE(-8, -28, -8, -6, 2, COLOUR_CREAM), LINE(8, -28, 8, -6, 2, COLOUR_CREAM),
    LINE(-8, -17, 8, -17, 2, COLOUR_CREAM), STOREY(34, COLOUR_SKY, COLOUR_SKY, UNLIT, COLOUR_SKY),
};

static const shape_t square[] = {
    BOX(0, 0, 44, 44, 12, 0xff2c7058U, .ink = 1.4f, .bevel = 3),
    OVAL(8, 12, 24, 19, COLOUR_MIST, .ink = 1.2f, .bevel = 2),
    OVAL(8, 11, 19, 14, COLOUR_BLUE),
    LINE(8, 11, 8, -3, 2, COLOUR_SKY),
    OVAL(8, -4, 8, 3.6f, COLOUR_WHITE),
    DISC(-24, -24, 17, 0xff389468U, .ink = 1.4f, .bevel = 4),
};

static const shape_t planter[] = {
    PROP_SHADOW(4, 13, 14, 5),
    BOX(0, 9, 8, 5, 2, COLOUR_MIST, .ink = 1.2f),
    DISC(0, -4, 11, 0xff389468U, .ink = 1.3f, .bevel = 3),
};

static const shape_t paving[] = {
    BOX(-5, -3, 8, 4, 1, 0xff5c6090U),
    BOX(4, 6, 8, 4, 1, 0xff484a78U),
};

static const shape_t barge[] = {
    OVAL(0, 9, 42, 8, COLOUR_ALPHA(LIT, 50), .blur = 8),
    BOX(0, 4, 34, 8, 7, COLOUR_RED, .ink = 1.5f, .bevel = 2.5f),
    BOX(-3, -6, 22, 7, 2, COLOUR_GREEN, .ink = 1.2f, .bevel = 2),
    DISC(-15, -5, 2.6f, LIT),
    DISC(-3, -5, 2.6f, LIT),
    DISC(9, -5, 2.6f, LIT),
};

static const shape_t lamp[] = {
    OVAL(0, 8, 4.5f, 2.4f, COLOUR_INK),
    LINE(0, 8, 0, -12, 1.4f, COLOUR_INK),
    DISC(0, -15, 9, COLOUR_ALPHA(LIT, 120), .blur = 8),
    DISC(0, -15, 4.4f, COLOUR_CREAM, .ink = 1),
};

static const shape_t ripple[] = {PROP_RIPPLE(0xff5878c0U)};

const look_t look_city = {
    .ground = 0xff525482U,
    .dust = COLOUR_MIST,
    .road = ROAD,
    .paint = COLOUR_YELLOW,
    .lamp = COLOUR_ALPHA(0xffffc060U, 84),
    .region_share = -0.65f,
    .town = true,
    .layers =
        {
            {FIELD_REGION, -8, 0xff8488b4U},
            {FIELD_REGION, 0, 0xff1c2458U},
            {FIELD_REGION, 7, 0xff243c84U},
            FENCE_LAYERS(COLOUR_PINK, COLOUR_CREAM, 0xff5c6090U),
            ROAD_LAYERS(0xff7478a4U, 38, COLOUR_PINK, COLOUR_YELLOW, ROAD),
        },
    .props =
        {
            PROP(offices, PLACE_LAND, 30),
            PROP(flats, PLACE_LAND, 28),
            PROP(diner, PLACE_LAND, 18),
            PROP(hospital, PLACE_LAND, 8),
            PROP(square, PLACE_LAND, 16),
            PROP(planter, PLACE_SCATTER, 12),
            PROP(paving, PLACE_SCATTER, 45),
            PROP(barge, PLACE_REGION, 30),
            PROP(ripple, PLACE_RIPPLE, 22),
            PROP(lamp, PLACE_ROADSIDE, 100),
        },
};
