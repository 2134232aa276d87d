#include "games/race/draw/art.h"

#include "gfx/badge.h"

// Stand-ins in the tables below for the livery's own colours.
#define PAINT 0x00000001U
#define PAINT_DARK 0x00000002U
#define PAINT_LIGHT 0x00000003U

#define GLASS 0xff27365eU
#define LAMP 0xfffff2a0U
#define FEATHER 0xffaab2d4U
#define FEATHER_DARK 0xff585e8cU
#define FEATHER_NECK 0xff3fa898U

#define TYRES(x, y) BOX(x, y, 5, 2.5f, 1.5f, COLOUR_INK, .mirror = true)
#define LAMPS(front, back, y)                                                                      \
    OVAL(front, y, 2, 2.6f, LAMP, .mirror = true, .inside = true),                                 \
        BOX(back, y, 1.2f, 2.4f, 0.6f, 0xffff4a3cU, .mirror = true, .inside = true)
#define SIDE_WINDOW(x, y) BOX(x, y, 3.4f, 1.2f, 0.6f, GLASS, .mirror = true)
#define HEAD(x, y, colour) DISC(x, y, 2.5f, colour, .ink = 0.7f)

enum { MAX_BUS_SHAPES = 32 };

// Unused entries are left zero, which no shape's colour is.
static const shape_t bus_shapes[FLEET_MODELS][MAX_BUS_SHAPES] = {
    [FLEET_CITY] = {TYRES(18, 12.5f), TYRES(-17, 12.5f),
                    LINE(25, 12, 27, 16, 1.1f, COLOUR_INK, .mirror = true),
                    BOX(0, 0, 29, 12.5f, 4, PAINT, .ink = 1.6f, .bevel = 1.5f), LAMPS(29, -28, 8),
                    BOX(23, 0, 3.2f, 10, 2, GLASS), LINE(24, -7, 24, -2, 0.8f, COLOUR_SKY),
                    SIDE_WINDOW(14, 10), SIDE_WINDOW(5, 10), SIDE_WINDOW(-4, 10),
                    SIDE_WINDOW(-13, 10), SIDE_WINDOW(-22, 10),
                    BOX(-3, 0, 23, 7.8f, 3, PAINT_LIGHT, .bevel = 1),
                    BOX(-3, 0, 23, 3.4f, 0, COLOUR_CREAM),
                    BOX(9, 0, 4, 4.4f, 1, COLOUR_WHITE, .ink = 0.8f),
                    BOX(-14, 0, 4, 4.4f, 1, COLOUR_WHITE, .ink = 0.8f)},
    [FLEET_COACH] = {TYRES(17, 12), TYRES(-12, 12), TYRES(-22, 12),
                     LINE(22, 11, 29, 15.5f, 1.1f, COLOUR_INK, .mirror = true),
                     BOX(0, 0, 30, 12.5f, 9, PAINT, .ink = 1.6f, .bevel = 1.5f), LAMPS(28, -28, 7),
                     OVAL(19, 0, 8, 10, GLASS), LINE(23, -5, 24, -1, 0.8f, COLOUR_SKY),
                     LINE(14, 10, -21, 10, 1.1f, GLASS, .mirror = true),
                     BOX(-4, 0, 22, 8, 5, PAINT, .bevel = 1),
                     LINE(14, 0, 6, 6.5f, 1.7f, COLOUR_WHITE, .mirror = true),
                     LINE(6, 0, -2, 6.5f, 1.7f, COLOUR_WHITE, .mirror = true),
                     BOX(-15, 0, 8, 5, 3, COLOUR_MIST, .ink = 0.8f, .bevel = 1),
                     DISC(-11.5f, 0, 2.4f, COLOUR_SLATE), DISC(-18.5f, 0, 2.4f, COLOUR_SLATE)},
    [FLEET_SCHOOL] = {TYRES(19, 11), TYRES(-15, 13),
                      BOX(18, 0, 9.5f, 9, 5, PAINT, .ink = 1.6f, .bevel = 1.5f),
                      LINE(17, 0, 26, 0, 0.7f, PAINT_DARK),
                      BOX(-6, 0, 20, 12.5f, 5, PAINT, .ink = 1.6f, .bevel = 1.5f),
                      LAMPS(26, -25, 6.5f), BOX(10, 0, 2.6f, 10, 2, GLASS),
                      LINE(10.5f, -7, 10.5f, -2, 0.8f, COLOUR_SKY), SIDE_WINDOW(1, 10),
                      SIDE_WINDOW(-8, 10), SIDE_WINDOW(-17, 10),
                      BOX(-8, 0, 15.5f, 7.8f, 3, PAINT_LIGHT, .bevel = 1),
                      DISC(-8, 0, 6.2f, COLOUR_CREAM, .ink = 0.8f),
                      DISC(-6.5f, 2.3f, 1.1f, COLOUR_INK, .mirror = true),
                      LINE(-10, 3, -11.5f, 0, 0.7f, COLOUR_INK, .mirror = true),
                      DISC(4, 5, 1.9f, COLOUR_ORANGE, .ink = 0.6f, .mirror = true)},
    [FLEET_DECKER] = {TYRES(19, 13.5f), TYRES(-18, 13.5f),
                      BOX(0, 0, 30, 14, 5, PAINT, .ink = 1.6f, .bevel = 2), LAMPS(30, -29, 9),
                      BOX(25, 0, 2, 10.5f, 1.5f, GLASS),
                      BOX(-3, 0, 23.5f, 9.5f, 3, PAINT_DARK, .ink = 0.7f),
                      BOX(-3, 0, 24.5f, 10.6f, 3, COLOUR_CREAM, .hollow = 1.2f),
                      BOX(11, 5.2f, 1.4f, 3.4f, 1, COLOUR_CREAM, .mirror = true),
                      BOX(1, 5.2f, 1.4f, 3.4f, 1, COLOUR_CREAM, .mirror = true),
                      BOX(-9, 5.2f, 1.4f, 3.4f, 1, COLOUR_CREAM, .mirror = true),
                      BOX(-19, 5.2f, 1.4f, 3.4f, 1, COLOUR_CREAM, .mirror = true),
                      HEAD(15, -5, COLOUR_YELLOW), HEAD(15, 5, COLOUR_BROWN),
                      HEAD(5, 5, COLOUR_PINK), HEAD(5, -5, COLOUR_WHITE),
                      HEAD(-5, -5, COLOUR_ORANGE), HEAD(-15, 5, COLOUR_SKY),
                      HEAD(-15, -5, COLOUR_LIME)},
    [FLEET_ROCKET] = {TYRES(16, 11.5f), TYRES(-12, 12),
                      TRIANGLE(-10, 9, -30, 17, -26, 6, PAINT_DARK, .ink = 1.4f, .mirror = true),
                      BOX(-28, 5, 4, 3.2f, 1, COLOUR_MIST, .ink = 1.2f, .mirror = true),
                      BOX(2, 0, 29, 11.5f, 11, PAINT, .ink = 1.6f, .bevel = 1.8f),
                      BOX(30, 0, 4, 12, 0, COLOUR_CREAM, .inside = true),
                      LINE(-25, 2.6f, 12, 2.6f, 1.3f, COLOUR_CREAM, .mirror = true),
                      OVAL(17, 0, 6.5f, 8, GLASS, .ink = 0.6f),
                      LINE(19, -4.5f, 20, -1, 0.8f, COLOUR_SKY),
                      DISC(4, 7.6f, 2, COLOUR_SKY, .ink = 0.8f, .mirror = true),
                      DISC(-4, 7.6f, 2, COLOUR_SKY, .ink = 0.8f, .mirror = true),
                      DISC(-12, 7.6f, 2, COLOUR_SKY, .ink = 0.8f, .mirror = true),
                      LINE(-29, 0, -15, 0, 1.1f, PAINT_LIGHT, .ink = 0.8f)},
};

