// Pick-ups and hazards.
#include "games/race/draw/art.h"

#define OIL 0xff14101eU
#define SHEEN 0xffc890ffU
#define CRUST 0xffd88a38U
#define CLOUD 0xff5c6490U
#define SAND 0xffe8c080U
#define SHADOW(x, y, radius_x, radius_y)                                                           \
    OVAL(x, y, radius_x, radius_y, COLOUR_ALPHA(COLOUR_INK, 80), .blur = 3)

static const shape_t missile[] = {
    TRIANGLE(-4, 3, -16, 10, -13, 2, COLOUR_RED, .ink = 1.3f, .mirror = true),
    BOX(0, 0, 15, 5, 5, COLOUR_WHITE, .ink = 1.3f, .bevel = 1.2f),
    BOX(12, 0, 4.5f, 4.4f, 3, COLOUR_RED),
    DISC(1, 0, 2, COLOUR_SKY, .ink = 0.8f),
};

static const shape_t boost[] = {
    TRIANGLE(-14, -11, -14, 11, 1, 0, COLOUR_ORANGE, .ink = 1.5f, .round = 1),
    TRIANGLE(-1, -11, -1, 11, 14, 0, COLOUR_YELLOW, .ink = 1.5f, .round = 1, .bevel = 1.5f),
};

static const shape_t oil[] = {
    BOX(0, 0, 11, 14, 3, COLOUR_ORANGE, .ink = 1.5f, .bevel = 2),
    LINE(-11, -9, 11, -9, 0.9f, COLOUR_INK),
    LINE(-11, 10, 11, 10, 0.9f, COLOUR_INK),
    DISC(0, 3, 4.6f, OIL),
    TRIANGLE(-4, 1, 4, 1, 0, -7, OIL),
};

static const shape_t shield[] = {
    TRIANGLE(-10, 1, 10, 1, 0, 13, COLOUR_SKY, .ink = 1.5f, .round = 2),
    BOX(0, -5, 12, 8, 3, COLOUR_SKY, .ink = 1.5f),
    TRIANGLE(-10, 1, 10, 1, 0, 13, COLOUR_SKY, .round = 2),
    BOX(0, 0, 2.2f, 11, 0, COLOUR_WHITE),
    BOX(0, -3, 9, 2.2f, 0, COLOUR_WHITE),
};

static const shape_t bread[] = {
    BOX(0, 1, 16, 9, 8, CRUST, .ink = 1.5f, .bevel = 2.5f),
    LINE(-9, 1, -6, -4, 1.4f, COLOUR_CREAM),
    LINE(-2, 1, 1, -4, 1.4f, COLOUR_CREAM),
    LINE(5, 1, 8, -4, 1.4f, COLOUR_CREAM),
};

static const shape_t storm[] = {
    TRIANGLE(-4, 2, 5, 2, -3, 17, COLOUR_YELLOW, .ink = 1.2f),
    DISC(-9, -2, 7, CLOUD, .ink = 1.4f),
    DISC(9, -2, 7, CLOUD, .ink = 1.4f),
    DISC(0, -7, 8.5f, CLOUD, .ink = 1.4f),
    BOX(0, -1, 14, 5.5f, 5, CLOUD),
    OVAL(-2, -10, 4.5f, 2.5f, COLOUR_MIST),
};

static const shape_t parcel[] = {
    SHADOW(3, 13, 14, 5),
    OVAL(-5, -14, 5, 3, COLOUR_RED, .ink = 1.2f, .angle = 0.4f),
    OVAL(5, -14, 5, 3, COLOUR_RED, .ink = 1.2f, .angle = -0.4f),
    BOX(0, 0, 12, 11, 2.5f, COLOUR_YELLOW, .ink = 1.6f, .bevel = 2),
    BOX(0, 0, 2.4f, 11, 0, COLOUR_RED),
    BOX(0, -1, 12, 2.2f, 0, COLOUR_RED),
};

// The pale rim shows it on the darkest road.
static const shape_t slick[] = {
    OVAL(0, 0, 28, 23, SHEEN),
    DISC(17, 13, 13, SHEEN),
    DISC(-19, -11, 12, SHEEN),
    OVAL(0, 0, 23, 18, OIL),
    DISC(17, 13, 8, OIL),
    DISC(-19, -11, 7, OIL),
    LINE(-10, -5, 1, -9, 1.7f, COLOUR_VIOLET),
    LINE(-7, 0, 5, -4, 1.4f, COLOUR_TEAL),
    DISC(10, -6, 1.8f, COLOUR_WHITE),
};

