// Sprites, baked from shapes. A frog's pivot is between its feet.
#include "games/hop/draw/draw.h"
#include "math/angle.h"

#include <string.h>

// Stand-ins in the table of legs, for each frog's own colours.
#define SKIN 1U
#define DARK_SKIN 2U
#define BELLY 0xfffff4d0U
#define WOOD 0xfff0c88cU
#define HUSK 0xff7a4a2cU

enum { LEG_SHAPES = 4 };

static const shape_t legs[POSES][LEG_SHAPES] = {
    [POSE_SITTING] = {OVAL(-5, -1.6f, 7, 2.2f, DARK_SKIN, .ink = 1.1f),
                      OVAL(-7, -6, 6.5f, 5, SKIN, .angle = -0.5f, .ink = 1.1f, .bevel = 1.2f),
                      LINE(5, -7, 7, -2, 1.5f, SKIN, .ink = 1.1f),
                      OVAL(8.5f, -1.4f, 3.4f, 1.6f, DARK_SKIN, .ink = 1.1f)},
    [POSE_LEAPING] = {OVAL(-13, 8, 4.6f, 2, DARK_SKIN, .angle = -1.1f, .ink = 1.1f),
                      LINE(-6, -5, -11, 4, 2.6f, SKIN, .ink = 1.1f),
                      LINE(5, -7, 11, -5, 1.5f, SKIN, .ink = 1.1f),
                      DISC(12, -5, 2, DARK_SKIN, .ink = 1.1f)},
    [POSE_FALLING] = {OVAL(-6, 2, 6, 2.1f, DARK_SKIN, .angle = 0.2f, .ink = 1.1f),
                      OVAL(-7, -4, 4.4f, 6, SKIN, .angle = 0.3f, .ink = 1.1f, .bevel = 1.2f),
                      LINE(5, -7, 10, 0, 1.5f, SKIN, .ink = 1.1f),
                      OVAL(11, 1, 3.2f, 1.7f, DARK_SKIN, .angle = 0.4f, .ink = 1.1f)},
    [POSE_HURT] = {OVAL(-16, 2, 4.6f, 2, DARK_SKIN, .angle = 1, .ink = 1.1f),
                   LINE(-6, -6, -14, 0, 2.6f, SKIN, .ink = 1.1f),
                   LINE(5, -7, 13, -1, 1.5f, SKIN, .ink = 1.1f),
                   DISC(14, 0, 2, DARK_SKIN, .ink = 1.1f)},
};

static sprite_t bake_frog(arena_t *arena, int seat, hop_pose_t pose) {
    static const float cape_ends[POSES] = {-8, -3, -24, -20};
    colour_t skin = hop_effect_frog_colour(seat), cape = colour_darken(skin, 0.35f);
    float pupil = pose == POSE_HURT ? 0.7f : 1.8f, gaze = pose == POSE_FALLING ? 1.1f : 0;
    const shape_t body[] = {
        TRIANGLE(-2, -18, -18, cape_ends[pose] - 5, -15, cape_ends[pose] + 4, cape, .round = 1.4f,
                 .ink = 1.1f, .bevel = 1),
        OVAL(-1, -8.5f, 10, 8, SKIN, .ink = 1.2f, .bevel = 1.4f),
        OVAL(3.5f, -6, 5.5f, 4.4f, BELLY),
        OVAL(1, -12.4f, 9.6f, 3.8f, COLOUR_WHITE, .angle = 0.16f, .ink = 1),
        DISC(8, -23, 4.2f, SKIN, .ink = 1.2f),
        DISC(-0.5f, -23.4f, 4.6f, SKIN, .ink = 1.2f),
        OVAL(3.5f, -17.5f, 10, 6, SKIN, .ink = 1.2f, .bevel = 1.2f),
        DISC(8.3f, -23, 3.2f, COLOUR_WHITE),
        DISC(-0.2f, -23.2f, 3.7f, COLOUR_WHITE),
        DISC(9.3f, -23 + gaze, pupil, COLOUR_INK),
        DISC(1, -23.2f + gaze, pupil, COLOUR_INK),
        DISC(-2, -16.6f, 1.7f, COLOUR_ALPHA(COLOUR_PINK, 190)),
        LINE(2, -16.8f, 6, -15.2f, 0.5f, COLOUR_INK),
        LINE(6, -15.2f, 11.5f, -16.4f, pose == POSE_HURT ? 1.6f : 0.5f, COLOUR_INK),
    };
    shape_t shapes[COUNT_OF(body) + LEG_SHAPES];
    enum { BELOW_LEGS = 3 };
    memcpy(shapes, body, BELOW_LEGS * sizeof *body);
    memcpy(shapes + BELOW_LEGS, legs[pose], sizeof legs[pose]);
    memcpy(shapes + BELOW_LEGS + LEG_SHAPES, body + BELOW_LEGS,
           sizeof body - BELOW_LEGS * sizeof *body);
    for (shape_t *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        shape->colour = shape->colour == SKIN        ? skin
                        : shape->colour == DARK_SKIN ? colour_darken(skin, 0.22f)
                                                     : shape->colour;
    }
    return SPRITE_BAKE(arena, shapes, HOP_DENSITY);
}

