// The scene behind the title: a double-decker driving through a town at dusk, with a flock on its
// tail. The time alone says where everything is.
#pragma once

#include "cabinet/ui/ui.h"
#include "gfx/stamp.h"

typedef struct {
    sprite_t body, wheel, passengers[SEAT_COUNT], tree, lamp;
    stamp_t body_stamp, tree_stamp, lamp_stamp;
} street_t;

void street_bake(street_t *street, arena_t *arena);

// Paints all of the screen above the footer. Returns the height of the bus's roof, in units.
int street_draw(street_t *street, const ui_t *ui);
