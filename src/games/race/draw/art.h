// The race's sprites, in world pixels.
#pragma once

#include "controls/controls.h"
#include "games/race/rules/fleet.h"
#include "games/race/scenery/scenery.h"
#include "gfx/sprite.h"

// A livery for each seat, then the computer's.
enum { ART_LIVERIES = SEAT_COUNT + 5, ART_FLAPS = 4 };

typedef struct {
    sprite_t buses[FLEET_MODELS][ART_LIVERIES];
    sprite_t pigeons[ART_FLAPS];
    sprite_t ramp, shelter, passenger, balloon;
    sprite_t missile, boost, flame;
    const scenery_art_t *scenery;
} race_art_t;

const race_art_t *race_art_load(arena_t *arena);
colour_t race_art_livery(int livery);