// Laid over any pose.
static sprite_t bake_cheek(arena_t *arena, int seat) {
    const shape_t shapes[] = {
        OVAL(8, -12.5f, 9, 7.6f, colour_lighten(hop_effect_frog_colour(seat), 0.45f), .ink = 1.2f,
             .bevel = 1.6f),
        OVAL(6, -16, 3, 1.4f, COLOUR_WHITE, .angle = -0.3f),
        LINE(14, -14.4f, 16, -14.4f, 0.7f, COLOUR_INK),
    };
    return SPRITE_BAKE(arena, shapes, HOP_DENSITY);
}

// Each runs from radius `foot` to `tip`, and its foot spreads `spread` radians either way.
static void ring_of_spikes(shape_t *spikes, int count, float spread, float foot, float tip,
                           float ink) {
    for (int i = 0; i < count; i++) {
        float angle = ANGLE_TURN * (float)i / (float)count;
        spikes[i] = (shape_t){SHAPE_TRIANGLE,
                              COLOUR_CREAM,
                              angle_polar(angle - spread, foot),
                              angle_polar(angle + spread, foot),
                              angle_polar(angle, tip),
                              .ink = ink};
    }
}

static sprite_t bake_ball(arena_t *arena, int bounces, const shape_t *face, int count) {
    enum { BODY_SHAPES = 3, MOST_SHAPES = 16 };
    colour_t colour = hop_effect_ball_colour(&(hop_ball_t){.bounces = bounces});
    shape_t shapes[MOST_SHAPES] = {
        DISC(0, 0, 19, colour_darken(colour, 0.25f), .ink = 1.6f),
        DISC(-1.6f, -2, 16.6f, colour),
        OVAL(-8, -11, 5.5f, 3, COLOUR_ALPHA(COLOUR_WHITE, 200), .angle = -0.6f),
    };
    ASSERT(BODY_SHAPES + count <= MOST_SHAPES);
    memcpy(shapes + BODY_SHAPES, face, (size_t)count * sizeof *face);
    return sprite_bake(arena, shapes, BODY_SHAPES + count, HOP_DENSITY);
}