#define RAMP_CHEVRON(x) LINE(x, 0, (x)-11, 30, 3.2f, COLOUR_INK, .mirror = true, .inside = true)

static const shape_t ramp[] = {
    BOX(27, 3, 12, 47, 4, COLOUR_ALPHA(COLOUR_INK, 110), .blur = 4),
    BOX(0, 0, 28, 46, 2, COLOUR_ORANGE, .ink = 1.6f),
    BOX(22, 0, 26, 60, 0, COLOUR_YELLOW, .blur = 22, .inside = true),
    RAMP_CHEVRON(-6),
    RAMP_CHEVRON(14),
    BOX(26, 0, 2.5f, 46, 1, COLOUR_CREAM, .ink = 1),
    BOX(0, 44, 29, 3.5f, 2, COLOUR_RED, .ink = 1.4f, .bevel = 1, .mirror = true),
};

// Upright like the scenery: from above it would pass for a bus.
static const shape_t shelter[] = {
    OVAL(4, 17, 36, 7, COLOUR_ALPHA(COLOUR_INK, 70), .blur = 4),
    BOX(-8, 2, 22, 14, 1, COLOUR_ALPHA(COLOUR_SKY, 210), .ink = 1.4f),
    LINE(-22, 12, -22, 16, 1, COLOUR_INK),
    LINE(6, 12, 6, 16, 1, COLOUR_INK),
    BOX(-8, 9, 17, 2.4f, 1, COLOUR_BROWN, .ink = 1),
    BOX(-8, -14, 26, 5, 4, COLOUR_RED, .ink = 1.5f, .bevel = 2),
    LINE(28, 17, 28, -12, 1.3f, COLOUR_MIST, .ink = 1),
    DISC(28, -18, 10, COLOUR_YELLOW, .ink = 1.6f, .bevel = 1),
    BOX(28, -19, 6, 3.4f, 1, COLOUR_INK),
    DISC(25, -15, 1.6f, COLOUR_INK),
    DISC(31, -15, 1.6f, COLOUR_INK),
};

