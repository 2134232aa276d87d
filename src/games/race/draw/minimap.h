// The circuit in small, with a dot for each bus.
#pragma once

#include "games/race/rules/state.h"

enum { MINIMAP_MAX_SIDE = 256 };

// The road's outline, drawn again only when the track or the size changes. Ready when zeroed.
typedef struct {
    const track_t *track;
    int room_width, room_height;
    int width, height;
    vec2_t origin;
    float zoom;
    uint32_t pixels[MINIMAP_MAX_SIDE * MINIMAP_MAX_SIDE];
} minimap_t;

// Fits the map to this much room, and sets `width` and `height` to what it takes of it.
void minimap_fit(minimap_t *map, const race_layout_t *layout, int width, int height, int unit);

// `own` is the racer to pick out, or RACE_NOBODY.
void minimap_draw(const minimap_t *map, const race_t *race, const canvas_t *canvas, int x, int y,
                  int unit, int own);