static void bake_balls(hop_art_t *art, arena_t *arena) {
    static const shape_t scowl[] = {
        OVAL(-3, -1, 4.2f, 5, COLOUR_WHITE, .ink = 1),
        OVAL(8, -1, 4.2f, 5, COLOUR_WHITE, .ink = 1),
        DISC(-1.4f, 0, 2.1f, COLOUR_INK),
        DISC(9.2f, 0, 2.1f, COLOUR_INK),
        LINE(-8, -7.5f, 1, -4, 1.3f, COLOUR_INK),
        LINE(13, -7.5f, 4, -4, 1.3f, COLOUR_INK),
        BOX(2.5f, 9.5f, 6, 2, 1.6f, COLOUR_WHITE, .ink = 1),
        LINE(0.5f, 8, 0.5f, 11, 0.4f, COLOUR_INK),
        LINE(4.5f, 8, 4.5f, 11, 0.4f, COLOUR_INK),
    };
    static const shape_t smile[] = {
        TRIANGLE(-2.6f, 6.4f, 7.6f, 6.4f, 2.5f, 9.6f, COLOUR_INK, .round = 1.8f),
        OVAL(2.5f, 9, 2.8f, 1.6f, COLOUR_RED),
        OVAL(-3, -3, 3.8f, 4.8f, COLOUR_WHITE, .ink = 1),
        OVAL(8, -3, 3.8f, 4.8f, COLOUR_WHITE, .ink = 1),
        DISC(-2, -3.6f, 2.3f, COLOUR_INK),
        DISC(9, -3.6f, 2.3f, COLOUR_INK),
    };
    static const shape_t helmet[] = {
        OVAL(0, -9, 17.5f, 14, COLOUR_YELLOW, .ink = 1.5f, .bevel = 2),
        BOX(0, 2, 24, 11, 0, COLOUR_INK, .erase = true),
        BOX(0, -17, 3, 7, 1.5f, COLOUR_CREAM, .ink = 1),
        BOX(1, -9.5f, 21, 1.8f, 1.8f, COLOUR_YELLOW, .ink = 1.4f),
    };
    enum { SPIKES = 12 };
    shape_t spikes[SPIKES];
    ring_of_spikes(spikes, SPIKES, 0.26f, 16, 29, 1.3f);
    for (int i = 0; i < HOP_BALL_COLOURS; i++) {
        art->balls[i] = bake_ball(arena, i, scowl, COUNT_OF(scowl));
        art->soft_balls[i] = bake_ball(arena, i, smile, COUNT_OF(smile));
    }
    art->helmet = SPRITE_BAKE(arena, helmet, HOP_DENSITY);
    art->spikes = SPRITE_BAKE(arena, spikes, HOP_DENSITY);
}

static void bake_fruit(hop_art_t *art, arena_t *arena) {
    for (int kind = FRUIT_RED; kind <= FRUIT_GREEN; kind++) {
        colour_t skin = kind == FRUIT_RED ? COLOUR_RED : COLOUR_LIME;
        // A green apple hangs from a leaf as big as a parachute.
        float leaf = kind == FRUIT_RED ? 3.4f : 9;
        const shape_t apple[] = {
            LINE(0, -5, 0.6f, -7 - leaf * 0.6f, 0.7f, HUSK, .ink = 0.7f),
            OVAL(kind == FRUIT_RED ? 4 : 0.6f, -7 - leaf * 0.7f, leaf, leaf * 0.36f, COLOUR_GREEN,
                 .angle = -0.2f, .ink = 0.9f, .bevel = 0.7f),
            OVAL(-2.2f, 0, 5, 6.4f, skin, .angle = -0.15f, .ink = 1.2f),
            OVAL(2.2f, 0, 5, 6.4f, skin, .angle = 0.15f, .ink = 1.2f),
            OVAL(-2.2f, 0, 5, 6.4f, skin, .angle = -0.15f),
            OVAL(-3.4f, -2.4f, 1.3f, 2.2f, COLOUR_ALPHA(COLOUR_WHITE, 220), .angle = 0.4f),
        };
        art->fruit[kind] = SPRITE_BAKE(arena, apple, HOP_DENSITY);
    }
    enum { THORNS = 9 };
    shape_t conker[THORNS + 2] = {[THORNS] = DISC(0, 0, 6.4f, HUSK, .ink = 1.1f, .bevel = 1.4f),
                                  OVAL(0, 0, 4, 1.6f, COLOUR_ORANGE, .ink = 0.6f)};
    ring_of_spikes(conker, THORNS, 0.4f, 5, 11, 1);
    art->fruit[FRUIT_CONKER] = SPRITE_BAKE(arena, conker, HOP_DENSITY);
}

