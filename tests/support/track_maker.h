// Draws seeded pictures of circuits whose true lap length is known.
#pragma once

#include "track/build.h"

typedef enum {
    MAKER_BLOB,
    MAKER_HAIRPINS,
    MAKER_MAZE,
    MAKER_CIRCUIT,  // long and thin, with straights and corners like a real one
    MAKER_CROSSING, // a figure of eight
    MAKER_SWELLING, // the width varies fourfold
    MAKER_CLOSE,    // stretches that almost touch
    MAKER_SHAPE_COUNT
} maker_shape_t;

typedef enum {
    MAKER_GREY_ON_GREEN,
    MAKER_BLACK_ON_WHITE, // with a coloured start line
    MAKER_KERBS_ON_CLEAR,
    MAKER_LANE_MARKS, // with edge lines and a chequered start
    MAKER_NOISY,
    MAKER_SCENERY, // stray grey houses, dead ends and a frame
    MAKER_PIT_LANE,
    MAKER_COLOURED, // no grey at all
    MAKER_WHITE_ON_BLACK,
    MAKER_TEXTURED, // mottled grass under a gradient
    MAKER_OUTLINE,  // only the road's two edges are drawn
    MAKER_PENCIL,   // one thin wobbly line
    MAKER_PAINT_COUNT
} maker_paint_t;

typedef struct {
    image_t picture; // for track_build, or for the caller to free
    float lap_px;
    char name[64]; // shape, paint and seed, for a failing test to print
} made_track_t;

// `zoom` 1 gives about 1000 x 750 pixels.
made_track_t track_maker_draw(uint64_t seed, maker_shape_t shape, maker_paint_t paint, float zoom);

// Number 0, 1, 2 and so on: any 84 in a row hold every pairing of shape and paint.
made_track_t track_maker_numbered(int number);