// Upright, with a parcel: whoever waits at a stop has something for the driver.
static const shape_t passenger[] = {
    LINE(-4, 8, -4, 14, 2.2f, COLOUR_NIGHT, .ink = 1.2f),
    LINE(4, 8, 4, 14, 2.2f, COLOUR_NIGHT, .ink = 1.2f),
    LINE(5, -3, 14, -17, 2, COLOUR_PINK, .ink = 1.2f),
    LINE(-5, -3, -14, -17, 2, COLOUR_PINK, .ink = 1.2f),
    BOX(0, 2, 7, 8, 4, COLOUR_PINK, .ink = 1.4f, .bevel = 1),
    DISC(0, -10, 6.5f, 0xffe0a878U, .ink = 1.4f),
    DISC(-2.4f, -10, 1, COLOUR_INK),
    DISC(2.4f, -10, 1, COLOUR_INK),
    BOX(0, -28, 15, 10, 2, COLOUR_YELLOW, .ink = 1.6f, .bevel = 1.5f),
    BOX(0, -28, 2.6f, 10, 0, COLOUR_RED),
    OVAL(-5, -41, 5, 3, COLOUR_RED, .ink = 1.2f, .angle = 0.4f),
    OVAL(5, -41, 5, 3, COLOUR_RED, .ink = 1.2f, .angle = -0.4f),
};

// The pivot is the end of its strings.
static const shape_t balloon[] = {
    LINE(0, 0, -17, -34, 0.7f, COLOUR_INK),
    LINE(0, 0, 17, -34, 0.7f, COLOUR_INK),
    LINE(0, 0, 0, -44, 0.7f, COLOUR_INK),
    OVAL(0, -58, 13, 15, COLOUR_YELLOW, .ink = 1.4f, .bevel = 3),
    OVAL(-18, -45, 13, 15, COLOUR_PINK, .ink = 1.4f, .bevel = 3),
    OVAL(18, -45, 13, 15, COLOUR_SKY, .ink = 1.4f, .bevel = 3),
};

static const shape_t flame[] = {
    TRIANGLE(-3, -6, -3, 6, -38, 0, COLOUR_ORANGE, .round = 2, .blur = 2),
    TRIANGLE(-2, -3.5f, -2, 3.5f, -24, 0, COLOUR_YELLOW, .round = 1.5f),
    OVAL(-4, 0, 6, 3, COLOUR_WHITE),
};

// Upright, facing right.
static const shape_t standing_pigeon[] = {
    OVAL(1, 8, 8, 2.4f, COLOUR_ALPHA(COLOUR_INK, 80), .blur = 1.5f),
    LINE(0, 3, 0, 7.5f, 0.8f, COLOUR_ORANGE),
    TRIANGLE(-3, -2, -3, 3, -12, -1, FEATHER_DARK, .ink = 1.2f),
    OVAL(0, 0, 7, 4.6f, 0xffdde2f4U, .ink = 1.2f),
    OVAL(-2, -0.5f, 4.6f, 2.6f, FEATHER),
    TRIANGLE(7, -7.5f, 7, -4.5f, 11.5f, -5.5f, COLOUR_ORANGE),
    DISC(5, -5.5f, 3.2f, FEATHER_NECK, .ink = 1.1f),
    DISC(6, -6.2f, 0.9f, COLOUR_WHITE),
};