static void bake_insects(hop_art_t *art, arena_t *arena) {
    static const shape_t fly[] = {
        OVAL(-0.5f, 0, 3.4f, 2.6f, COLOUR_SLATE, .ink = 0.9f),
        DISC(2.6f, -0.6f, 1.7f, COLOUR_WHITE, .ink = 0.7f),
        DISC(3.1f, -0.6f, 0.8f, COLOUR_INK),
    };
    static const shape_t wasp[] = {
        TRIANGLE(-11, -2, -11, 2, -18, 2, COLOUR_CREAM, .ink = 1),
        OVAL(-4, 0, 8.5f, 6, COLOUR_YELLOW, .ink = 1.2f, .bevel = 1),
        BOX(-7.5f, 0, 1.2f, 5, 1, COLOUR_INK),
        BOX(-2.8f, 0, 1.2f, 6, 1, COLOUR_INK),
        DISC(5.5f, -1, 5, COLOUR_ORANGE, .ink = 1.2f, .bevel = 1),
        DISC(7, -1.4f, 2.4f, COLOUR_WHITE),
        DISC(7.8f, -1, 1.1f, COLOUR_INK),
        LINE(4, -5, 9.6f, -2.6f, 0.7f, COLOUR_INK),
    };
    static const shape_t wing[] = {
        OVAL(0, -7, 3.4f, 6.5f, COLOUR_ALPHA(COLOUR_WHITE, 225), .ink = 0.9f)};
    art->fly = SPRITE_BAKE(arena, fly, HOP_DENSITY);
    art->wasp = SPRITE_BAKE(arena, wasp, HOP_DENSITY);
    art->wing = SPRITE_BAKE(arena, wing, HOP_DENSITY);
}

static void bake_furniture(hop_art_t *art, arena_t *arena) {
    static const shape_t log_end[] = {
        OVAL(0, 0, 4.8f, 6.4f, WOOD, .ink = 1.2f),
        OVAL(0, 0, 2.8f, 3.9f, COLOUR_BROWN, .hollow = 0.7f),
        DISC(0, 0, 0.8f, COLOUR_BROWN),
    };
    static const shape_t sprig[] = {
        LINE(0, 0, 3, 6, 1.1f, HUSK, .ink = 1),
        OVAL(7, 9, 5, 2.5f, COLOUR_GREEN, .angle = 0.5f, .ink = 1, .bevel = 0.8f),
    };
    static const shape_t toadstool[] = {
        OVAL(0, -7, 17, 11, COLOUR_RED, .ink = 1.3f, .bevel = 1.6f),
        BOX(0, 1, 20, 8, 0, COLOUR_INK, .erase = true),
        DISC(-9, -11, 2.4f, COLOUR_WHITE),
        DISC(0, -14, 2.6f, COLOUR_WHITE),
        DISC(9, -10.5f, 2.2f, COLOUR_WHITE),
        BOX(0, -2.5f, 4.6f, 3.5f, 1.5f, COLOUR_CREAM, .ink = 1.2f),
        BOX(0, -6.6f, 16.6f, 1.1f, 1.1f, WOOD, .ink = 1.1f),
    };
    art->log_end = SPRITE_BAKE(arena, log_end, HOP_DENSITY);
    art->sprig = SPRITE_BAKE(arena, sprig, HOP_DENSITY);
    art->toadstool = SPRITE_BAKE(arena, toadstool, HOP_DENSITY);
}

const void *hop_art_load(arena_t *arena) {
    hop_art_t *art = ARENA_NEW(arena, hop_art_t, 1);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (hop_pose_t pose = 0; pose < POSES; pose++) {
            art->frogs[seat][pose] = bake_frog(arena, seat, pose);
        }
        art->cheeks[seat] = bake_cheek(arena, seat);
    }
    bake_balls(art, arena);
    bake_fruit(art, arena);
    bake_insects(art, arena);
    bake_furniture(art, arena);
    hop_art_bake_gifts(art, arena);
    hop_art_bake_king(art, arena);
    return art;
}