// Upright, facing right.
static const shape_t sheep[] = {
    LINE(-8, 6, -8, 15, 1.8f, COLOUR_INK),
    LINE(7, 6, 7, 15, 1.8f, COLOUR_INK),
    DISC(-10, -1, 8, COLOUR_WHITE, .ink = 1.5f),
    DISC(-2, -6, 8, COLOUR_WHITE, .ink = 1.5f),
    DISC(6, -3, 8, COLOUR_WHITE, .ink = 1.5f),
    DISC(-3, 3, 8, COLOUR_WHITE, .ink = 1.5f),
    DISC(5, 3, 7, COLOUR_WHITE, .ink = 1.5f),
    OVAL(-2, -1, 14, 8.5f, COLOUR_WHITE),
    OVAL(-2, 6, 10, 3, 0xffd8dcf0U),
    OVAL(15, -3, 6.5f, 5.5f, COLOUR_NIGHT, .ink = 1.2f),
    DISC(13, -8, 3.4f, COLOUR_WHITE, .ink = 0.8f),
    DISC(17, -4, 1.5f, COLOUR_WHITE),
};

// One turn of a dust devil, which is a stack of them.
static const shape_t whirl[] = {
    OVAL(0, 0, 24, 10, SAND, .ink = 1.5f, .bevel = 3),
    OVAL(0, -2, 17, 5, 0xffa87040U),
    LINE(-16, 5, -4, 7, 1.2f, COLOUR_CREAM),
};

static const shape_t car[] = {
    OVAL(32, 0, 14, 11, COLOUR_ALPHA(COLOUR_YELLOW, 70), .blur = 8),
    BOX(10, 10, 4, 2.2f, 1.5f, COLOUR_INK, .mirror = true),
    BOX(-10, 10, 4, 2.2f, 1.5f, COLOUR_INK, .mirror = true),
    BOX(0, 0, 19, 10, 6, COLOUR_WHITE, .ink = 1.6f, .bevel = 1.5f),
    BOX(-1, 0, 11, 7.8f, 4, 0xff27365eU),
    BOX(-2, 0, 6, 7.2f, 2, COLOUR_CREAM),
    BOX(-2, 0, 2, 4.5f, 1, COLOUR_ORANGE, .ink = 0.7f),
    DISC(17, 6, 2, COLOUR_YELLOW, .mirror = true),
    BOX(-18, 6, 1.6f, 2.6f, 1, COLOUR_RED, .mirror = true),
};

static const shape_t crater[] = {
    OVAL(0, 0, 27, 24, 0xffdcdcecU, .ink = 1.6f, .bevel = 3),
    OVAL(0, 0, 19, 16, 0xff34345cU, .ink = 1),
    OVAL(3, 5, 15, 11, 0xff7878a0U, .blur = 3),
};

// Upright, with its face left for a picture, centred on the pivot.
static const shape_t sign[] = {
    SHADOW(4, 38, 12, 4),
    LINE(0, 14, 0, 37, 1.8f, COLOUR_MIST, .ink = 1.2f),
    TRIANGLE(-27, 16, 27, 16, 0, -29, COLOUR_RED, .ink = 1.6f, .round = 3),
    TRIANGLE(-21, 13, 21, 13, 0, -22, COLOUR_YELLOW),
};

static const shape_t trophy[] = {
    OVAL(-15, -12, 8, 8, COLOUR_YELLOW, .hollow = 3, .ink = 1.2f),
    OVAL(15, -12, 8, 8, COLOUR_YELLOW, .hollow = 3, .ink = 1.2f),
    BOX(0, 8, 3, 9, 1, COLOUR_ORANGE, .ink = 1.3f),
    BOX(0, 18, 12, 4, 2, COLOUR_BROWN, .ink = 1.3f, .bevel = 1.5f),
    BOX(0, -11, 13, 14, 11, COLOUR_YELLOW, .ink = 1.4f, .bevel = 3),
    BOX(0, -22, 15, 3.5f, 2, COLOUR_YELLOW, .ink = 1.3f, .bevel = 1.5f),
    LINE(-7, -15, -6, -6, 1.5f, COLOUR_WHITE),
};

void race_art_bake_items(race_art_t *art, arena_t *arena) {
    art->items[ITEM_BOOST] = SPRITE_BAKE(arena, boost, 2);
    art->items[ITEM_MISSILE] = SPRITE_BAKE(arena, missile, 2);
    art->items[ITEM_OIL] = SPRITE_BAKE(arena, oil, 2);
    art->items[ITEM_SHIELD] = SPRITE_BAKE(arena, shield, 2);
    art->items[ITEM_BREAD] = SPRITE_BAKE(arena, bread, 2);
    art->items[ITEM_STORM] = SPRITE_BAKE(arena, storm, 2);
    art->hazards[HAZARD_SHEEP] = SPRITE_BAKE(arena, sheep, 1.25f);
    art->hazards[HAZARD_DEVIL] = SPRITE_BAKE(arena, whirl, 1.25f);
    art->hazards[HAZARD_CAR] = SPRITE_BAKE(arena, car, 1.25f);
    art->hazards[HAZARD_CRATER] = SPRITE_BAKE(arena, crater, 1);
    art->parcel = SPRITE_BAKE(arena, parcel, 1.25f);
    art->slick = SPRITE_BAKE(arena, slick, 1);
    art->sign = SPRITE_BAKE(arena, sign, 1);
    art->trophy = SPRITE_BAKE(arena, trophy, 2);
}
