// What each look is made of: layers of ground, kerbs, and the props that stand about.
#pragma once

#include "games/race/rules/fence.h"
#include "games/race/scenery/scenery.h"
#include "gfx/sprite.h"

// Smooth quantities over the world, in world pixels, whose contours are the ground's edges.
typedef enum {
    FIELD_PATCH,  // blotches a bus or two across
    FIELD_STRIPE, // mown stripes, dunes
    FIELD_REGION, // how far into a lake or a park; these keep away from the road
    FIELD_ROAD,   // how far into the road
    FIELD_WEAR,   // blotches on the road
    FIELD_COUNT
} field_t;

// Paints wherever its field is above `from`.
typedef struct {
    field_t field;
    float from;
    colour_t colour;
    float blur;
    bool kerb; // only at bends, in stripes of its colour and cream
} layer_t;

typedef enum {
    PLACE_LAND,     // large things, clear of the road
    PLACE_SCATTER,  // small, flat things, anywhere off the road
    PLACE_REGION,   // on the water, in the park
    PLACE_RIPPLE,   // small, flat things in a region
    PLACE_ROADSIDE, // in a row along the verge
} place_t;

typedef struct {
    const shape_t *shapes;
    int count;
    place_t place;
    int share; // its chance in a hundred of taking a spot
} prop_t;

#define PROP(shapes, place, share)                                                                 \
    { shapes, COUNT_OF(shapes), place, share }

// A wavelet, for a table of shapes.
#define PROP_RIPPLE(colour)                                                                        \
    OVAL(-6, 0, 7, 4, colour, .hollow = 1.6f), OVAL(6, 0, 7, 4, colour, .hollow = 1.6f),           \
        BOX(0, -3, 16, 3.5f, 0, colour, .erase = true)

// The soft shadow under a prop. Props stand upright, with their pivot near the middle.
#define PROP_SHADOW(x, y, radius_x, radius_y)                                                      \
    OVAL(x, y, radius_x, radius_y, COLOUR_ALPHA(COLOUR_INK, 64), .blur = 4)

// The fence, and the run-off inside it.
#define FENCE_LAYERS(side, top, run_off)                                                           \
    {FIELD_ROAD, -FENCE_FAR - 4, COLOUR_ALPHA(COLOUR_INK, 44)},                                    \
        {FIELD_ROAD, -FENCE_FAR, COLOUR_INK}, {FIELD_ROAD, -FENCE_FAR + 1.3f, top},                \
        {FIELD_ROAD, -FENCE_NEAR - 4.5f, side}, {FIELD_ROAD, -FENCE_NEAR - 1.3f, COLOUR_INK}, {    \
        FIELD_ROAD, -FENCE_NEAR, run_off                                                           \
    }

// The layers that every road has, last in a look: a verge, kerbs, an edge line and wear.
#define ROAD_LAYERS(verge, verge_width, kerb_colour, line, road)                                   \
    {FIELD_ROAD, -(verge_width)-2, COLOUR_ALPHA(COLOUR_INK, 34)},                                  \
        {FIELD_ROAD, -(verge_width), verge}, {FIELD_ROAD, -11, kerb_colour, .kerb = true},         \
        {FIELD_ROAD, -1, COLOUR_ALPHA(COLOUR_INK, 150)}, {FIELD_ROAD, 0.5f, road},                 \
        {FIELD_ROAD, 5, line}, {FIELD_ROAD, 8.5f, road}, {                                         \
        FIELD_WEAR, 14, COLOUR_ALPHA(COLOUR_INK, 14)                                               \
    }

// No prop reaches further than this from its pivot.
enum { LOOK_LAYERS = 22, LOOK_PROPS = 12, PROP_REACH = 72 };

typedef struct {
    colour_t ground, dust;
    colour_t road, paint; // the road, and markings on it
    colour_t lamp;        // light that roadside props throw; 0 for none
    float region_share;   // -1 for no regions to 1 for as many as fit
    float stripe_wobble;
    bool town;                   // large props stand in rows
    layer_t layers[LOOK_LAYERS]; // bottom first, ended by one with no colour
    prop_t props[LOOK_PROPS];
} look_t;

extern const look_t look_meadow, look_seaside, look_desert, look_snow, look_city, look_moon;
