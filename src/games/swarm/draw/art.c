// Sprites, baked from shapes, and the colours of each wave.
#include "games/swarm/draw/draw.h"
#include "gfx/badge.h"

#define DENSITY 2.0f
#define SPACE 0xff0a0820U
#define STEEL 0xff6c719eU
#define PLUM 0xff8c2f86U

static void bake_seat(swarm_art_t *art, arena_t *arena, int seat) {
    colour_t colour = badge_colour(seat), pale = colour_lighten(colour, 0.45f);
    const shape_t ship[] = {
        BOX(-11, 0, 4, 4, 1.5f, STEEL, .ink = 1.3f),
        TRIANGLE(5, 3, -13, 13, -8, 2, colour, .round = 2, .ink = 1.5f, .bevel = 1.3f,
                 .mirror = true),
        LINE(-11, 12.5f, -3, 12.5f, 1.3f, COLOUR_CREAM, .ink = 1, .mirror = true),
        OVAL(2, 0, 15, 6.2f, COLOUR_CREAM, .ink = 1.5f, .bevel = 1.5f),
        DISC(19, 0, 7.5f, colour, .inside = true),
        BOX(-7, 0, 1.4f, 4.6f, 0.5f, colour),
        OVAL(3, 0, 4.6f, 3, COLOUR_SKY, .ink = 1, .bevel = 1),
    };
    const shape_t drone[] = {
        LINE(0, 0, 10, 0, 1.7f, COLOUR_MIST, .ink = 1.1f),
        LINE(-1, -8, -1, 8, 1.8f, colour, .ink = 1.1f),
        DISC(0, 0, 6, COLOUR_CREAM, .ink = 1.3f, .bevel = 1.2f),
        DISC(0, 0, 3, colour),
    };
    const shape_t shot[] = {
        OVAL(-4, 0, 11, 3.4f, COLOUR_ALPHA(colour, 210), .blur = 2),
        OVAL(-2, 0, 8, 2.4f, pale),
        OVAL(0, 0, 5.5f, 1.5f, COLOUR_WHITE),
    };
    const shape_t saw[] = {
        TRIANGLE(17, 0, -8.5f, 14.7f, -8.5f, -14.7f, pale, .ink = 1.2f),
        TRIANGLE(-17, 0, 8.5f, 14.7f, 8.5f, -14.7f, pale, .ink = 1.2f),
        DISC(0, 0, 10.5f, colour, .bevel = 1.6f),
        DISC(0, 0, 3.5f, COLOUR_WHITE, .ink = 1),
    };
    const shape_t orb[] = {
        DISC(0, 0, 9, COLOUR_ALPHA(colour, 220), .blur = 3),
        DISC(0, 0, 6, pale),
        DISC(0, 0, 3.6f, COLOUR_WHITE),
    };
    const shape_t mine[] = {
        LINE(-11, 0, 11, 0, 1.6f, COLOUR_CREAM, .ink = 1),
        LINE(0, -11, 0, 11, 1.6f, COLOUR_CREAM, .ink = 1),
        DISC(0, 0, 7.5f, colour, .ink = 1.3f, .bevel = 1.6f),
        DISC(0, 0, 2.6f, COLOUR_WHITE),
    };
    art->saws[seat] = SPRITE_BAKE(arena, saw, DENSITY / 2);
    art->orbs[seat] = SPRITE_BAKE(arena, orb, DENSITY / 2);
    art->mines[seat] = SPRITE_BAKE(arena, mine, DENSITY / 2);
    art->ships[seat] = SPRITE_BAKE(arena, ship, 2 * DENSITY);
    art->drones[seat] = SPRITE_BAKE(arena, drone, DENSITY);
    art->shots[seat] = SPRITE_BAKE(arena, shot, DENSITY);
}

