// Everything on a track that never moves: ground, road, kerbs, markings, the start line, trees
// and houses, in the track's look. Purely decoration; ramps and bus stops are the race's to draw.
#pragma once

#include "base/arena.h"
#include "games/race/rules/layout.h"
#include "gfx/canvas.h"

// Enough arena for one scenery_create.
enum { SCENERY_BYTES = 1 << 20 };

typedef struct scenery_art scenery_art_t;
typedef struct scenery scenery_t;

// Which piece of that size a pixel is in, left of the origin too.
static inline int scenery_piece_of(int pixel, int size) {
    return (pixel - int_wrap(pixel, size)) / size;
}

// Once for the program: textures and props of every look.
const scenery_art_t *scenery_load_art(arena_t *arena);

// Quick enough for a frame. The layout must outlive the result.
const scenery_t *scenery_create(const scenery_art_t *art, const race_layout_t *layout,
                                arena_t *arena);

// Paints every pixel of `canvas`, whose pixel (0, 0) is (left, top) of the world drawn at `zoom`
// pixels to a world pixel. Pieces join without seams. It is several times slower than a copy:
// paint small tiles as they come into view, and keep them.
void scenery_paint(const scenery_t *scenery, const canvas_t *canvas, int left, int top, float zoom);

// The same in blocks of plain road and ground, about ten times as quickly.
void scenery_paint_roughly(const scenery_t *scenery, const canvas_t *canvas, int left, int top,
                           float zoom);

// What wheels throw up off the road.
colour_t scenery_dust_colour(track_look_t look);

// The whole circuit, fitted to `canvas`, for menus. Needs no art and allocates nothing.
void scenery_paint_thumbnail(const track_t *track, const canvas_t *canvas);