colour_t race_art_stop_colour(int stop) {
    static const colour_t colours[] = {COLOUR_PINK, COLOUR_LIME, COLOUR_WHITE, COLOUR_ORANGE};
    return colours[stop % COUNT_OF(colours)];
}

colour_t race_art_livery(int livery) {
    static const colour_t computer[ART_LIVERIES - SEAT_COUNT] = {
        COLOUR_VIOLET, COLOUR_TEAL, COLOUR_BROWN, COLOUR_LIME, COLOUR_MIST};
    return livery < SEAT_COUNT ? badge_colour(livery) : computer[livery - SEAT_COUNT];
}

static sprite_t bake_bus(arena_t *arena, int model, int livery) {
    colour_t paint = race_art_livery(livery);
    const colour_t paints[] = {[PAINT] = paint,
                               [PAINT_DARK] = colour_darken(paint, 0.45f),
                               [PAINT_LIGHT] = colour_lighten(paint, 0.2f)};
    shape_t shapes[MAX_BUS_SHAPES];
    int count = 0;
    for (; count < MAX_BUS_SHAPES && bus_shapes[model][count].colour; count++) {
        shapes[count] = bus_shapes[model][count];
        if (shapes[count].colour <= PAINT_LIGHT) {
            shapes[count].colour = paints[shapes[count].colour];
        }
    }
    // Players' buses are shown large while they are chosen.
    return sprite_bake(arena, shapes, count, livery < SEAT_COUNT ? 2 : 1);
}

static sprite_t bake_pigeon(arena_t *arena, int flap) {
    static const vec2_t wing_tips[ART_FLAPS] = {{1, 13}, {-3, 10}, {-6, 6}, {3, 8}};
    vec2_t tip = wing_tips[flap];
    const shape_t shapes[] = {
        TRIANGLE(-3, 0, -11, -3, -11, 3, FEATHER_DARK, .ink = 1.2f),
        TRIANGLE(3.5f, 1, -3.5f, 1, tip.x, tip.y, FEATHER, .round = 1.2f, .ink = 1.2f,
                 .mirror = true),
        DISC(tip.x, tip.y, 3, FEATHER_DARK, .inside = true, .mirror = true),
        TRIANGLE(7, -1.4f, 7, 1.4f, 12, 0, COLOUR_ORANGE),
        OVAL(0, 0, 6.5f, 3.2f, COLOUR_WHITE, .ink = 0.7f),
        DISC(6, 0, 2.5f, FEATHER_NECK, .ink = 0.9f),
    };
    return SPRITE_BAKE(arena, shapes, 2);
}

const race_art_t *race_art_load(arena_t *arena) {
    race_art_t *art = ARENA_NEW(arena, race_art_t, 1);
    for (int model = 0; model < FLEET_MODELS; model++) {
        for (int livery = 0; livery < ART_LIVERIES; livery++) {
            art->buses[model][livery] = bake_bus(arena, model, livery);
        }
    }
    for (int flap = 0; flap < ART_FLAPS; flap++) {
        art->pigeons[flap] = bake_pigeon(arena, flap);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const shape_t marker[] = {
            TRIANGLE(0, -2, -5, -10.6f, 5, -10.6f, COLOUR_WHITE, .ink = 1),
            TRIANGLE(0, -3.8f, -3.4f, -9.6f, 3.4f, -9.6f, badge_colour(seat))};
        art->markers[seat] = SPRITE_BAKE(arena, marker, 2);
    }
    art->ramp = SPRITE_BAKE(arena, ramp, 1);
    art->shelter = SPRITE_BAKE(arena, shelter, 1);
    art->passenger = SPRITE_BAKE(arena, passenger, 1);
    art->balloon = SPRITE_BAKE(arena, balloon, 1);
    race_art_bake_items(art, arena);
    race_art_bake_faces(art, arena);
    art->standing_pigeon = SPRITE_BAKE(arena, standing_pigeon, 2);
    art->flame = SPRITE_BAKE(arena, flame, 1);
    art->scenery = scenery_load_art(arena);
    return art;
}
