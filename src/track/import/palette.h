// A picture's main colours, and the rules by which a colour may be read as road.
#pragma once

#include "base/arena.h"
#include "track/import/frame.h"
#include "track/overrides.h"

enum { PALETTE_MAX_COLOURS = 16, PALETTE_MAX_RULES = 10 };

// Every pixel that is more clear than not counts as this one colour.
#define PALETTE_CLEAR UINT32_C(0x01000000)

typedef struct {
    uint32_t colours[PALETTE_MAX_COLOURS]; // 0xRRGGBB, commonest first
    float shares[PALETTE_MAX_COLOURS];
    bool is_ground[PALETTE_MAX_COLOURS]; // the main ground, its shades, and other wide areas
    int count;
    int ground;    // the commonest towards the picture's edges
    frame_t frame; // which was left out
} palette_t;

typedef enum {
    RULE_GREY,       // greys, but for a grey ground such as paper
    RULE_WIDE_ROAD,  // greys, where there is so much road that it was taken for the ground
    RULE_COLOUR,     // one colour
    RULE_INK,        // whatever is not the ground
    RULE_OUTLINE,    // what lies between lines of ink
    RULE_EVERY_GREY, // greys, paper among them: the road is all that is not an island
} rule_kind_t;

typedef struct {
    rule_kind_t kind;
    uint32_t colour;   // the road's usual one
    int tolerance;     // in levels of a channel
    int ground_margin; // colours nearer than this to the ground's are never road
    bool is_given;     // by NAME.ini
    bool keeps_frame;  // a ruled line round the picture's edge counts as road
} rule_t;

// Paint is what is neither road nor ground: markings, kerbs, houses.
typedef enum { PIXEL_GROUND, PIXEL_ROAD, PIXEL_PAINT } pixel_kind_t;

palette_t palette_of(const raster_t *picture, frame_t frame, arena_t *scratch);

// The rules worth trying, likeliest first. Returns how many.
int palette_rules(const palette_t *palette, const track_overrides_t *overrides,
                  rule_t rules[PALETTE_MAX_RULES]);

pixel_kind_t palette_classify(const palette_t *palette, const rule_t *rule, uint32_t colour);

// Whether one of the palette's colours is only the soft edge of a far commoner one.
bool palette_is_fringe(const palette_t *palette, uint32_t colour);

// Whether the picture has scenery worth keeping, beyond a ground and a road that covers
// `road_share` of it.
bool palette_is_rich(const palette_t *palette, float road_share);

// 0 is blue, 1 green, 2 red and 3 alpha.
static inline int palette_channel(uint32_t colour, int index) {
    return (int)(colour >> (8 * index) & 0xff);
}

static inline uint32_t palette_colour(uint32_t pixel) {
    return pixel >> 31 ? pixel & 0xffffff : PALETTE_CLEAR;
}

// Of the pixel nearest to a place.
uint32_t palette_colour_at(const raster_t *picture, vec2_t place);

// The largest difference in any channel.
int palette_difference(uint32_t a, uint32_t b);
bool palette_is_grey(uint32_t colour);