static void bake_weapons(swarm_art_t *art, arena_t *arena) {
    static const shape_t flame[] = {
        OVAL(-10, 0, 13, 5.5f, COLOUR_ALPHA(COLOUR_RED, 170), .blur = 4),
        TRIANGLE(-2, 2.5f, -2, -2.5f, -21, 0, COLOUR_ORANGE, .round = 1.6f),
        TRIANGLE(-1, 1.6f, -1, -1.6f, -13, 0, COLOUR_YELLOW, .round = 1.2f),
        OVAL(-2, 0, 4, 1.8f, COLOUR_WHITE),
    };
    static const shape_t missile[] = {
        TRIANGLE(-1, 0, -7, 4.5f, -7, -4.5f, COLOUR_ORANGE, .ink = 1),
        OVAL(0, 0, 7.5f, 2.6f, COLOUR_CREAM, .ink = 1),
        DISC(8, 0, 4, COLOUR_RED, .inside = true),
    };
    static const shape_t bomb[] = {
        LINE(0, 0, 3.5f, -4, 0.8f, COLOUR_CREAM, .ink = 0.8f),
        DISC(0, 0.5f, 3.4f, COLOUR_SKY, .ink = 1, .bevel = 1),
    };
    art->flame = SPRITE_BAKE(arena, flame, DENSITY);
    art->missile = SPRITE_BAKE(arena, missile, DENSITY);
    art->bomb = SPRITE_BAKE(arena, bomb, DENSITY);
}

static void bake_enemies(swarm_art_t *art, arena_t *arena) {
    static const shape_t dart[] = {
        TRIANGLE(5, 0, -4, 3.4f, -2, 0, COLOUR_WHITE, .round = 0.5f, .mirror = true),
    };
    static const shape_t hunter[] = {
        LINE(-3, 9, -14, 18, 1.8f, PLUM, .ink = 1.3f, .mirror = true),
        LINE(3, 9, 1, 19, 1.8f, PLUM, .ink = 1.3f, .mirror = true),
        TRIANGLE(10, 10, 25, 4, 12, 4, COLOUR_CREAM, .round = 1, .ink = 1.3f, .mirror = true),
        OVAL(-3, 0, 17, 13.5f, COLOUR_PINK, .ink = 1.6f, .bevel = 2.5f),
        LINE(-18, 0, 0, 0, 0.8f, PLUM),
        DISC(-9, 6, 2.6f, PLUM, .mirror = true),
        OVAL(8, 0, 8, 10, PLUM, .ink = 1.3f, .bevel = 1.5f),
        OVAL(10, 4.4f, 3.2f, 2.6f, COLOUR_YELLOW, .ink = 0.7f, .mirror = true),
        DISC(11.2f, 4, 1.2f, COLOUR_INK, .mirror = true),
    };
    static const shape_t base[] = {
        BOX(0, 0, 17, 17, 5, PLUM, .ink = 1.6f, .bevel = 2.2f),
        DISC(11.5f, 11.5f, 2, COLOUR_YELLOW, .ink = 0.7f, .mirror = true),
        DISC(-11.5f, 11.5f, 2, COLOUR_YELLOW, .ink = 0.7f, .mirror = true),
        DISC(0, 0, 13, COLOUR_NIGHT),
    };
    static const shape_t gun[] = {
        BOX(13, 0, 11, 3.4f, 1, COLOUR_MIST, .ink = 1.4f, .bevel = 1),
        BOX(23, 0, 2.4f, 4.8f, 1, COLOUR_PINK, .ink = 1.2f),
        DISC(0, 0, 10, COLOUR_PINK, .ink = 1.5f, .bevel = 2),
        DISC(1, 0, 4.2f, COLOUR_CREAM, .ink = 1),
        DISC(2.2f, 0, 2, COLOUR_INK),
    };
    // Spiky and pink like its makers, so that nobody takes it for a player's shot.
    static const shape_t bolt[] = {
        DISC(0, 0, 10, COLOUR_ALPHA(COLOUR_INK, 200), .blur = 5),
        TRIANGLE(9, 0, -4.5f, 7.8f, -4.5f, -7.8f, COLOUR_PINK),
        TRIANGLE(-9, 0, 4.5f, 7.8f, 4.5f, -7.8f, COLOUR_PINK),
        DISC(0, 0, 3.2f, COLOUR_WHITE),
    };
    static const shape_t eye[] = {
        OVAL(0, 0, 11, 7, COLOUR_YELLOW, .ink = 2.2f, .bevel = 1.5f),
        OVAL(2, 0, 2.6f, 6, COLOUR_INK),
    };
    art->eye = SPRITE_BAKE(arena, eye, DENSITY);
    art->dart = SPRITE_BAKE(arena, dart, DENSITY);
    art->hunter = SPRITE_BAKE(arena, hunter, DENSITY);
    art->turret_base = SPRITE_BAKE(arena, base, DENSITY);
    art->turret_gun = SPRITE_BAKE(arena, gun, DENSITY);
    art->bolt = SPRITE_BAKE(arena, bolt, DENSITY);
}

