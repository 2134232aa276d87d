// The race's sprites, in world pixels.
#pragma once

#include "games/race/rules/rivals.h"
#include "games/race/scenery/scenery.h"
#include "gfx/sprite.h"

// A livery for each seat, then the computer's.
enum { ART_LIVERIES = SEAT_COUNT + RIVAL_COUNT, ART_FLAPS = 4 };

typedef struct {
    sprite_t buses[FLEET_MODELS][ART_LIVERIES];
    sprite_t pigeons[ART_FLAPS];
    sprite_t ramp, shelter, passenger, balloon;
    sprite_t flame, parcel, slick, sign, standing_pigeon, trophy;
    sprite_t markers[SEAT_COUNT]; // in canvas pixels, with the tip at the pivot
    sprite_t items[ITEM_KINDS];
    sprite_t hazards[HAZARD_KINDS];
    sprite_t faces[RIVAL_COUNT];
    const scenery_art_t *scenery;
} race_art_t;

const race_art_t *race_art_load(arena_t *arena);
colour_t race_art_livery(int livery);

// Of the passengers who want that stop, in Rush Hour.
colour_t race_art_stop_colour(int stop);

// Parts of race_art_load.
void race_art_bake_items(race_art_t *art, arena_t *arena);
void race_art_bake_faces(race_art_t *art, arena_t *arena);
