// The grandstand by the start line, and its crowd.
#include "games/race/scenery/parts.h"

enum { ROWS = 3, SEATS = 14, AWNING_STRIPES = 11, MOST_SHAPES = 3 * ROWS * SEATS + 40 };

static shape_t *add_spectator(shape_t *next, float x, float y, uint32_t dice) {
    static const colour_t skins[] = {0xffffd9b0, 0xffe8b080, 0xffb87848, 0xff7c4c30};
    colour_t shirt = colour_wheel((float)(dice & 7) / 8), skin = skins[dice >> 3 & 3];
    y -= (float)(dice >> 5 & 3);
    if ((dice >> 7 & 3) == 0) {
        *next++ = (shape_t)LINE(x + 4, y + 3, x + 7, y - 8, 1.3f, skin, .ink = 0.8f);
    }
    *next++ = (shape_t)BOX(x, y + 5, 5, 4.5f, 3, shirt, .ink = 1);
    *next++ = (shape_t)DISC(x, y - 2, 3.8f, skin, .ink = 1);
    return next;
}

sprite_t stand_bake(arena_t *arena) {
    shape_t shapes[MOST_SHAPES], *next = shapes;
    *next++ = (shape_t)BOX(6, 6, 108, 40, 6, COLOUR_ALPHA(COLOUR_INK, 64), .blur = 4);
    *next++ = (shape_t)BOX(0, 2, 106, 38, 3, COLOUR_SLATE, .ink = 1.6f);
    for (int row = 0; row < ROWS; row++) {
        float y = -10 + 15 * (float)row;
        *next++ = (shape_t)BOX(0, y + 8, 104, 3, 0, COLOUR_MIST);
        for (int seat = 0; seat < SEATS; seat++) {
            float x = 14.4f * (float)seat - 96 + 5 * (float)(row % 2);
            next = add_spectator(next, x, y, scenery_dice(7, seat, row));
        }
    }
    *next++ = (shape_t)BOX(0, 36, 107, 6, 2, COLOUR_BLUE, .ink = 1.5f, .bevel = 2);
    *next++ = (shape_t)LINE(-98, 36, 98, 36, 1, COLOUR_CREAM);
    for (int stripe = 0; stripe < AWNING_STRIPES; stripe++) {
        *next++ = (shape_t)BOX(20 * (float)stripe - 100, -34, 9.6f, 13, 6,
                               stripe % 2 ? COLOUR_CREAM : COLOUR_RED, .ink = 1.3f, .bevel = 2.5f);
    }
    return sprite_bake(arena, shapes, (int)(next - shapes), 1.25f);
}