static void bake_scenery(swarm_art_t *art, arena_t *arena) {
    static const shape_t rock[] = {
        TRIANGLE(9, -3, -4, 9, -7, -7, 0xff9a8c9eU, .round = 12.5f, .ink = 1.6f, .bevel = 3),
        DISC(6, -6, 4.6f, 0xff6e6280U),
        DISC(-8, 5, 3.4f, 0xff6e6280U),
        DISC(3, 10, 2.2f, 0xff6e6280U),
        DISC(-9, -9, 1.8f, 0xff6e6280U),
    };
    static const shape_t cell[] = {
        DISC(0, 0, 13, COLOUR_ALPHA(COLOUR_LIME, 120), .blur = 9),
        DISC(0, 0, 8.5f, COLOUR_LIME, .ink = 1.5f, .bevel = 1.8f),
        TRIANGLE(2, -6, -4, 1.2f, 1, 1.2f, COLOUR_INK),
        TRIANGLE(-2, 6, 4, -1.2f, -1, -1.2f, COLOUR_INK),
    };
    static const shape_t gate[] = {
        BOX(0, 0, 19, 19, 4, COLOUR_WHITE, .hollow = 2.4f),
        BOX(0, 0, 30, 8, 0, COLOUR_WHITE, .erase = true),
        BOX(0, 0, 8, 30, 0, COLOUR_WHITE, .erase = true),
    };
    art->rock = SPRITE_BAKE(arena, rock, DENSITY);
    art->cell = SPRITE_BAKE(arena, cell, DENSITY);
    art->gate = SPRITE_BAKE(arena, gate, DENSITY);
    swarm_whirl_bake(&art->whirl);
}

static void mix_ramps(swarm_art_t *art) {
    // From the faintest haze up to just short of white heat.
    static const colour_t shades[SWARM_RAMPS][4] = {
        {0xff3a1048, 0xffb01e48, 0xffff6a24, 0xffffd23e}, // embers
        {0xff14206e, 0xff1260d8, 0xff1cc8f0, 0xff9cffe8}, // ice
        {0xff2c1270, 0xff8420d0, 0xffff48b4, 0xffffc0a0}, // orchid
        {0xff0c2c50, 0xff0c8468, 0xff50dc40, 0xfff0ff70}, // venom
        {0xff1c1c80, 0xff7838d0, 0xffff6060, 0xffffd860}, // sunset
    };
    for (int i = 0; i < SWARM_RAMPS; i++) {
        const glow_stop_t stops[] = {{0, SPACE},         {3, SPACE},          {20, shades[i][0]},
                                     {58, shades[i][1]}, {125, shades[i][2]}, {205, shades[i][3]},
                                     {255, 0xfffffcf0U}};
        art->ramps[i] = glow_ramp(stops, COUNT_OF(stops));
    }
}

const void *swarm_art_load(arena_t *arena) {
    swarm_art_t *art = ARENA_NEW(arena, swarm_art_t, 1);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bake_seat(art, arena, seat);
    }
    bake_weapons(art, arena);
    bake_enemies(art, arena);
    bake_scenery(art, arena);
    mix_ramps(art);
    rng_t rng = rng_seed(1, 0);
    for (int i = 0; i < SWARM_STARS; i++) {
        art->stars[i].x = rng_unit(&rng);
        art->stars[i].y = rng_unit(&rng);
    }
    return art;
}
