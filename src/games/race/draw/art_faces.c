// The rivals' faces, each on a disc of its livery, 16 in radius.
#include "games/race/draw/art.h"

#define HEAD(livery, skin)                                                                         \
    DISC(0, 0, 16, livery, .ink = 1.4f), OVAL(0, 2, 10.5f, 11, skin, .ink = 1)
#define EYES(y) DISC(-4, y, 1.4f, COLOUR_INK), DISC(4, y, 1.4f, COLOUR_INK)
#define SMILE(y)                                                                                   \
    LINE(-3.5f, y, 0, (y) + 1.5f, 0.8f, COLOUR_INK), LINE(0, (y) + 1.5f, 3.5f, y, 0.8f, COLOUR_INK)
#define LENSES(y, colour) DISC(-4.6f, y, 4, colour, .ink = 1), DISC(4.6f, y, 4, colour, .ink = 1)

static const shape_t vi[] = {
    HEAD(COLOUR_VIOLET, 0xffb87850U),
    DISC(0, -13, 4.5f, COLOUR_WHITE, .ink = 1),
    OVAL(0, -7, 11, 4.5f, COLOUR_WHITE, .ink = 1),
    EYES(1),
    OVAL(0, 7.5f, 3.4f, 1.6f, COLOUR_RED),
    DISC(-11, 7, 2, COLOUR_YELLOW),
    DISC(11, 7, 2, COLOUR_YELLOW),
};

static const shape_t dash[] = {
    HEAD(COLOUR_TEAL, 0xfff0c098U),
    OVAL(0, -7, 12, 6.5f, COLOUR_RED, .ink = 1, .bevel = 1.5f),
    BOX(0, -9, 2, 4.5f, 0, COLOUR_WHITE),
    LENSES(0, COLOUR_SKY),
    EYES(0),
    BOX(0, 8, 5, 1.8f, 1.5f, COLOUR_WHITE, .ink = 0.7f),
};

static const shape_t bruno[] = {
    HEAD(COLOUR_BROWN, 0xffe8a880U),
    OVAL(0, 9.5f, 10, 5.5f, COLOUR_NIGHT),
    LINE(-2.5f, 9, 2.5f, 9, 0.9f, COLOUR_PINK),
    BOX(0, -8, 11, 4, 3, COLOUR_BLUE, .ink = 1),
    EYES(1),
    LINE(-7, -2.5f, -2, -1, 1, COLOUR_INK),
    LINE(7, -2.5f, 2, -1, 1, COLOUR_INK),
};

static const shape_t pip[] = {
    HEAD(COLOUR_LIME, 0xffffd4b0U),
    DISC(-11, -6, 4.5f, COLOUR_ORANGE, .ink = 1),
    DISC(11, -6, 4.5f, COLOUR_ORANGE, .ink = 1),
    OVAL(0, -7, 9.5f, 4, COLOUR_ORANGE, .ink = 1),
    EYES(1),
    OVAL(0, 7.5f, 3.4f, 2.8f, COLOUR_INK),
    DISC(-7, 5, 1.7f, COLOUR_PINK),
    DISC(7, 5, 1.7f, COLOUR_PINK),
};

static const shape_t prof[] = {
    HEAD(COLOUR_MIST, 0xff8c5838U),
    DISC(-11, -3, 4, COLOUR_WHITE, .ink = 0.8f),
    DISC(11, -3, 4, COLOUR_WHITE, .ink = 0.8f),
    TRIANGLE(-14, -9, 14, -9, 0, -16, COLOUR_NIGHT, .round = 1),
    LENSES(0, COLOUR_CREAM),
    EYES(0),
    SMILE(7.5f),
};

void race_art_bake_faces(race_art_t *art, arena_t *arena) {
    art->faces[RIVAL_VI] = SPRITE_BAKE(arena, vi, 2);
    art->faces[RIVAL_DASH] = SPRITE_BAKE(arena, dash, 2);
    art->faces[RIVAL_BRUNO] = SPRITE_BAKE(arena, bruno, 2);
    art->faces[RIVAL_PIP] = SPRITE_BAKE(arena, pip, 2);
    art->faces[RIVAL_PROF] = SPRITE_BAKE(arena, prof, 2);
}
