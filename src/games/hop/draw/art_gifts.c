// The sprites of power-ups, and of what frogs spit.
#include "games/hop/draw/draw.h"
#include "math/angle.h"

enum { STAR_POINTS = 5 };

// All the outline first, so that none shows between the points.
static sprite_t bake_star(arena_t *arena) {
    shape_t shapes[2 * STAR_POINTS + 2] = {[2 * STAR_POINTS] = DISC(0, 0, 4.2f, COLOUR_YELLOW),
                                           DISC(0, 0, 2.6f, COLOUR_WHITE, .blur = 1.5f)};
    for (int i = 0; i < 2 * STAR_POINTS; i++) {
        float angle = ANGLE_TURN * (float)i / STAR_POINTS - ANGLE_PI / 2;
        shapes[i] = (shape_t){SHAPE_TRIANGLE,
                              COLOUR_YELLOW,
                              angle_polar(angle - 1, 3.8f),
                              angle_polar(angle + 1, 3.8f),
                              angle_polar(angle, 9),
                              .round = 0.7f,
                              .ink = i < STAR_POINTS ? 1.1f : 0};
    }
    return SPRITE_BAKE(arena, shapes, HOP_DENSITY);
}

static sprite_t bake_snowflake(arena_t *arena) {
    enum { ARMS = 6, STROKES = 3 * ARMS };
    shape_t shapes[2 * STROKES];
    for (int i = 0; i < 2 * STROKES; i++) {
        int arm = i / 3 % ARMS;
        float angle = ANGLE_TURN * (float)arm / ARMS + ANGLE_PI / 2, fork = (float)(i % 3 - 1);
        vec2_t from = angle_polar(angle, i % 3 == 1 ? 0 : 5);
        vec2_t to = vec2_add(from, angle_polar(angle + 0.9f * fork, i % 3 == 1 ? 9 : 2.6f));
        shapes[i] =
            (shape_t){SHAPE_LINE, 0xffb8ecffU, from, to, .round = 0.9f, .ink = i < STROKES ? 1 : 0};
    }
    return SPRITE_BAKE(arena, shapes, HOP_DENSITY);
}

void hop_art_bake_gifts(hop_art_t *art, arena_t *arena) {
    static const shape_t feather[] = {
        LINE(-7.5f, 8, -3, 3, 0.6f, COLOUR_CREAM, .ink = 0.9f),
        OVAL(1, -1, 9.4f, 4, COLOUR_WHITE, .angle = -0.85f, .ink = 1.1f),
        DISC(7, -7.5f, 6, COLOUR_SKY, .inside = true),
        OVAL(1, -1, 10.5f, 5.1f, COLOUR_INK, .angle = -0.85f, .hollow = 1.1f),
        LINE(-5, 5.4f, 4.5f, -5, 0.45f, COLOUR_SLATE),
        LINE(-1, 1, 3.4f, 1.8f, 0.35f, COLOUR_SLATE),
        LINE(1, -1.2f, 0, -5.4f, 0.35f, COLOUR_SLATE),
    };
    static const shape_t pepper[] = {
        LINE(4, -6, 6.5f, -9.5f, 0.9f, COLOUR_GREEN, .ink = 1),
        TRIANGLE(-2.4f, 1, 2, 4.6f, -8, 7.6f, COLOUR_RED, .round = 0.8f, .ink = 1.1f),
        OVAL(1.6f, -0.4f, 6.8f, 4, COLOUR_RED, .angle = -1.05f, .ink = 1.1f),
        TRIANGLE(-2.4f, 1, 2, 4.6f, -8, 7.6f, COLOUR_RED, .round = 0.8f),
        OVAL(4, -5.4f, 3.6f, 1.6f, COLOUR_GREEN, .angle = 0.45f, .ink = 0.9f),
        LINE(0.6f, -2.4f, -1, 1.4f, 0.6f, COLOUR_ALPHA(COLOUR_WHITE, 220)),
    };
    static const shape_t heart[] = {
        DISC(-3.6f, -2.6f, 4.4f, COLOUR_PINK, .ink = 1.1f),
        DISC(3.6f, -2.6f, 4.4f, COLOUR_PINK, .ink = 1.1f),
        TRIANGLE(-6.2f, 0, 6.2f, 0, 0, 7.4f, COLOUR_PINK, .round = 0.8f, .ink = 1.1f),
        DISC(-3.6f, -2.6f, 4.4f, COLOUR_PINK),
        DISC(3.6f, -2.6f, 4.4f, COLOUR_PINK),
        OVAL(-4.4f, -4, 1.8f, 1.1f, COLOUR_WHITE, .angle = -0.6f),
    };
    static const shape_t medal[] = {
        DISC(0, 0, 13.5f, COLOUR_YELLOW, .ink = 1.2f, .bevel = 1),
        DISC(0, 0, 11.4f, 0xff5c60a8U),
    };
    static const shape_t fire[] = {
        TRIANGLE(0, -6, 0, 6, -15, 0, COLOUR_RED, .round = 0.8f),
        DISC(0, 0, 7, COLOUR_RED),
        OVAL(-1, 0, 7, 5, COLOUR_ORANGE),
        DISC(1.2f, 0, 3.4f, COLOUR_CREAM),
    };
    static const shape_t ice[] = {
        BOX(0, 0, 22, 22, 6, COLOUR_ALPHA(0xc8f0ffU, 130)),
        BOX(0, 0, 22, 22, 6, COLOUR_WHITE, .hollow = 2),
        LINE(-15, -6, -6, -15, 1.4f, COLOUR_WHITE),
    };
    art->fruit[FRUIT_FEATHER] = SPRITE_BAKE(arena, feather, HOP_DENSITY);
    art->fruit[FRUIT_PEPPER] = SPRITE_BAKE(arena, pepper, HOP_DENSITY);
    art->fruit[FRUIT_STAR] = bake_star(arena);
    art->fruit[FRUIT_SNOWFLAKE] = bake_snowflake(arena);
    art->fruit[FRUIT_HEART] = SPRITE_BAKE(arena, heart, HOP_DENSITY);
    art->medal = SPRITE_BAKE(arena, medal, HOP_DENSITY);
    art->fire = SPRITE_BAKE(arena, fire, HOP_DENSITY);
    art->ice = SPRITE_BAKE(arena, ice, HOP_DENSITY);
}
